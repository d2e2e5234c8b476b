/* A length of time, written for people. */
#ifndef SNAKE_BASE_DURATION_H
#define SNAKE_BASE_DURATION_H

#include <stdint.h>

typedef struct {
    char text[24];
} Duration;

/* Such as "0:48", or "1:02:03". */
Duration duration_of(int32_t seconds);

/* Formats a number of ticks with tenths of a second, such as "0:48.3". It rounds up, so that a time
 * over a limit never looks as if it were within the limit. */
Duration duration_in_tenths(int32_t ticks, int32_t ticks_a_second);

#endif
