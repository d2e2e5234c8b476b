/* --trace for a game in a window. A thread writes the lines, so a slow reader cannot block the
 * game, and no line is lost. If the reader falls behind, the game pauses once and tells the
 * player. */
#ifndef SNAKE_PLATFORM_CLI_LIVE_TRACE_H
#define SNAKE_PLATFORM_CLI_LIVE_TRACE_H

#include "base/problem.h"
#include "model/snake_model.h"

typedef struct Spool Spool;

typedef struct {
    const char *path;
    Spool *spool; /* NULL if there is no trace */
    bool is_behind;
} LiveTrace;

/* Opens `path`: "-" for stdout, or NULL for no trace. */
bool live_trace_open(LiveTrace *trace, const char *path, Problem *problem);

/* The observer, which does nothing if there is no trace. */
Observer live_trace_observer(LiveTrace *trace);

/* Closes the trace. Fails if any of it could not be written. */
bool live_trace_close(LiveTrace *trace, Problem *problem);

#endif
