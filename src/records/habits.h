/* What Snake remembers of a player that is no option: how they left things, and what they know. */
#ifndef SNAKE_RECORDS_HABITS_H
#define SNAKE_RECORDS_HABITS_H

#include <stdint.h>

typedef enum {
    HABIT_MUTED,
    HABIT_TAUGHT,       /* the keys and the fly's ring */
    HABIT_WINDOW_WIDTH, /* in ordinary pixels; 0 unless the player has sized the window */
    HABIT_WINDOW_HEIGHT,
    HABIT_MAXIMIZED,
    HABIT_FULLSCREEN,
    HABIT_COUNT
} Habit;

/* Starts as all zeroes. */
typedef struct {
    int32_t values[HABIT_COUNT];
} Habits;

#endif
