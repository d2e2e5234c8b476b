#include "base/problem.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_report(ProblemSink sink, const Problem *problem) {
    if (sink.report != NULL) {
        sink.report(sink.context, problem);
    }
}

bool problem_set(Problem *problem, const char *format, ...) {
    Problem fresh = {0}; /* the old text may be among the arguments */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    unicode_make_printable(fresh.text);
    *problem = fresh;
    return false;
}

bool problem_locate(Problem *problem, const char *format, ...) {
    char place[sizeof problem->text / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    Problem located;
    problem_set(&located, "%s: %s", place, problem->text);
    memcpy(problem->text, located.text, sizeof problem->text);
    return false;
}
