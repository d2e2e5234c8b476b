#include "controller/game.h"

#include "base/memory.h"
#include "journey/gardens.h"
#include "options/option_table.h"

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
    game->driver = plan->kind == GAME_AUTOPILOT ? plan->driver : NULL;
    game->occasion = plan->past != NULL ? occasion_of(&plan->past->rules, plan->past->seed)
                                        : occasion_of(&plan->rules, plan->seed);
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
    if (game->driver != NULL) {
        game->driver->begin(game->driver->context);
    } else if (plan->kind == GAME_AUTOPILOT) {
        game->autopilot = game->autopilot != NULL ? game->autopilot : memory_new(sizeof(Autopilot));
        snake_model_set_pilot(model, autopilot_begin(game->autopilot));
    }
    return true;
}

static int32_t last_frame(const Game *game) {
    return game->kind == GAME_REPLAY ? game->recording.outcome.frames : INT32_MAX;
}

bool game_advance(Game *game, int64_t elapsed) {
    if (game->driver != NULL) {
        return game->driver->advance(game->driver->context, &game->model, elapsed);
    }
    bool is_steady = true;
    for (int32_t round = 0; is_steady && round < game->pace; round++) {
        is_steady = snake_model_advance(&game->model, elapsed, last_frame(game));
    }
    return is_steady;
}

bool game_is_over(const Game *game) {
    return game->model.state != STATE_PLAYING || game->model.frame == last_frame(game);
}

bool game_is_past_best(const Game *game) {
    Standing standing = game->standing;
    return game->kind == GAME_PLAYED && standing.best > 0 && standing.best_time == 0 &&
           game->model.snake.eaten > 0 && snake_model_score(&game->model) > standing.best;
}

int32_t game_stars(const Game *game) {
    const SnakeModel *model = &game->model;
    bool is_finished = game->occasion.kind == OCCASION_GARDEN && model->state == STATE_GOAL_REACHED;
    return is_finished ? garden_stars(game->occasion.number, model->frame, model->missed) : 0;
}

bool game_is_triumph(const Game *game) {
    return game->model.state == STATE_FILLED ||
           (game->kind == GAME_PLAYED && game_stars(game) > 0 &&
            game->occasion.number == GARDEN_COUNT);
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
    static const char *const OCCASIONS[] = {
        [OCCASION_GARDEN] = "Journey", [OCCASION_DAY] = "Day's", [OCCASION_DAILY] = "Daily"};
    Mode mode = game->model.rules.mode;
    if (game->driver != NULL) {
        return game->driver->label;
    }
    if (game->kind != GAME_PLAYED) {
        return game->kind == GAME_REPLAY ? "Replay" : "Autopilot";
    }
    return mode != MODE_CLASSIC ? OPTION_TABLE[OPTION_MODE].choices[mode].label
                                : OCCASIONS[game->occasion.kind];
}

void game_free(Game *game) {
    replay_free(&game->recording);
    free(game->autopilot);
}
