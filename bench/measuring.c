#include "measuring.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double *times, size_t count, size_t percent) {
    qsort(times, count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}

/* On a board that wraps, one step right after each column's worth of moves visits every cell. */
static void wind(void *context, SnakeModel *model) {
    int32_t moves = model->pace.moves;
    if (snake_model_move_is_due(model)) {
        snake_model_steer(model, PLAYER_ONE,
                          moves % model->rules.maze.height == 0 ? DIRECTION_RIGHT : DIRECTION_UP);
    }
}

void grow(SnakeModel *model, int32_t length) {
    model->rules.length_increment = 0;
    model->players[PLAYER_ONE].growth_owed = length - model->players[PLAYER_ONE].body.length;
    snake_model_set_pilot(model, (Pilot){wind, NULL});
    while (model->players[PLAYER_ONE].growth_owed > 0 && snake_model_is_playing(model)) {
        snake_model_step(model);
    }
}

void require_alive(const SnakeModel *model) {
    if (!snake_model_is_playing(model)) {
        fputs("The snake died, so the figure would be false.\n", stderr);
        exit(1);
    }
}
