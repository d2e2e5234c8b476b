/* Replaces platform/linux on other systems. The headers say what these defaults cannot do. */
#include "model/snake_model.h"
#include "platform/desktop/device_watch.h"
#include "platform/desktop/os.h"

#include <stddef.h>
#include <time.h>

/* On macOS this clock also runs while the computer sleeps. */
int64_t os_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * MICROSECONDS + time.tv_nsec / 1000;
}

void os_handle_x11_errors(void) {
}

double os_x11_scale(void) {
    return 1;
}

void os_resume_x11_screensaver(struct SDL_Window *window) {
    (void)window;
}

void os_grow_pipe(int pipe, int bytes) {
    (void)pipe;
    (void)bytes;
}

void os_adopt_orphans(const char *name) {
    (void)name;
}

bool os_kill_children(void) {
    return false;
}

void os_die_with_parent(void) {
}

DeviceWatch *device_watch_start(void) {
    return NULL;
}

void device_watch_add_folder(DeviceWatch *watch, const char *path) {
    (void)watch;
    (void)path;
}

bool device_watch_add_file(DeviceWatch *watch, int file) {
    (void)watch;
    (void)file;
    return false;
}

bool device_watch_take_news(DeviceWatch *watch) {
    (void)watch;
    return true;
}

void device_watch_stop(DeviceWatch *watch) {
    (void)watch;
}
