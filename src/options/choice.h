/* One of the values of an option that is not a number. */
#ifndef SNAKE_OPTIONS_CHOICE_H
#define SNAKE_OPTIONS_CHOICE_H

/* A list of them ends in one with no token. */
typedef struct {
    const char *token;    /* in flags, links and files; it never changes */
    const char *label;    /* on the screen */
    const char *sentence; /* that explains it, or NULL */
} Choice;

#endif
