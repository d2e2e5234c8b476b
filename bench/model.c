/* Measures the model alone. */
#include "base/memory.h"
#include "measuring.h"
#include "subjects.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOVES = 1000000 };

static void step(SnakeModel *model) {
    snake_model_step(model);
}

static void place_and_remove_fly(SnakeModel *model) {
    swarm_remove(&model->swarm, &model->board, model->swarm.flies[0].cell);
    swarm_attract(&model->swarm, &model->board, &model->rules, model->pace.speed);
}

static double nanoseconds_for(void (*work)(SnakeModel *), int32_t length) {
    SnakeModel *model = memory_new(sizeof *model);
    Rules rules = {.maze = {MAX_SIDE, MAX_SIDE},
                   .walls = WALLS_WRAP,
                   .speed = FRAMES_PER_SECOND,
                   .initial_length = 1,
                   .max_flies = 1};
    double times[ROUNDS];
    snake_model_start(model, &rules, 1);
    grow(model, length);
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        for (int i = 0; i < MOVES; i++) {
            work(model);
        }
        times[round] = (seconds() - start) * 1e9 / MOVES;
    }
    require_alive(model);
    free(model);
    return percentile(times, ROUNDS, 50);
}

void measure_model(void) {
    double short_move = nanoseconds_for(step, 10);
    double long_move = nanoseconds_for(step, 10000);
    printf("| a move at length 10 | %.0f ns |\n", short_move);
    printf("| a move at length 10,000 | %.0f ns, %.2f× |\n", long_move, long_move / short_move);
    printf("| placing a fly on an empty board | %.0f ns |\n",
           nanoseconds_for(place_and_remove_fly, 1));
    printf("| placing a fly with 10 of 40,000 cells free | %.0f ns |\n",
           nanoseconds_for(place_and_remove_fly, MAX_CELLS - 10));
}
