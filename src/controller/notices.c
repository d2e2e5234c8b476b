#include "controller/notices.h"

enum { MOST_SHOWN = 2 };

Notices notices_new(Host *host) {
    return (Notices){.host = host};
}

void notices_add(Notices *notices, const Problem *problem) {
    host_warn(notices->host, problem->text);
    if (notices->count < MOST_SHOWN) {
        text_print(&notices->text, "%s%s", notices->count > 0 ? "\n" : "", problem->text);
    } else if (notices->count == MOST_SHOWN) {
        text_add(&notices->text, span_of("\nThere are more problems besides these."));
    }
    notices->count++;
    notices->is_offered = false;
}

static void report(void *notices, const Problem *problem) {
    notices_add(notices, problem);
}

ProblemSink notices_sink(Notices *notices) {
    return (ProblemSink){report, notices};
}

const char *notices_offer(Notices *notices) {
    notices->is_offered = true;
    return text_string(&notices->text);
}

void notices_leave_screen(Notices *notices) {
    if (notices->is_offered) {
        notices_free(notices);
    }
}

void notices_free(Notices *notices) {
    text_free(&notices->text);
    notices->count = 0;
}
