#include "controller/ghost.h"

#include "base/memory.h"

#include <stdlib.h>

Ghost *ghost_new(const Replay *game, bool is_challenge) {
    Ghost *ghost = memory_new(sizeof *ghost);
    ghost->recording = replay_copy(game);
    ghost->is_challenge = is_challenge;
    ghost->keys = replay_key_player(&ghost->recording);
    snake_model_start(&ghost->model, &game->rules, game->seed);
    return ghost;
}

void ghost_follow(Ghost *ghost, int32_t frame) {
    int32_t last = ghost->recording.outcome.frames;
    replay_play_to(&ghost->keys, &ghost->model, frame < last ? frame : last);
}

void ghost_free(Ghost *ghost) {
    if (ghost != NULL) {
        replay_free(&ghost->recording);
        free(ghost);
    }
}
