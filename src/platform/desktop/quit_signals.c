#include "platform/desktop/quit_signals.h"

#include "base/memory.h"

#include <SDL.h>
#include <signal.h>

static sigset_t quit_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    /* A script starts its background jobs with SIGINT ignored, and it must stay ignored. */
    struct sigaction interrupt;
    if (sigaction(SIGINT, NULL, &interrupt) == 0 && interrupt.sa_handler != SIG_IGN) {
        sigaddset(&signals, SIGINT);
    }
    return signals;
}

void quit_signals_block(void) {
    sigset_t signals = quit_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

static void *wait_for_signal(void *unused) {
    sigset_t signals = quit_signals();
    int number = 0;
    sigwait(&signals, &number);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return unused;
}

pthread_t quit_signals_listen(void) {
    pthread_t listener;
    if (pthread_create(&listener, NULL, wait_for_signal, NULL) != 0) {
        memory_exhausted();
    }
    return listener;
}

void quit_signals_stop(pthread_t listener) {
    /* NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread): it is blocked, so it only ends sigwait */
    pthread_kill(listener, SIGTERM);
    pthread_join(listener, NULL);
}
