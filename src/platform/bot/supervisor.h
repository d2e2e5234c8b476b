/* Runs a shell command under a supervisor, which is a small process between Snake and the command.
 * When Snake lets go or dies, the supervisor kills the command and everything that it started.
 * Snake could not do that itself if it were killed. */
#ifndef SNAKE_PLATFORM_BOT_SUPERVISOR_H
#define SNAKE_PLATFORM_BOT_SUPERVISOR_H

#include <stdbool.h>
#include <sys/types.h>

/* Snake's ends of the pipes. All are non-blocking. */
typedef struct {
    pid_t supervisor;
    int input;        /* the command's stdin */
    int input_reader; /* held only so that a write can never raise SIGPIPE */
    int output;       /* its stdout */
    int errors;       /* its stderr, or -1 if it shares Snake's */
    int lifeline;     /* gives its wait status, as an int, once it and its children are gone */
} Supervised;

/* Starts the command, or fails and sets errno. Call it before starting any thread. */
bool supervisor_start(Supervised *process, const char *command, bool pipes_errors);

/* Closes the command's stdin. The supervisor kills it half a second later if it has not exited.
 * This does not wait. */
void supervisor_let_go(Supervised *process);

/* Calls supervisor_let_go, and waits until every process is gone. Their output can still be
 * read. */
void supervisor_wait(Supervised *process);

/* Calls supervisor_wait, and then closes the pipes. */
void supervisor_finish(Supervised *process);

#endif
