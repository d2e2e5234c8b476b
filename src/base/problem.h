/* A Problem is an error message for the player. It is for bad data; a bug gets an assert instead.
 *
 * A Problem keeps the format strings and arguments that it was made from. So the code that reports
 * it need not know the player's language: the command line prints the English, and a screen
 * translates the message when it shows it. */
#ifndef SNAKE_BASE_PROBLEM_H
#define SNAKE_BASE_PROBLEM_H

#include "base/language.h"

enum { PROBLEM_SIZE = 600, MOST_PHRASES = 6 };

/* As an argument of problem_extend, this stands for the problem's current message. */
#define PROBLEM_SO_FAR "\036"

/* Pass this after a format that is a variable and takes no arguments, to avoid a compiler
 * warning. */
#define NO_ARGUMENTS ""

typedef struct {
    const char *format; /* a string constant */
    char arguments[PROBLEM_SIZE];
    bool is_place;
} Phrase;

typedef struct {
    bool is_newer_format;    /* a later Snake wrote the file, so it must be left alone */
    bool is_temporary;       /* the file cannot be used now, but its contents may be valid */
    bool is_out_of_room;     /* the disk or the player's quota is full */
    char text[PROBLEM_SIZE]; /* in English */
    Phrase phrases[MOST_PHRASES];
    int32_t phrase_count;
} Problem;

typedef struct {
    char text[2 * PROBLEM_SIZE];
} ProblemText;

/* A callback for problems that do not stop the work. A sink that is all zeroes ignores them. */
typedef struct {
    void (*report)(void *context, const Problem *problem);
    void *context;
} ProblemSink;

/* Hands a problem to a sink. */
void problem_report(ProblemSink sink, const Problem *problem);

/* Sets a problem's message. The format must be a string constant. Control characters and broken
 * UTF-8 in the arguments become '?'. It always returns false, so that a caller can write `return
 * problem_set(...)`. */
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
