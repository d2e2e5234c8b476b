/* A thread that wakes SDL's event loop for what SDL would only find by polling: a device that is
 * plugged in or touched, and a signal to quit. With it, a waiting game need never wake. */
#ifndef SNAKE_PLATFORM_DESKTOP_DEVICE_WATCH_H
#define SNAKE_PLATFORM_DESKTOP_DEVICE_WATCH_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Thread *thread; /* or NULL if it could not start, and then everything is always news */
    SDL_atomic_t has_news;
    int poller;
    int stop_bell;
    int folders;
} DeviceWatch;

/* Starts the thread, which takes over SIGINT and SIGTERM from the caller. */
void device_watch_start(DeviceWatch *watch);

/* Reports the next change to a folder's files, if there is such a folder. */
void device_watch_add_folder(DeviceWatch *watch, const char *path);

/* Empties a file that does not block, and reports when it next has something to read. Returns false
 * if it cannot. */
bool device_watch_add_file(DeviceWatch *watch, int file);

/* Whether anything has been reported since the last call. */
bool device_watch_take_news(DeviceWatch *watch);

/* Ends the thread. */
void device_watch_stop(DeviceWatch *watch);

#endif
