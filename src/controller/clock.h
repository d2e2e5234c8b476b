/* The time that counts: none passes while the game sleeps, or while a new screen is being drawn. */
#ifndef SNAKE_CONTROLLER_CLOCK_H
#define SNAKE_CONTROLLER_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* A screen's first picture is a whole one, which on a huge board is slow enough to pass for a
 * stall. So the clock starts with the tick after that picture. */
typedef enum { CLOCK_STOPPED, CLOCK_STARTING, CLOCK_RUNNING } ClockState;

/* Starts as all zeroes. Times are in microseconds. */
typedef struct {
    ClockState state;
    int64_t last_tick;
} Clock;

/* The time that counts since the last tick. */
int64_t clock_tick(Clock *clock, int64_t now);

/* Ends a tick, by saying whether anything is moving. */
void clock_keep_running(Clock *clock, bool is_moving);

/* Stops it until the next picture has been drawn. */
void clock_stop(Clock *clock);

/* When to tick next: after `wait`, or at once if the clock has yet to start. */
int64_t clock_due_after(const Clock *clock, int64_t wait);

/* When to tick next in step with a display, or at once if the clock has yet to start. */
int64_t clock_due_at_refresh(const Clock *clock, int64_t refresh_interval);

#endif
