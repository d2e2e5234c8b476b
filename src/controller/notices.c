#include "controller/notices.h"

#include "view/panels/panel.h"

#include <string.h>

void notices_start(Notices *notices, Host *host) {
    notices->host = host;
}

static void drop_first(Notices *notices, int32_t count) {
    notices->count -= count;
    notices->seen -= count;
    notices->offered = 0;
    memmove(notices->waiting, notices->waiting + count,
            (size_t)notices->count * sizeof *notices->waiting);
}

void notices_add(Notices *notices, const Problem *problem) {
    for (int32_t i = 0; i < notices->count; i++) {
        if (strcmp(notices->waiting[i].text, problem->text) == 0) {
            return;
        }
    }
    host_warn(notices->host, problem->text);
    if (notices->seen == notices->count && notices->count == MOST_NOTICES_AT_ONCE) {
        drop_first(notices, 1);
    }
    if (notices->count < MOST_NOTICES) {
        notices->waiting[notices->count++] = *problem;
    }
}

void notices_withdraw(Notices *notices, const Problem *problem) {
    for (int32_t i = 0; i < notices->count; i++) {
        if (strcmp(notices->waiting[i].text, problem->text) == 0) {
            notices->count--;
            notices->seen -= i < notices->seen;
            notices->offered = 0;
            memmove(notices->waiting + i, notices->waiting + i + 1,
                    (size_t)(notices->count - i) * sizeof *notices->waiting);
        }
    }
}

static void report(void *notices, const Problem *problem) {
    notices_add(notices, problem);
}

ProblemSink notices_sink(Notices *notices) {
    return (ProblemSink){report, notices};
}

const char *notices_offer(Notices *notices, const Language *language, bool has_room) {
    const char *more = tr(language, "More messages follow on the next screen.");
    Text *text = &notices->text;
    text_free(text);
    for (notices->offered = 0; has_room && notices->offered < notices->count; notices->offered++) {
        ProblemText message = problem_in(&notices->waiting[notices->offered], language);
        if (notices->offered == MOST_NOTICES_AT_ONCE ||
            text->length + strlen(message.text) + strlen(more) + sizeof "\n\n" > NOTICE_SIZE) {
            text_print(text, "\n%s", more);
            break;
        }
        text_print(text, "%s%s", notices->offered > 0 ? "\n" : "", message.text);
    }
    return text_string(text);
}

void notices_mark_seen(Notices *notices) {
    notices->seen = notices->offered > notices->seen ? notices->offered : notices->seen;
}

void notices_drop_seen(Notices *notices) {
    drop_first(notices, notices->seen);
}

void notices_keep(Notices *notices) {
    notices->seen = 0;
}

void notices_free(Notices *notices) {
    text_free(&notices->text);
}
