#include "base/problem.h"

#include "base/unicode.h"

#include <string.h>

enum { SEPARATOR = '\037' }; /* ends each of a phrase's arguments */

void problem_report(ProblemSink sink, const Problem *problem) {
    if (sink.report != NULL) {
        sink.report(sink.context, problem);
    }
}

/* Advances `format` past its next conversion, such as "%zu" or "%2$s", and returns that conversion.
 * `before` gets the text in front of it. At the end of the format the result is empty. */
static Span take_conversion(const char **format, Span *before) {
    *before = (Span){*format, strcspn(*format, "%")};
    const char *start = before->start + before->length;
    *format = *start == '%' ? start + 2 + strspn(start + 1, "0123456789$.*-lz") : start;
    return (Span){start, (size_t)(*format - start)};
}

/* Appends the translation of a phrase. `so_far` is the translation of the phrases before it. */
static void write_phrase(const Phrase *phrase, const Language *language, Span so_far, Text *text) {
    const char *format = tr(language, phrase->format);
    Span before;
    Span conversion = take_conversion(&format, &before);
    for (uint32_t next = 1; conversion.length > 0; next++) {
        uint32_t number = next;
        span_take(&conversion, 1);
        span_to_number(span_take_until(&conversion, '$'), 1, 9, &number);
        Span rest = span_of(phrase->arguments);
        Span argument = span_of("");
        for (; number > 0; number--) {
            argument = span_take_until(&rest, SEPARATOR);
        }
        text_add(text, before);
        text_add(text, span_is(argument, PROBLEM_SO_FAR) ? so_far : argument);
        conversion = take_conversion(&format, &before);
    }
    text_add(text, before);
}

ProblemText problem_in(const Problem *problem, const Language *language) {
    ProblemText whole = {""};
    for (int32_t i = 0; i < problem->phrase_count; i++) {
        const Phrase *phrase = &problem->phrases[i];
        ProblemText so_far = whole;
        Text text = {0};
        write_phrase(phrase, language, span_of(so_far.text), &text);
        if (phrase->is_place) {
            tr_print(NULL, so_far.text, PROBLEM_SIZE / 2, "%s", text.bytes);
            text_free(&text);
            text_print(&text, tr(language, C_("a place, and what went wrong there", "%s: %s")),
                       so_far.text, whole.text);
        }
        tr_print(NULL, whole.text, sizeof whole.text, "%s", text.bytes);
        text_free(&text);
    }
    unicode_make_printable(whole.text);
    return whole;
}

/* Each argument is formatted now and kept as text, so that it can be put into any translation
 * later. */
static Phrase phrase_of(const char *format, va_list arguments) {
    Phrase phrase = {format};
    Text conversions = {0};
    Span before;
    for (Span next; (next = take_conversion(&format, &before)).length > 0;) {
        text_print(&conversions, "%.*s%c", (int)next.length, next.start, SEPARATOR);
    }
    tr_vprint(NULL, phrase.arguments, sizeof phrase.arguments, text_string(&conversions),
              arguments);
    text_free(&conversions);
    return phrase;
}

/* If the list of phrases is full, they are first joined into one, which stays in English. */
static bool add_phrase(Problem *problem, Phrase phrase) {
    if (problem->phrase_count == MOST_PHRASES) {
        problem->phrases[0] = (Phrase){"%s"};
        memcpy(problem->phrases[0].arguments, problem->text, PROBLEM_SIZE);
        problem->phrase_count = 1;
    }
    problem->phrases[problem->phrase_count++] = phrase;
    tr_print(NULL, problem->text, PROBLEM_SIZE, "%s", problem_in(problem, NULL).text);
    return false;
}

bool problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Phrase phrase = phrase_of(format, arguments);
    va_end(arguments);
    *problem = (Problem){0};
    return add_phrase(problem, phrase);
}

bool problem_extend(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Phrase phrase = phrase_of(format, arguments);
    va_end(arguments);
    return add_phrase(problem, phrase);
}

bool problem_locate(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Phrase phrase = phrase_of(format, arguments);
    va_end(arguments);
    phrase.is_place = true;
    return add_phrase(problem, phrase);
}
