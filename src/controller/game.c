#include "controller/game.h"

static void start_replay(Game *game, const Replay *replay) {
    Replay copy = replay_copy(replay); /* first, because it may be this game's own recording */
    replay_free(&game->recording);
    game->recording = copy;
    game->recorded_keys = (KeyPlayer){.script = &game->recording.turns};
    snake_model_start(&game->model, &copy.rules, copy.seed);
    snake_model_set_pilot(&game->model, key_script_pilot(&game->recorded_keys));
}

bool game_start(Game *game, const GamePlan *plan, Problem *problem) {
    SnakeModel *model = &game->model;
    game->kind = plan->kind;
    game->is_daily = plan->is_daily;
    game->pace = plan->past == &game->recording ? game->pace : 1; /* watching again keeps it */
    snake_model_forget_observers(model);
    if (plan->kind == GAME_REPLAY) {
        start_replay(game, plan->past);
        return true;
    }
    snake_model_observe(model, replay_recorder(&game->recording));
    if (plan->past != NULL) {
        bool is_true = replay_run(plan->past, model, problem);
        if (!is_true) {
            game->recording.outcome = (Outcome){0}; /* so that nothing of it is kept */
        }
        return is_true;
    }
    snake_model_start(model, &plan->rules, plan->seed);
    if (plan->kind == GAME_AUTOPILOT) {
        snake_model_set_pilot(model, autopilot_begin(&game->autopilot));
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
}
