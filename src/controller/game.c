#include "controller/game.h"

#include "base/memory.h"

#include <stdlib.h>

static void start_replay(Game *game, const Replay *replay) {
    Replay copy = replay_copy(replay); /* first, because it may be this game's own recording */
    replay_free(&game->recording);
    game->recording = copy;
    game->recorded_keys = replay_key_player(&game->recording);
    snake_model_start(&game->model, &copy.rules, copy.seed);
    snake_model_set_pilot(&game->model, key_script_pilot(&game->recorded_keys));
}

static bool start_saved_game(Game *game, const Replay *saved, Problem *problem) {
    bool is_true = replay_run(saved, &game->model, problem);
    if (is_true) {
        game_cancel_turns(game);
    } else {
        game->recording.outcome = (Outcome){0}; /* so that nothing of it is kept */
    }
    game->saved = (SavePoint){game->model.frame, game->model.snake.eaten, -1};
    return is_true;
}

bool game_start(Game *game, const GamePlan *plan, Problem *problem) {
    SnakeModel *model = &game->model;
    game->kind = plan->kind;
    game->id = plan->id;
    game->is_daily = plan->is_daily;
    game->pace = plan->past == &game->recording ? game->pace : 1; /* watching again keeps it */
    game->saved = (SavePoint){0};
    snake_model_forget_observers(model);
    if (plan->kind == GAME_REPLAY) {
        start_replay(game, plan->past);
        return true;
    }
    snake_model_observe(model, replay_recorder(&game->recording));
    if (plan->past != NULL) {
        return start_saved_game(game, plan->past, problem);
    }
    snake_model_start(model, &plan->rules, plan->seed);
    if (plan->kind == GAME_AUTOPILOT) {
        game->autopilot = game->autopilot != NULL ? game->autopilot : memory_new(sizeof(Autopilot));
        snake_model_set_pilot(model, autopilot_begin(game->autopilot));
    }
    return true;
}

static int32_t last_frame(const Game *game) {
    return game->kind == GAME_REPLAY ? game->recording.outcome.frames : INT32_MAX;
}

bool game_advance(Game *game, int64_t elapsed) {
    bool is_steady = true;
    for (int32_t round = 0; is_steady && round < game->pace; round++) {
        is_steady = snake_model_advance(&game->model, elapsed, last_frame(game));
    }
    return is_steady;
}

bool game_is_over(const Game *game) {
    return game->model.state != STATE_PLAYING || game->model.frame == last_frame(game);
}

void game_cancel_turns(Game *game) {
    if (game->kind == GAME_PLAYED) {
        snake_model_cancel_turns(&game->model);
    }
}

void game_mark_saved(Game *game) {
    const Outcome *outcome = &game->recording.outcome;
    game->saved = (SavePoint){outcome->frames, outcome->eaten, outcome->score};
}

void game_set_pace(Game *game, int32_t pace) {
    game->pace = pace;
}

void game_set_standing(Game *game, Standing standing) {
    game->standing = standing;
}

const char *game_label(const Game *game) {
    static const char *const LABELS[] = {[GAME_AUTOPILOT] = "Autopilot", [GAME_REPLAY] = "Replay"};
    return game->kind == GAME_PLAYED && game->is_daily ? "Daily" : LABELS[game->kind];
}

void game_free(Game *game) {
    replay_free(&game->recording);
    free(game->autopilot);
}
