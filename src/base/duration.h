/* A length of time, written for people. */
#ifndef SNAKE_BASE_DURATION_H
#define SNAKE_BASE_DURATION_H

#include <stdint.h>

typedef struct {
    char text[24];
} Duration;

/* Such as "0:48", or "1:02:03". */
Duration duration_of(int32_t seconds);

/* Such as "0:48.3", for that many ticks at this rate. It is rounded up, so that a time that looks
 * within a mark is within it. */
Duration duration_in_tenths(int32_t ticks, int32_t ticks_a_second);

#endif
