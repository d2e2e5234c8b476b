/* --trace: an observer that writes a JSON line for a game's start and for each frame. Writing can
 * block, so a game in a window uses live_trace.h instead. */
#ifndef SNAKE_PLATFORM_CLI_TRACE_H
#define SNAKE_PLATFORM_CLI_TRACE_H

#include "base/problem.h"
#include "model/snake_model.h"
#include "records/game_setup.h"

#include <stdio.h>

typedef struct {
    const char *path;
    FILE *file; /* NULL if there is no trace */
    int error;  /* the first errno of a failed write */
    Text line;
} Trace;

/* Whether a trace has a line for this event. */
bool trace_has_line_for(ModelEvent event);

/* Sets the problem for a trace that failed with this errno. Returns false. */
bool trace_fail(const char *path, int error, Problem *problem);

/* Opens `path`: "-" for stdout, or NULL for no trace. */
bool trace_open(Trace *trace, const char *path, Problem *problem);

/* The observer, which does nothing if there is no trace. */
Observer trace_observer(Trace *trace);

/* Prints a game's result line, unless the trace is going to stdout. */
void trace_print_result(Trace *trace, const SnakeModel *model, GameSetup setup);

/* Closes the trace. Fails if any of it could not be written. */
bool trace_close(Trace *trace, Problem *problem);

#endif
