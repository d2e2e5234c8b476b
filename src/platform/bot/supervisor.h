/* Runs a shell command under a supervisor: a small process between Snake and the command, which
 * ends the command and all that it started once Snake lets go or dies. Snake could not do that
 * itself if it were killed. */
#ifndef SNAKE_PLATFORM_BOT_SUPERVISOR_H
#define SNAKE_PLATFORM_BOT_SUPERVISOR_H

#include <stdbool.h>
#include <sys/types.h>

/* Snake's ends of the pipes. None of them ever waits. */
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

/* Closes its stdin, and has it killed half a second later unless it has left. Does not wait. */
void supervisor_let_go(Supervised *process);

/* Lets go, and waits until they are all gone. What they wrote can still be read. */
void supervisor_wait(Supervised *process);

/* The same, and then closes the pipes. */
void supervisor_finish(Supervised *process);

#endif
