#include "controller/clock.h"

int64_t clock_tick(Clock *clock, int64_t now) {
    bool counts = clock->state == CLOCK_RUNNING && now > clock->last_tick;
    int64_t elapsed = counts ? now - clock->last_tick : 0;
    clock->last_tick = now;
    return elapsed;
}

void clock_keep_running(Clock *clock, bool is_moving) {
    ClockState next = clock->state == CLOCK_STOPPED ? CLOCK_STARTING : CLOCK_RUNNING;
    clock->state = is_moving ? next : CLOCK_STOPPED;
}

void clock_stop(Clock *clock) {
    clock->state = CLOCK_STOPPED;
}

int64_t clock_due_after(const Clock *clock, int64_t wait) {
    return clock->last_tick + (clock->state == CLOCK_RUNNING ? wait : 0);
}

int64_t clock_due_at_refresh(const Clock *clock, int64_t refresh_interval) {
    return clock_due_after(clock, refresh_interval - clock->last_tick % refresh_interval);
}
