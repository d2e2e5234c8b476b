/* One of the values of an option that is not a number. */
#ifndef SNAKE_OPTIONS_CHOICE_H
#define SNAKE_OPTIONS_CHOICE_H

/* A list of choices ends with one whose token is NULL. */
typedef struct {
    const char *token;    /* in flags, links and files; it never changes */
    const char *label;    /* on the screen */
    const char *sentence; /* an explanation, or NULL */
} Choice;

#endif
