/* Measures the autopilot and the rivals. */
#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "base/memory.h"
#include "measuring.h"
#include "options/options.h"
#include "options/rounds.h"
#include "subjects.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONG_GAME = 100000 };

static void measure_rivals(SnakeModel *model, Autopilot *autopilot) {
    enum { MEETINGS = 200 };
    Rival *rival = memory_new(sizeof *rival);
    Options options = options_default();
    Rules rules = options_to_rules(&options);
    rules.goal = ROUND_GOAL;
    for (rules.opponent = OPPONENT_EASY; rules.opponent <= OPPONENT_HARD; rules.opponent++) {
        int wins = 0;
        for (uint32_t seed = 1; seed <= MEETINGS; seed++) {
            snake_model_start(model, &rules, seed);
            snake_model_set_pilot(model, autopilot_begin(autopilot));
            rival_join(rival, model);
            scenario_play_until(model, HOUR);
            wins += snake_model_has_won(model, PLAYER_TWO);
        }
        printf("| the %s rival's wins against the autopilot | %d of %d, %.1f%% |\n",
               OPPONENT_NAMES[rules.opponent], wins, MEETINGS, 100.0 * wins / MEETINGS);
    }
    free(rival);
}

/* Lowers each frame's time to this game's. */
static void time_frames(SnakeModel *model, double times[LONG_GAME]) {
    while (model->frame < LONG_GAME) {
        double *time = &times[model->frame];
        double start = seconds();
        snake_model_step(model);
        double taken = seconds() - start;
        *time = *time == 0 || taken < *time ? taken : *time;
        require_alive(model);
    }
}

/* Each game is played thrice, or its slowest move would be one that another program held up. */
static void measure_thinking(SnakeModel *model, Autopilot *autopilot, int32_t side) {
    const size_t games = 3;
    Options options = options_default();
    Rules rules = options_to_rules(&options);
    rules.maze = (Maze){side, side};
    rules.speed = FRAMES_PER_SECOND;
    double *times = memory_new(games * LONG_GAME * sizeof *times);
    for (size_t run = 0; run < 3 * games; run++) {
        snake_model_start(model, &rules, (uint32_t)(1 + run % games));
        snake_model_set_pilot(model, autopilot_begin(autopilot));
        time_frames(model, times + run % games * LONG_GAME);
    }
    printf("| the autopilot's slowest move on %d×%d | %.1f ms |\n", side, side,
           1000 * percentile(times, games * LONG_GAME, 100));
    free(times);
}

void measure_computer_players(void) {
    SnakeModel *model = memory_new(sizeof *model);
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    measure_rivals(model, autopilot);
    measure_thinking(model, autopilot, MAX_SIDE / 2);
    measure_thinking(model, autopilot, MAX_SIDE);
    free(autopilot);
    free(model);
}
