#include "journey/days.h"

#include "base/calendar.h"
#include "model/random.h"
#include "options/mazes.h"

/* These are spelled out, so that a new mode or maze changes no day. Peaceful is left out because
 * it has no end, and the thicket because it stands too near the start for a fast snake. */
static const uint8_t MODES[] = {MODE_CLASSIC, MODE_RUSH,    MODE_FRENZY,
                                MODE_STONES,  MODE_PORTALS, MODE_RESTLESS};
static const uint8_t MAZES[] = {MAZE_NONE,  MAZE_CORNERS, MAZE_PILLARS, MAZE_LANES,
                                MAZE_GATES, MAZE_ROOMS,   MAZE_DIAMOND, MAZE_HEDGES};
static const uint8_t SPEEDS[] = {6, 7, 8, 9, 10, 11};

typedef enum { STREAM_MODE, STREAM_MAZE, STREAM_SPEED } Stream;

/* One of `count` places, at least three. An even day draws freely, and an odd one avoids both its
 * neighbours: so no day repeats the last, and none depends on a long chain of others. */
static int32_t draw(uint32_t day, Stream stream, int32_t count) {
    Random random = random_start(day, stream);
    int32_t place = random_between(&random, 0, count - 1);
    if (day % 2 == 0) {
        return place;
    }
    Random yesterday = random_start(day - 1, stream);
    Random tomorrow = random_start(day + 1, stream);
    int32_t before = random_between(&yesterday, 0, count - 1);
    int32_t after = random_between(&tomorrow, 0, count - 1);
    while (place == before || place == after) {
        place = random_between(&random, 0, count - 1);
    }
    return place;
}

Rules daily_game_rules(Steering steering) {
    /* Spelled out, so that a later change of a default does not split the players. */
    return (Rules){.maze = {.width = 24, .height = 18},
                   .speed = 8,
                   .initial_length = 3,
                   .length_increment = 2,
                   .max_flies = 3,
                   .steering = steering};
}

Rules day_rules(int32_t date, Steering steering) {
    uint32_t day = (uint32_t)calendar_day_number(date);
    Rules rules = daily_game_rules(steering);
    rules.mode = (Mode)MODES[draw(day, STREAM_MODE, sizeof MODES)];
    rules.speed = SPEEDS[draw(day, STREAM_SPEED, sizeof SPEEDS)];
    int32_t maze = MAZES[draw(day, STREAM_MAZE, sizeof MAZES)];
    if (maze != MAZE_NONE) {
        rules.maze = mazes_get(maze);
    }
    return rules;
}
