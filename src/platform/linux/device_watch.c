#include "platform/desktop/device_watch.h"

#include "base/memory.h"

#include <SDL.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

struct DeviceWatch {
    SDL_Thread *thread; /* NULL if it could not start */
    SDL_atomic_t has_news;
    int poller;
    int stop_request;
    int folders;
};

static int wait_for_devices(void *context) {
    DeviceWatch *watch = context;
    for (;;) {
        struct epoll_event event = {0};
        if (epoll_wait(watch->poller, &event, 1, -1) > 0) {
            if (event.data.fd == watch->stop_request) {
                return 0;
            }
            SDL_AtomicSet(&watch->has_news, true);
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        }
    }
}

static bool watch_once(DeviceWatch *watch, int file) {
    struct epoll_event event = {EPOLLIN | EPOLLONESHOT, {.fd = file}};
    return epoll_ctl(watch->poller, EPOLL_CTL_MOD, file, &event) == 0 ||
           epoll_ctl(watch->poller, EPOLL_CTL_ADD, file, &event) == 0;
}

DeviceWatch *device_watch_start(void) {
    DeviceWatch *watch = memory_new(sizeof *watch);
    *watch = (DeviceWatch){.poller = epoll_create1(EPOLL_CLOEXEC),
                           .stop_request = eventfd(0, EFD_CLOEXEC),
                           .folders = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (watch->folders >= 0 && watch_once(watch, watch->stop_request)) {
        watch->thread = SDL_CreateThread(wait_for_devices, "devices", watch);
    }
    return watch;
}

void device_watch_add_folder(DeviceWatch *watch, const char *path) {
    /* The player can open a new device only after its permissions have changed. */
    inotify_add_watch(watch->folders, path, IN_CREATE | IN_ATTRIB | IN_DELETE);
    device_watch_add_file(watch, watch->folders);
}

bool device_watch_add_file(DeviceWatch *watch, int file) {
    char old_news[4096];
    while (read(file, old_news, sizeof old_news) > 0) {
    }
    return watch_once(watch, file);
}

bool device_watch_take_news(DeviceWatch *watch) {
    return SDL_AtomicSet(&watch->has_news, false) || watch->thread == NULL;
}

void device_watch_stop(DeviceWatch *watch) {
    if (watch->thread != NULL) {
        eventfd_write(watch->stop_request, 1);
        SDL_WaitThread(watch->thread, NULL);
    }
    close(watch->folders);
    close(watch->stop_request);
    close(watch->poller);
    free(watch);
}
