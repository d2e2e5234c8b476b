#include "base/problem.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>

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
    bool is_newer_format = problem->is_newer_format;
    problem_set(problem, "%s: %s", place, problem->text);
    problem->is_newer_format = is_newer_format;
    return false;
}
