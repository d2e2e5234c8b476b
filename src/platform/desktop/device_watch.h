/* Wakes SDL's event loop when a device is plugged in or used, which SDL finds only by polling. With
 * it, a waiting game never has to wake. platform/linux implements it. The portable default cannot
 * watch anything, so there the gamepads are polled all the time. */
#ifndef SNAKE_PLATFORM_DESKTOP_DEVICE_WATCH_H
#define SNAKE_PLATFORM_DESKTOP_DEVICE_WATCH_H

#include <stdbool.h>

typedef struct DeviceWatch DeviceWatch;

/* Starts watching, with nothing to watch yet. */
DeviceWatch *device_watch_start(void);

/* Reports the next change to a folder's files, if the folder exists. */
void device_watch_add_folder(DeviceWatch *watch, const char *path);

/* Drains a non-blocking file, and reports when it next has data. Returns false if it cannot. */
bool device_watch_add_file(DeviceWatch *watch, int file);

/* Whether anything was reported since the last call. Always true if watching does not work. */
bool device_watch_take_news(DeviceWatch *watch);

/* Stops watching and releases the watch. */
void device_watch_stop(DeviceWatch *watch);

#endif
