#include "controller/keeper.h"

#include "controller/loading.h"

static void report_what_was_found(Snake *snake, StoredState state, const Problem *notice) {
    if (stored_state_has_notice(state)) {
        snake_notify(snake, notice);
    }
    if (state == STORED_UNTOUCHABLE) {
        snake->saver.has_reported_untouchable = true;
    }
}

void keeper_load_scores(Snake *snake) {
    Problem notice;
    StoredState state = load_scores(snake->host, &snake->scores, &notice);
    bool is_known = state == STORED_UNTOUCHABLE && snake->layer_count > 0;
    if (!is_known) {
        report_what_was_found(snake, state, &notice);
    }
}

bool keeper_load_game(Snake *snake) {
    Problem notice;
    StoredState state = load_saved_game(snake->host, &snake->game.model, &notice);
    report_what_was_found(snake, state, &notice);
    return state == STORED_READ && snake->game.model.state == STATE_PLAYING;
}

static void save_recording(Snake *snake) {
    snake->has_recorded = true;
    if (snake->traits.wants_recording) {
        save_replay(&snake->saver, (File){FILE_RECORDING, NULL}, &snake->game.recording);
    }
}

void keeper_save_game(Snake *snake) {
    Game *game = &snake->game;
    if (!game_is_in_progress(snake) || snake->launch.is_autopilot) {
        return;
    }
    if (game->model.frame > game->saved_frame || game->recording.turns.count > game->saved_turns ||
        snake->saver.has_reported_failure) {
        save_game(&snake->saver, &game->recording);
    } else {
        save_game_again(&snake->saver, &game->recording);
    }
    game->saved_frame = game->model.frame;
    game->saved_turns = game->recording.turns.count;
}

void keeper_leave(Snake *snake) {
    keeper_save_game(snake);
    /* After Play again, a game that never began does not replace the recording of the last. */
    if (game_is_in_progress(snake) || !snake->has_recorded) {
        save_recording(snake);
    }
}

void keeper_put_game_away(Snake *snake) {
    save_recording(snake);
    if (!snake->launch.is_autopilot) {
        save_game_as_over(&snake->saver, &snake->game.recording);
        save_replay(&snake->saver, LAST_REPLAY, &snake->game.recording);
    }
}

void keeper_enter_score(Snake *snake) {
    Game *game = &snake->game;
    Score score = score_new(&game->model.rules, snake_model_score(&game->model),
                            host_date(snake->host, false), host_random(snake->host));
    Problem ignored; /* saving the score will meet it too */
    /* Another running game may have raised the record. */
    stored_file_read(snake->host, reading_of_scores(&snake->scores), &ignored);
    scores_add(&snake->scores, &score);
    scores_rank(&snake->scores, NULL);
    game->rank = scores_rank_of(&snake->scores, &score);
    snake->best = scores_for(&snake->scores, &score.rules).scores->score;
    save_score(&snake->saver, &score, &game->recording);
}
