/* A message for the player about something that went wrong. Bad data gets a Problem; a bug gets
 * an assert. A problem keeps the phrases that it was made from, so the code that finds one needs no
 * language: the command line prints its English, and a screen translates it as it shows it. */
#ifndef SNAKE_BASE_PROBLEM_H
#define SNAKE_BASE_PROBLEM_H

#include "base/language.h"

enum { PROBLEM_SIZE = 600, MOST_PHRASES = 6 };

/* As an argument of problem_extend, this stands for all that the problem has said so far. */
#define PROBLEM_SO_FAR "\036"

/* Follows a format that is not written in place and has no conversions, or compilers would warn. */
#define NO_ARGUMENTS ""

typedef struct {
    const char *format; /* a string constant */
    char arguments[PROBLEM_SIZE];
    bool is_place;
} Phrase;

typedef struct {
    bool is_newer_format;    /* a later Snake wrote the file, so it must be left alone */
    bool is_temporary;       /* the file cannot be used for now, but its contents may be sound */
    bool is_out_of_room;     /* the disk or the player's quota is full */
    char text[PROBLEM_SIZE]; /* in English */
    Phrase phrases[MOST_PHRASES];
    int32_t phrase_count;
} Problem;

typedef struct {
    char text[2 * PROBLEM_SIZE];
} ProblemText;

/* Is handed each of the problems that do not stop the work. All zeroes ignores them. */
typedef struct {
    void (*report)(void *context, const Problem *problem);
    void *context;
} ProblemSink;

/* Hands a problem to a sink. */
void problem_report(ProblemSink sink, const Problem *problem);

/* Sets a problem's message. The format must be a string constant. Control characters and broken
 * UTF-8 in what it quotes become '?'. Returns false, for the caller to return in turn. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts the place of a problem, such as "line 3", before its text, and keeps its flags.
 * Returns false. */
bool problem_locate(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Replaces the message with one that has PROBLEM_SO_FAR among its arguments, and keeps the flags.
 * Returns false. */
bool problem_extend(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* The message in a language. */
ProblemText problem_in(const Problem *problem, const Language *language);

#endif
