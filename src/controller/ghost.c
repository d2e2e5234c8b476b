#include "controller/ghost.h"

#include "base/memory.h"

#include <stdlib.h>

Ghost *ghost_new(const Replay *game, bool is_challenge) {
    Ghost *ghost = memory_new(sizeof *ghost);
    ghost->recording = replay_copy(game);
    ghost->is_challenge = is_challenge;
    ghost->keys = replay_key_player(&ghost->recording);
    snake_model_start(&ghost->model, &game->rules, game->seed);
    snake_model_set_pilot(&ghost->model, key_script_pilot(&ghost->keys));
    return ghost;
}

void ghost_follow(Ghost *ghost, int32_t frame) {
    SnakeModel *model = &ghost->model;
    while (model->state == STATE_PLAYING && model->frame < frame &&
           model->frame < ghost->recording.outcome.frames) {
        snake_model_step(model);
    }
}

void ghost_free(Ghost *ghost) {
    if (ghost != NULL) {
        replay_free(&ghost->recording);
        free(ghost);
    }
}
