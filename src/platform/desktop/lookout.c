#include "platform/desktop/lookout.h"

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
    Lookout *lookout = context;
    sigset_t while_waiting;
    pthread_sigmask(SIG_BLOCK, NULL, &while_waiting);
    sigdelset(&while_waiting, SIGINT);
    sigdelset(&while_waiting, SIGTERM);
    for (;;) {
        struct epoll_event event = {0};
        if (epoll_pwait(lookout->poller, &event, 1, -1, &while_waiting) > 0) {
            if (event.data.fd == lookout->stop_bell) {
                return 0;
            }
            SDL_AtomicSet(&lookout->has_news, true);
        }
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static bool watch_once(Lookout *lookout, int file) {
    struct epoll_event event = {EPOLLIN | EPOLLONESHOT, {.fd = file}};
    return epoll_ctl(lookout->poller, EPOLL_CTL_MOD, file, &event) == 0 ||
           epoll_ctl(lookout->poller, EPOLL_CTL_ADD, file, &event) == 0;
}

void lookout_start(Lookout *lookout) {
    *lookout = (Lookout){.poller = epoll_create1(EPOLL_CLOEXEC),
                         .stop_bell = eventfd(0, EFD_CLOEXEC),
                         .folders = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (lookout->folders >= 0 && watch_once(lookout, lookout->stop_bell)) {
        lookout->thread = SDL_CreateThread(look_out, "lookout", lookout);
    }
    if (lookout->thread != NULL) {
        mask_quit_signals(SIG_BLOCK);
    }
}

void lookout_watch_folder(Lookout *lookout, const char *path) {
    /* A new device becomes the player's only when its permissions change. */
    inotify_add_watch(lookout->folders, path, IN_CREATE | IN_ATTRIB | IN_DELETE);
    lookout_watch_file(lookout, lookout->folders);
}

bool lookout_watch_file(Lookout *lookout, int file) {
    char old_news[4096];
    while (read(file, old_news, sizeof old_news) > 0) {
    }
    return watch_once(lookout, file);
}

bool lookout_take_news(Lookout *lookout) {
    return SDL_AtomicSet(&lookout->has_news, false) || lookout->thread == NULL;
}

void lookout_stop(Lookout *lookout) {
    if (lookout->thread != NULL) {
        eventfd_write(lookout->stop_bell, 1);
        SDL_WaitThread(lookout->thread, NULL);
        mask_quit_signals(SIG_UNBLOCK);
    }
    close(lookout->folders);
    close(lookout->stop_bell);
    close(lookout->poller);
}
