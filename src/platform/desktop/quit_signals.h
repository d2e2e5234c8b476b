/* Turns SIGINT and SIGTERM into SDL_QUIT. SDL's own handler only sets a flag, which does not wake
 * the event loop if another thread, such as Pango's, takes the signal. */
#ifndef SNAKE_PLATFORM_DESKTOP_QUIT_SIGNALS_H
#define SNAKE_PLATFORM_DESKTOP_QUIT_SIGNALS_H

#include <pthread.h>

/* Blocks the signals in this thread and in every thread that starts later, so that they wait for
 * quit_signals_listen. Call it before any thread starts. */
void quit_signals_block(void);

/* Starts a thread that waits for one of the signals. */
pthread_t quit_signals_listen(void);

/* Ends that thread. */
void quit_signals_stop(pthread_t listener);

#endif
