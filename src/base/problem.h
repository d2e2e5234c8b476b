/* A message for the player about something that went wrong. Bad data gets a Problem; a bug gets
 * an assert. */
#ifndef SNAKE_BASE_PROBLEM_H
#define SNAKE_BASE_PROBLEM_H

#include "base/text.h"

typedef struct {
    bool is_newer_format; /* a later Snake wrote the file, so it must be left alone */
    bool is_temporary;    /* the file cannot be used for now, but its contents may be sound */
    bool is_out_of_room;  /* the disk or the player's quota is full */
    char text[600];
} Problem;

/* Is handed each of the problems that do not stop the work. All zeroes ignores them. */
typedef struct {
    void (*report)(void *context, const Problem *problem);
    void *context;
} ProblemSink;

/* Hands a problem to a sink. */
void problem_report(ProblemSink sink, const Problem *problem);

/* Words a problem. Control characters and broken UTF-8 in what it quotes become '?'.
 * Returns false, for the caller to return in turn. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts the place of a problem, such as "line 3", before its text, and keeps its flags.
 * Returns false. */
bool problem_locate(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
