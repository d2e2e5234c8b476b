#include "platform/cli/live_trace.h"

#include "base/memory.h"
#include "formats/json.h"
#include "platform/cli/trace.h"
#include "platform/desktop/event_loop.h"
#include "platform/desktop/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINES_BEHIND = 2 * FRAMES_PER_SECOND };

/* A queue of lines, and the thread that writes them. */
struct Spool {
    const char *path;
    int file;           /* -1 while it is a named pipe that has had no reader */
    int error;          /* only the thread uses it, until it ends */
    GAsyncQueue *lines; /* an empty line tells the thread to end */
    atomic_int backlog;
    GThread *thread;
};

static bool write_line(Spool *spool, const char *line) {
    while (spool->file < 0) {
        spool->file = open(spool->path, O_WRONLY | O_CLOEXEC); /* blocks until there is a reader */
        if (spool->file < 0 && errno != EINTR) {
            return false;
        }
    }
    return stream_write(spool->file, span_of(line), WAIT_FOR_EVER);
}

static void *write_lines(void *context) {
    Spool *spool = context;
    for (;;) {
        g_autofree char *line = g_async_queue_pop(spool->lines);
        if (line[0] == '\0') {
            return NULL;
        }
        if (spool->error == 0 && !write_line(spool, line)) {
            spool->error = errno;
        }
        spool->backlog--;
    }
}

/* Returns NULL and sets errno if it fails. */
static Spool *spool_open(const char *path) {
    int file = strcmp(path, "-") == 0
                   ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                   : open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK | O_CLOEXEC, 0666);
    bool lacks_reader = file < 0 && errno == ENXIO;
    if (file < 0 && !lacks_reader) {
        return NULL;
    }
    Spool *spool = memory_new(sizeof *spool);
    spool->path = path;
    spool->file = file;
    spool->lines = g_async_queue_new();
    spool->thread = g_thread_new("spool", write_lines, spool);
    return spool;
}

static void spool_add(Spool *spool, const char *line) {
    spool->backlog++;
    g_async_queue_push(spool->lines, g_strdup(line));
}

static bool wait_until_written(const Spool *spool) {
    int idle_milliseconds = 0;
    for (int before = spool->backlog; before > 0 && idle_milliseconds < WAIT_BRIEFLY;) {
        g_usleep(1000);
        int after = spool->backlog;
        idle_milliseconds = after < before ? 0 : idle_milliseconds + 1;
        before = after;
    }
    return spool->backlog == 0;
}

/* Waits while the reader keeps taking lines. Returns 0, the errno of the first failure, or
 * ETIMEDOUT if the reader stopped. */
static int spool_close(Spool *spool) {
    g_async_queue_push(spool->lines, g_strdup(""));
    if (!wait_until_written(spool)) {
        return ETIMEDOUT; /* the thread keeps the spool, and ends with the program */
    }
    g_thread_join(spool->thread);
    int error =
        spool->error == 0 && spool->file >= 0 && close(spool->file) != 0 ? errno : spool->error;
    g_async_queue_unref(spool->lines);
    free(spool);
    return error;
}

bool live_trace_open(LiveTrace *trace, const char *path, Problem *problem) {
    *trace = (LiveTrace){.path = path, .spool = path != NULL ? spool_open(path) : NULL};
    return path == NULL || trace->spool != NULL || trace_fail(path, errno, problem);
}

static void watch_reader(LiveTrace *trace) {
    static const Problem NOTICE = {
        .text = "Nothing is reading the trace. You can play on: its lines wait until you quit."};
    int backlog = trace->spool->backlog;
    if (backlog == 0) {
        trace->is_behind = false;
    } else if (backlog > MOST_LINES_BEHIND && !trace->is_behind) {
        trace->is_behind = true;
        event_loop_pause(&NOTICE);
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
