/* A length of time, written for people. */
#ifndef SNAKE_BASE_DURATION_H
#define SNAKE_BASE_DURATION_H

#include <stdint.h>

typedef struct {
    char text[24];
} Duration;

/* Such as "0:48", or "1:02:03". */
Duration duration_of(int32_t seconds);

#endif
