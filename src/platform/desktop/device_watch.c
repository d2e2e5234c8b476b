#include "platform/desktop/device_watch.h"

#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

static void mask_quit_signals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(how, &signals, NULL);
}

/* SDL's signal handler only sets a flag, which a loop that is just falling asleep would miss. So
 * the handler runs here, during the wait and at no other time. */
static int look_out(void *context) {
    DeviceWatch *watch = context;
    sigset_t while_waiting;
    pthread_sigmask(SIG_BLOCK, NULL, &while_waiting);
    sigdelset(&while_waiting, SIGINT);
    sigdelset(&while_waiting, SIGTERM);
    for (;;) {
        struct epoll_event event = {0};
        if (epoll_pwait(watch->poller, &event, 1, -1, &while_waiting) > 0) {
            if (event.data.fd == watch->stop_bell) {
                return 0;
            }
            SDL_AtomicSet(&watch->has_news, true);
        }
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static bool watch_once(DeviceWatch *watch, int file) {
    struct epoll_event event = {EPOLLIN | EPOLLONESHOT, {.fd = file}};
    return epoll_ctl(watch->poller, EPOLL_CTL_MOD, file, &event) == 0 ||
           epoll_ctl(watch->poller, EPOLL_CTL_ADD, file, &event) == 0;
}

void device_watch_start(DeviceWatch *watch) {
    *watch = (DeviceWatch){.poller = epoll_create1(EPOLL_CLOEXEC),
                           .stop_bell = eventfd(0, EFD_CLOEXEC),
                           .folders = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (watch->folders >= 0 && watch_once(watch, watch->stop_bell)) {
        watch->thread = SDL_CreateThread(look_out, "watch", watch);
    }
    if (watch->thread != NULL) {
        mask_quit_signals(SIG_BLOCK);
    }
}

void device_watch_add_folder(DeviceWatch *watch, const char *path) {
    /* A new device becomes the player's only when its permissions change. */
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
        eventfd_write(watch->stop_bell, 1);
        SDL_WaitThread(watch->thread, NULL);
        mask_quit_signals(SIG_UNBLOCK);
    }
    close(watch->folders);
    close(watch->stop_bell);
    close(watch->poller);
}
