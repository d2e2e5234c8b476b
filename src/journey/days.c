#include "journey/days.h"

#include "base/calendar.h"
#include "base/language.h"
#include "model/random.h"
#include "options/mazes.h"

/* The modes and mazes are listed explicitly, so that adding one to the game changes no day.
 * Peaceful is left out because it has no end, and the thicket because its walls are too near the
 * start for a fast snake.
 *
 * The mode gives the scores for bronze, silver and gold, and the maze and the speed scale them.
 * docs/journey.md says how these figures were measured. */
static const struct {
    Mode mode;
    int32_t scores[MEDAL_COUNT - 1];
} MODES[] = {{MODE_CLASSIC, {17, 34, 53}}, {MODE_RUSH, {20, 27, 38}},
             {MODE_FRENZY, {16, 30, 45}},  {MODE_STONES, {17, 32, 48}},
             {MODE_PORTALS, {31, 51, 66}}, {MODE_RESTLESS, {17, 36, 54}}};
static const struct {
    int32_t maze;
    int32_t percent;
} MAZES[] = {{MAZE_NONE, 120},  {MAZE_CORNERS, 110}, {MAZE_PILLARS, 110}, {MAZE_LANES, 87},
             {MAZE_GATES, 104}, {MAZE_ROOMS, 75},    {MAZE_DIAMOND, 105}, {MAZE_HEDGES, 96}};
static const struct {
    int32_t speed;
    int32_t percents[MEDAL_COUNT - 1];
} SPEEDS[] = {{6, {119, 107, 105}}, {7, {114, 102, 103}}, {8, {104, 101, 102}},
              {9, {98, 100, 100}},  {10, {87, 92, 94}},   {11, {68, 86, 92}}};

typedef enum { STREAM_MODE, STREAM_MAZE, STREAM_SPEED } Stream;

/* Picks an index below `count`, which must be at least 3. An even day picks freely. An odd day
 * avoids the picks of the even days before and after it. So no day repeats the previous one, and no
 * day has to work out a long chain of earlier days. */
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

/* A day's indexes in MODES, MAZES and SPEEDS. */
typedef struct {
    int32_t mode, maze, speed;
} DayChoice;

static DayChoice choose(int32_t date) {
    uint32_t day = (uint32_t)calendar_day_number(date);
    return (DayChoice){draw(day, STREAM_MODE, sizeof MODES / sizeof *MODES),
                       draw(day, STREAM_MAZE, sizeof MAZES / sizeof *MAZES),
                       draw(day, STREAM_SPEED, sizeof SPEEDS / sizeof *SPEEDS)};
}

Rules daily_game_rules(Steering steering) {
    /* The values are explicit, so that every release has the same daily game even if a default
     * changes. */
    return (Rules){.maze = {.width = 24, .height = 18},
                   .speed = 8,
                   .initial_length = 3,
                   .length_increment = 2,
                   .max_flies = 3,
                   .steering = steering};
}

Rules day_rules(int32_t date, Steering steering) {
    DayChoice day = choose(date);
    Rules rules = daily_game_rules(steering);
    rules.mode = MODES[day.mode].mode;
    rules.speed = SPEEDS[day.speed].speed;
    int32_t maze = MAZES[day.maze].maze;
    if (maze != MAZE_NONE) {
        rules.maze = mazes_get(maze);
    }
    return rules;
}

DayMedals day_medals(int32_t date) {
    DayChoice day = choose(date);
    DayMedals medals = {0};
    for (int i = 0; i < MEDAL_COUNT - 1; i++) {
        medals.scores[MEDAL_BRONZE + i] = MODES[day.mode].scores[i] * MAZES[day.maze].percent *
                                          SPEEDS[day.speed].percents[i] / (100 * 100);
    }
    return medals;
}

Medal day_medal_for(int32_t date, int32_t score) {
    DayMedals medals = day_medals(date);
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && score < medals.scores[medal]) {
        medal--;
    }
    return medal;
}

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {N_("No medal"), N_("Bronze"), N_("Silver"),
                                                   N_("Gold")};
    return NAMES[medal];
}
