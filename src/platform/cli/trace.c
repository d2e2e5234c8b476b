#include "platform/cli/trace.h"

#include "formats/json.h"
#include "platform/desktop/streams.h"

#include <errno.h>
#include <string.h>

bool trace_has_line_for(ModelEvent event) {
    return event.kind == EVENT_STARTED || event.kind == EVENT_FRAME_DONE;
}

bool trace_fail(const char *path, int error, Problem *problem) {
    return problem_set(problem, "--trace: cannot write %s: %s", path, stream_explain(error));
}

bool trace_open(Trace *trace, const char *path, Problem *problem) {
    *trace = (Trace){.path = path};
    if (path == NULL) {
        return true;
    }
    trace->file = strcmp(path, "-") == 0 ? stdout : fopen(path, "we");
    return trace->file != NULL || trace_fail(path, errno, problem);
}

static void write_frame(void *context, const SnakeModel *model, ModelEvent event) {
    Trace *trace = context;
    if (trace->file == NULL || !trace_has_line_for(event)) {
        return;
    }
    trace->line.length = 0;
    json_write_frame(model, &trace->line);
    if (trace->error == 0 && fputs(trace->line.bytes, trace->file) == EOF) {
        trace->error = errno;
    }
}

Observer trace_observer(Trace *trace) {
    return (Observer){write_frame, trace};
}

void trace_print_result(Trace *trace, const SnakeModel *model, GameSetup setup) {
    if (trace->file != stdout) {
        trace->line.length = 0;
        json_write_result(model, setup, &trace->line);
        fputs(trace->line.bytes, stdout);
    }
}

bool trace_close(Trace *trace, Problem *problem) {
    text_free(&trace->line);
    if (trace->file != NULL && trace->file != stdout && fclose(trace->file) == EOF) {
        trace->error = errno;
    }
    return trace->error == 0 || trace_fail(trace->path, trace->error, problem);
}
