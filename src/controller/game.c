#include "controller/game.h"

#include "base/memory.h"
#include "journey/gardens.h"
#include "options/option_table.h"

#include <stdlib.h>

static void take_recording(Game *game, Replay *recording) {
    replay_free(&game->recording);
    game->recording = *recording;
    *recording = (Replay){0};
}

static void start_replay(Game *game, Loader *loader) {
    take_recording(game, &loader->replay);
    seeker_close(&game->seeker);
    game->seeker = loader->seeker;
    game->seeker.replay = &game->recording;
    loader->seeker = (Seeker){0};
    game_seek(game, loader->first_frame);
}

static void start_saved_game(Game *game, Loader *loader) {
    take_recording(game, &loader->recording);
    game->model = loader->model;
    snake_model_forget_observers(&game->model);
    snake_model_observe(&game->model, replay_recorder(&game->recording));
    game_cancel_turns(game);
    game->saved = (SavePoint){game->model.frame, game->model.players[PLAYER_ONE].eaten, -1};
}

static void start_new_game(Game *game, const GamePlan *plan) {
    snake_model_observe(&game->model, replay_recorder(&game->recording));
    game->recording.match = plan->match;
    snake_model_start(&game->model, &plan->rules, plan->seed);
}

static void seat_computers(Game *game) {
    if (game->driver != NULL) {
        game->driver->begin(game->driver->context);
    } else if (game->kind == GAME_AUTOPILOT) {
        game->autopilot = game->autopilot != NULL ? game->autopilot : memory_new(sizeof(Autopilot));
        snake_model_set_pilot(&game->model, autopilot_begin(game->autopilot));
    }
    if (rules_have_rival(&game->model.rules)) {
        game->rival = game->rival != NULL ? game->rival : memory_new(sizeof(Rival));
        rival_join(game->rival, &game->model);
    }
}

static void replace_ghost(Game *game, const GamePlan *plan) {
    ghost_free(game->ghost);
    game->ghost = plan->ghost != NULL ? ghost_new(plan->ghost, plan->is_challenge) : NULL;
}

static void keep_ghost_level(Game *game) {
    if (game->ghost != NULL) {
        ghost_follow(game->ghost, game->model.frame);
    }
}

void game_start(Game *game, const GamePlan *plan) {
    game->kind = plan->kind;
    game->id = plan->id;
    game->driver = plan->kind == GAME_AUTOPILOT ? plan->driver : NULL;
    game->pace = TRUE_PACE;
    game->saved = (SavePoint){0};
    replace_ghost(game, plan);
    snake_model_forget_observers(&game->model);
    if (plan->past == NULL) {
        start_new_game(game, plan);
    } else if (plan->kind == GAME_REPLAY) {
        start_replay(game, plan->past);
    } else {
        start_saved_game(game, plan->past);
    }
    game->occasion = occasion_of(&game->model.rules, game->model.seed);
    if (plan->kind != GAME_REPLAY) {
        seat_computers(game);
        keep_ghost_level(game);
    }
}

static int32_t last_frame(const Game *game) {
    return game->kind == GAME_REPLAY ? game->recording.outcome.frames : INT32_MAX;
}

bool game_advance(Game *game, int64_t elapsed) {
    if (game->driver != NULL) {
        return game->driver->advance(game->driver->context, &game->model, elapsed);
    }
    bool is_steady = true;
    int64_t share = game->pace < TRUE_PACE ? elapsed * game->pace / TRUE_PACE : elapsed;
    for (int32_t paced = 0; is_steady && paced < game->pace; paced += TRUE_PACE) {
        is_steady = snake_model_advance(&game->model, share, last_frame(game));
    }
    keep_ghost_level(game);
    return is_steady;
}

void game_seek(Game *game, int32_t frame) {
    seeker_seek(&game->seeker, &game->model, frame > 0 ? frame : 0);
}

static int32_t frames_to_move(const Pace *pace) {
    return (FRAMES_PER_SECOND - pace->progress + pace->speed - 1) / pace->speed;
}

/* It stops on the frame before a move, in which the snake is seen to have arrived. */
void game_step(Game *game, int32_t step) {
    const SnakeModel *model = &game->model;
    if (step < 0) {
        game_seek(game, model->frame - model->pace.progress / model->pace.speed - 1);
    } else {
        game_seek(game, model->frame + frames_to_move(&model->pace));
        game_seek(game, model->frame + frames_to_move(&model->pace) - 1);
    }
}

bool game_has_two_players(const Game *game) {
    return game->kind != GAME_REPLAY && game->model.rules.opponent == OPPONENT_PERSON;
}

Match game_match(const Game *game) {
    const SnakeModel *model = &game->model;
    return rules_are_for_round(&model->rules)
               ? match_after(game->recording.match, model->players[PLAYER_ONE].state,
                             model->players[PLAYER_TWO].state)
               : (Match){0};
}

bool game_is_over(const Game *game) {
    return !snake_model_is_playing(&game->model) || game->model.frame == last_frame(game);
}

bool game_holds_best(const Game *game) {
    return game->kind == GAME_PLAYED && game->standing.best_time == 0 &&
           game->model.players[PLAYER_ONE].eaten > 0 &&
           snake_model_score(&game->model, PLAYER_ONE) > game->standing.best;
}

bool game_has_broken_record(const Game *game) {
    return game->standing.best > 0 && game_holds_best(game);
}

int32_t game_stars(const Game *game) {
    const SnakeModel *model = &game->model;
    bool is_finished = game->occasion.kind == OCCASION_GARDEN &&
                       model->players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    return is_finished ? garden_stars(game->occasion.number, model->frame, model->missed) : 0;
}

bool game_is_triumph(const Game *game) {
    return (game->model.players[PLAYER_ONE].state == STATE_FILLED &&
            !rules_are_for_round(&game->model.rules)) ||
           (game->kind == GAME_PLAYED && game_stars(game) > 0 &&
            game->occasion.number == GARDEN_COUNT);
}

void game_cancel_turns(Game *game) {
    if (game->kind == GAME_PLAYED) {
        snake_model_cancel_turns(&game->model, PLAYER_ONE);
    }
    if (game_has_two_players(game)) {
        snake_model_cancel_turns(&game->model, PLAYER_TWO);
    }
}

void game_mark_saved(Game *game) {
    const Outcome *outcome = &game->recording.outcome;
    game->saved = (SavePoint){outcome->frames, outcome->players[PLAYER_ONE].eaten, outcome->score};
}

void game_set_pace(Game *game, int32_t pace) {
    game->pace = pace;
}

void game_set_standing(Game *game, Standing standing) {
    game->standing = standing;
}

const char *game_pace_label(const Game *game) {
    static const char *const LABELS[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    int doublings = 0;
    while (SLOWEST_PACE << doublings < game->pace) {
        doublings++;
    }
    return LABELS[doublings];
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
    seeker_close(&game->seeker);
    ghost_free(game->ghost);
    free(game->rival);
    free(game->autopilot);
}
