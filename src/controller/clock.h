/* Measures game time. None passes while the game is idle, or while a new screen is first
 * rendered. */
#ifndef SNAKE_CONTROLLER_CLOCK_H
#define SNAKE_CONTROLLER_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* A screen's first frame is rendered in full, which on a huge board is slow enough to look like a
 * stall. So the clock starts at the tick after that frame. */
typedef enum { CLOCK_STOPPED, CLOCK_STARTING, CLOCK_RUNNING } ClockState;

/* Starts as all zeroes. Times are in microseconds. */
typedef struct {
    ClockState state;
    int64_t last_tick;
} Clock;

/* Returns the game time that has passed since the last tick. */
int64_t clock_tick(Clock *clock, int64_t now);

/* Call at the end of each tick. The clock runs only while something is moving. */
void clock_keep_running(Clock *clock, bool is_moving);

/* Stops the clock until the next frame has been rendered. */
void clock_stop(Clock *clock);

/* When to tick next: after `wait`, or at once if the clock has yet to start. */
int64_t clock_due_after(const Clock *clock, int64_t wait);

/* When to tick next in step with a display, or at once if the clock has yet to start. */
int64_t clock_due_at_refresh(const Clock *clock, int64_t refresh_interval);

#endif
