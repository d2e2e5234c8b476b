#include "platform/cli/trace.h"

#include "formats/json.h"

#include <errno.h>
#include <string.h>

static bool fail(const Trace *trace, int error, Problem *problem) {
    return problem_set(problem, "--trace: cannot write %s: %s", trace->path, strerror(error));
}

bool trace_open(Trace *trace, const char *path, bool is_live, Problem *problem) {
    *trace = (Trace){.path = path, .is_live = is_live};
    if (path == NULL) {
        return true;
    }
    trace->file = strcmp(path, "-") == 0 ? stdout : fopen(path, "we");
    return trace->file != NULL || fail(trace, errno, problem);
}

static void write_frame(void *context, const SnakeModel *model, ModelEvent event) {
    Trace *trace = context;
    if (trace->file == NULL || (event.kind != EVENT_STARTED && event.kind != EVENT_FRAME_DONE)) {
        return;
    }
    trace->line.length = 0;
    json_write_frame(model, &trace->line);
    if (trace->error == 0 && (fputs(trace->line.bytes, trace->file) == EOF ||
                              (trace->is_live && fflush(trace->file) == EOF))) {
        trace->error = errno;
    }
}

Observer trace_observer(Trace *trace) {
    return (Observer){write_frame, trace};
}

void trace_print_result(Trace *trace, const SnakeModel *model) {
    if (trace->file != stdout) {
        trace->line.length = 0;
        json_write_result(model, &trace->line);
        fputs(trace->line.bytes, stdout);
    }
}

bool trace_close(Trace *trace, Problem *problem) {
    text_free(&trace->line);
    if (trace->file != NULL && trace->file != stdout && fclose(trace->file) == EOF) {
        trace->error = errno;
    }
    return trace->error == 0 || fail(trace, trace->error, problem);
}
