#include "platform/cli/live_trace.h"

#include "formats/json.h"
#include "platform/cli/trace.h"
#include "platform/desktop/interruption.h"

#include <errno.h>

enum { MOST_LINES_BEHIND = 2 * FRAMES_PER_SECOND };

bool live_trace_open(LiveTrace *trace, const char *path, Problem *problem) {
    *trace = (LiveTrace){.path = path, .spool = path != NULL ? spool_open(path) : NULL};
    return path == NULL || trace->spool != NULL || trace_fail(path, errno, problem);
}

static void watch_reader(LiveTrace *trace) {
    static const Problem NOTICE = {
        .text = "Nothing is reading the trace. You can play on: its lines wait until you quit."};
    int backlog = spool_backlog(trace->spool);
    if (backlog == 0) {
        trace->is_behind = false;
    } else if (backlog > MOST_LINES_BEHIND && !trace->is_behind) {
        trace->is_behind = true;
        interruption_post(&NOTICE);
    }
}

static void queue_frame(void *context, const SnakeModel *model, ModelEvent event) {
    LiveTrace *trace = context;
    if (trace->spool != NULL && trace_has_line_for(event)) {
        Text line = {0};
        json_write_frame(model, &line);
        watch_reader(trace);
        spool_add(trace->spool, line.bytes);
        text_free(&line);
    }
}

Observer live_trace_observer(LiveTrace *trace) {
    return (Observer){queue_frame, trace};
}

bool live_trace_close(LiveTrace *trace, Problem *problem) {
    int error = trace->spool != NULL ? spool_close(trace->spool) : 0;
    return error == 0 || trace_fail(trace->path, error, problem);
}
