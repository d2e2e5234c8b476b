#include "controller/game.h"

#include "controller/loading.h"
#include "controller/screens.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

static void report_what_was_found(Snake *snake, StoredState state, const Problem *notice) {
    if (state == STORED_SET_ASIDE || state == STORED_UNTOUCHABLE) {
        snake_notify(snake, notice);
    }
    if (state == STORED_UNTOUCHABLE) {
        snake->saver.has_reported_untouchable = true;
    }
}

void game_load_scores(Snake *snake) {
    Problem notice;
    StoredState state = load_scores(snake->host, &snake->scores, &notice);
    bool is_known = state == STORED_UNTOUCHABLE && snake->layer_count > 0;
    if (!is_known) {
        report_what_was_found(snake, state, &notice);
    }
}

void game_show(Snake *snake, SnakeModel *model) {
    snake_model_forget(model, &snake->view);
    snake_model_observe(model, snake_view_watch(&snake->view, model));
    screen_apply_style(snake);
    RuleSet rules = rule_set_of(&model->rules);
    ScoreTable table = scores_for(&snake->scores, &rules);
    snake->best = table.count > 0 ? table.scores[0].score : 0;
}

Rules game_next_rules(const Snake *snake) {
    Rules chosen = options_to_rules(&snake->options);
    return snake->wants_daily ? launch_daily_rules(chosen.steering) : chosen;
}

static uint32_t daily_seed(const Snake *snake) {
    return launch_daily_seed(host_date(snake->host, true));
}

static bool is_todays_game(const Snake *snake, const SnakeModel *model) {
    Rules daily = launch_daily_rules(model->rules.steering);
    return model->seed == daily_seed(snake) && rules_equal(&model->rules, &daily);
}

static void take_up_game(Snake *snake) {
    Game *game = &snake->game;
    game->is_daily = is_todays_game(snake, &game->model);
    game->saved_frame = game->model.frame;
    game->saved_turns = game->recording.turns.count;
    game->rank = 0;
    game->is_copied = false;
    if (snake->launch.is_autopilot) {
        snake_model_set_pilot(&game->model, autopilot_begin(&game->autopilot));
    }
    game_show(snake, &game->model);
}

static void deal(Snake *snake) {
    Rules rules = game_next_rules(snake);
    uint32_t seed = snake->launch.has_seed ? snake->launch.seed : host_random(snake->host);
    snake_model_start(&snake->game.model, &rules, snake->wants_daily ? daily_seed(snake) : seed);
    take_up_game(snake);
}

/* Whether the launch's flags would leave the saved game's rules as they are. */
static bool launch_allows(const Snake *snake, const SnakeModel *saved) {
    if (snake->launch.is_daily) {
        return is_todays_game(snake, saved);
    }
    if (snake->launch.has_seed && snake->launch.seed != saved->seed) {
        return false;
    }
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &snake->launch.overrides);
    Rules rules = options_to_rules(&asked);
    return rules_equal(&rules, &saved->rules);
}

static bool resume_saved_game(Snake *snake) {
    SnakeModel *model = &snake->game.model;
    if ((snake->launch.has_seed && !snake->launch.is_reload) || snake->launch.is_autopilot) {
        return false;
    }
    Problem notice;
    StoredState state = load_saved_game(snake->host, model, &notice);
    report_what_was_found(snake, state, &notice);
    return state == STORED_READ && model->state == STATE_PLAYING && launch_allows(snake, model);
}

void game_begin(Snake *snake, Observer tracer) {
    SnakeModel *model = &snake->game.model;
    game_load_scores(snake);
    snake_model_observe(model, replay_recorder(&snake->game.recording));
    snake->wants_daily = snake->launch.is_daily;
    if (resume_saved_game(snake)) {
        take_up_game(snake);
        snake->wants_daily = snake->game.is_daily;
    } else {
        deal(snake);
    }
    if (tracer.notify != NULL) {
        snake_model_observe(model, tracer);
        tracer.notify(tracer.context, model, (ModelEvent){.kind = EVENT_STARTED});
    }
    screen_reset(snake, snake->launch.is_autopilot ? SCREEN_PLAYING : SCREEN_READY);
}

bool game_is_in_progress(const Snake *snake) {
    return snake->game.model.frame > 0 && snake->game.model.state == STATE_PLAYING;
}

static void save_recording(Snake *snake) {
    snake->has_recorded = true;
    if (snake->traits.wants_recording) {
        save_replay(&snake->saver, (File){FILE_RECORDING, NULL}, &snake->game.recording);
    }
}

void game_save(Snake *snake) {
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

void game_leave(Snake *snake) {
    game_save(snake);
    /* After Play again, a game that never began does not replace the recording of the last. */
    if (game_is_in_progress(snake) || !snake->has_recorded) {
        save_recording(snake);
    }
}

static void put_game_away(Snake *snake) {
    save_recording(snake);
    if (!snake->launch.is_autopilot) {
        save_game_as_over(&snake->saver, &snake->game.recording);
        save_replay(&snake->saver, LAST_REPLAY, &snake->game.recording);
    }
}

void game_start_new(Snake *snake) {
    if (game_is_in_progress(snake)) {
        put_game_away(snake);
    }
    deal(snake);
    screen_reset(snake, snake->launch.is_autopilot ? SCREEN_PLAYING : SCREEN_READY);
}

void game_follow_options(Snake *snake) {
    Rules rules = game_next_rules(snake);
    if (snake->game.model.frame == 0 && !rules_equal(&rules, &snake->game.model.rules)) {
        deal(snake);
    }
}

void game_resume(Snake *snake) {
    if (snake_screen(snake) == SCREEN_READY) {
        screen_replace(snake, SCREEN_PLAYING);
    }
}

void game_pause(Snake *snake) {
    if (snake_screen(snake) == SCREEN_PLAYING) {
        screen_replace(snake, SCREEN_READY);
        if (!snake->playback.is_active) {
            game_save(snake);
        }
    }
}

void game_steer(Snake *snake, Direction key) {
    game_resume(snake);
    if (!snake->launch.is_autopilot && !snake->playback.is_active) {
        snake_model_steer(&snake->game.model, key);
    }
}

static void enter_score(Snake *snake) {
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

void game_advance(Snake *snake, int64_t elapsed) {
    Game *game = &snake->game;
    if (!snake_model_advance(&game->model, elapsed, INT32_MAX)) {
        game_pause(snake);
    } else if (game->model.state != STATE_PLAYING) {
        /* Without a fly there is no score to speak of, even where length alone gives points. */
        if (!snake->launch.is_autopilot && game->model.eaten > 0) {
            enter_score(snake);
        }
        put_game_away(snake);
        screen_replace(snake, SCREEN_ENDING);
    } else if (game->model.frame - game->saved_frame >= FRAMES_BETWEEN_SAVES &&
               snake->saver.jobs_waiting == 0) {
        game_save(snake);
    }
}
