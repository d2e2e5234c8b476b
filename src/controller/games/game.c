#include "controller/games/game.h"

#include "base/memory.h"

#include <stdlib.h>

/* ---- Beginning ---- */

static void free_ghost(Ghost *ghost) {
    if (ghost != NULL) {
        replay_free(&ghost->recording);
        free(ghost);
    }
}

/* `recording` may belong to the old ghost, so it is copied before the old ghost is freed. */
static void replace_ghost(Game *game, const Replay *recording) {
    Ghost *old = game->ghost;
    game->ghost = recording != NULL ? memory_new(sizeof(Ghost)) : NULL;
    if (recording != NULL) {
        game->ghost->recording = replay_copy(recording);
        game->ghost->keys = replay_key_player(&game->ghost->recording);
        snake_model_start(&game->ghost->model, &recording->rules, recording->seed);
    }
    free_ghost(old);
}

void game_prepare(Game *game, const GamePlan *plan) {
    game->id = plan->id;
    game->setup = plan->setup;
    game->steered_by = plan->steered_by;
    game->phase = PHASE_WAITING;
    game->driver = plan->driver;
    game->is_stepping = false;
    game->pace = TRUE_PACE;
    game->saved = (SavePoint){0};
    game->has_waited = plan->rules.opponent != OPPONENT_NONE; /* between its rounds */
    replace_ghost(game, plan->ghost);
    game->recording.match = plan->match;
    snake_model_forget_observers(&game->model);
    snake_model_observe(&game->model, replay_recorder(&game->recording));
}

/* A paused board does not show queued turns, so they are dropped. Otherwise the snake would
 * surprise the player on resuming. */
static void cancel_turns(Game *game) {
    if (game->steered_by == BY_PERSON) {
        snake_model_cancel_turns(&game->model, PLAYER_ONE);
    }
    if (game_has_two_people(game)) {
        snake_model_cancel_turns(&game->model, PLAYER_TWO);
    }
}

static void take_recording(Game *game, Replay *recording) {
    replay_free(&game->recording);
    game->recording = *recording;
    *recording = (Replay){0};
}

void game_restore(Game *game, Loader *loader) {
    const SavedGame *saved = &loader->game;
    game->model = loader->model;
    game_prepare(game, &(GamePlan){BY_PERSON, saved->id, saved->setup,
                                   .ghost = saved->setup.kind == GAME_RACE ? &saved->ghost : NULL});
    take_recording(game, &loader->recording);
    cancel_turns(game);
    game_advance_ghost(game);
    game->saved = (SavePoint){game->model.frame, game->model.players[PLAYER_ONE].eaten,
                              game_score(game), .is_just_resumed = true};
    game->has_waited = true;
    game->phase = game_is_over(game) ? PHASE_RESULT : PHASE_WAITING;
}

void game_watch(Game *game, Loader *loader) {
    game_prepare(game, &(GamePlan){BY_REPLAY, .setup = loader->game.setup});
    snake_model_forget_observers(&game->model);
    take_recording(game, &loader->game.replay);
    seeker_close(&game->seeker);
    game->seeker = loader->seeker;
    game->seeker.replay = &game->recording;
    loader->seeker = (Seeker){0};
    game_seek(game, loader->first_frame);
    game->phase = PHASE_RUNNING;
}

void game_add_computers(Game *game) {
    if (game->driver != NULL) {
        game->driver->begin(game->driver->context);
    }
    if (game->steered_by == BY_AUTOPILOT && !game_has_bot(game, PLAYER_ONE)) {
        game->autopilot = game->autopilot != NULL ? game->autopilot : memory_new(sizeof(Autopilot));
        snake_model_set_pilot(&game->model, autopilot_begin(game->autopilot));
    }
    if (rules_have_rival(&game->model.rules)) {
        game->rival = game->rival != NULL ? game->rival : memory_new(sizeof(Rival));
        rival_join(game->rival, &game->model);
    }
}

void game_free(Game *game) {
    replay_free(&game->recording);
    seeker_close(&game->seeker);
    free_ghost(game->ghost);
    free(game->rival);
    free(game->autopilot);
}

/* ---- Playing ---- */

/* A new one-snake game needs no count-in, because the player has been looking at its board. */
void game_resume(Game *game) {
    game->is_stepping = false;
    bool needs_count_in = game->model.frame > 0 || game->model.player_count > 1;
    game->phase = game->steered_by == BY_PERSON && needs_count_in ? PHASE_COUNT_IN : PHASE_RUNNING;
}

bool game_wake_for(Game *game, int player) {
    if (game->phase == PHASE_WAITING) {
        game_resume(game);
    }
    if (game->phase == PHASE_COUNT_IN) {
        snake_model_cancel_turns(&game->model, player); /* only the last key counts */
    }
    return player == PLAYER_ONE ? game->steered_by == BY_PERSON : game_has_two_people(game);
}

/* The count-in is never skipped with two people or at the start of a round, where it would catch
 * somebody out. */
void game_resume_if_turning(Game *game) {
    bool may_skip_count_in = game->model.frame > 0 && !game_has_two_people(game);
    if (may_skip_count_in && game->model.players[PLAYER_ONE].turns.count > 0) {
        game->phase = PHASE_RUNNING;
    }
}

bool game_pause(Game *game) {
    bool was_going = game_is_going(game);
    if (was_going) {
        game->phase = PHASE_WAITING;
        game->has_waited = true;
        cancel_turns(game);
    }
    return was_going;
}

static int32_t last_frame(const Game *game) {
    return game->steered_by == BY_REPLAY ? game->recording.outcome.frames : INT32_MAX;
}

/* A step stops on a frame on which the bots are asked for a move, so the frame number in the bar
 * matches one in their JSON. */
static bool advance_driven(Game *game, int64_t elapsed) {
    SnakeModel *model = &game->model;
    int32_t last = game->is_stepping ? model->frame + 1 : INT32_MAX;
    bool is_steady = game->driver->advance(game->driver->context, model, elapsed, last);
    if (model->frame == last && snake_model_move_is_due(model)) {
        game->phase = PHASE_WAITING;
    }
    return is_steady;
}

bool game_advance_unattended(Game *game, int64_t elapsed) {
    if (game->driver != NULL) {
        return advance_driven(game, elapsed);
    }
    bool is_steady = true;
    int64_t share = game->pace < TRUE_PACE ? elapsed * game->pace / TRUE_PACE : elapsed;
    for (int32_t paced = 0; is_steady && paced < game->pace; paced += TRUE_PACE) {
        is_steady = snake_model_advance(&game->model, share, last_frame(game));
    }
    return is_steady;
}

void game_advance_ghost(Game *game) {
    Ghost *ghost = game->ghost;
    if (ghost != NULL) {
        int32_t last = ghost->recording.outcome.frames;
        replay_play_to(&ghost->keys, &ghost->model,
                       game->model.frame < last ? game->model.frame : last);
    }
}

void game_seek(Game *game, int32_t frame) {
    seeker_seek(&game->seeker, &game->model, frame > 0 ? frame : 0);
    if (game->phase != PHASE_RUNNING || game_is_over(game)) {
        game->phase = PHASE_WAITING;
    }
}

static int32_t frames_to_move(const Pace *pace) {
    return (FRAMES_PER_SECOND - pace->progress + pace->speed - 1) / pace->speed;
}

/* A step stops on the frame before a move, where the snake is drawn fully inside its cell. */
static void step_replay(Game *game, int32_t step) {
    const SnakeModel *model = &game->model;
    game->phase = PHASE_WAITING;
    if (step < 0) {
        game_seek(game, model->frame - model->pace.progress / model->pace.speed - 1);
    } else {
        game_seek(game, model->frame + frames_to_move(&model->pace));
        game_seek(game, model->frame + frames_to_move(&model->pace) - 1);
    }
}

void game_step(Game *game, int32_t step) {
    if (game->steered_by == BY_REPLAY) {
        step_replay(game, step);
    } else if (game->driver != NULL && step >= 0) {
        game->is_stepping = true;
        game->phase = PHASE_RUNNING;
    }
}

/* ---- Questions ---- */

bool game_is_players_own(const Game *game) {
    return game->steered_by == BY_PERSON && game->driver == NULL;
}

bool game_has_bot(const Game *game, int player) {
    return driver_steers(game->driver, &game->model.rules, player);
}

bool game_can_be_inspected(const Game *game) {
    return game->steered_by == BY_REPLAY || game->driver != NULL;
}

bool game_has_two_people(const Game *game) {
    return game->steered_by != BY_REPLAY && game->setup.opponent == OPPONENT_PERSON &&
           !game_has_bot(game, PLAYER_TWO);
}

bool game_is_going(const Game *game) {
    return game->phase == PHASE_RUNNING || game->phase == PHASE_COUNT_IN;
}

bool game_is_over(const Game *game) {
    return !snake_model_is_playing(&game->model) || game->model.frame == last_frame(game);
}

int32_t game_score(const Game *game) {
    return snake_model_score(&game->model, PLAYER_ONE);
}

bool game_holds_best(const Game *game) {
    return game->steered_by == BY_PERSON && game->standing.best_time == 0 &&
           game->model.players[PLAYER_ONE].eaten > 0 && game_score(game) > game->standing.best;
}

bool game_has_broken_record(const Game *game) {
    return game->standing.best > 0 && game_holds_best(game);
}

const char *game_pace_label(const Game *game) {
    static const char *const LABELS[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    int doublings = 0;
    while (SLOWEST_PACE << doublings < game->pace) {
        doublings++;
    }
    return LABELS[doublings];
}
