#include "controller/change_game.h"

#include "controller/screens/all_screens.h"
#include "formats/replay_text.h"
#include "storage/maze_names.h"

#include <stdio.h>

/* ---- New games ---- */

static Planning planning_of(const Snake *snake) {
    return (Planning){&snake->preferences.in_force, &snake->launch, host_date(snake->host, false),
                      host_date(snake->host, true)};
}

/* `last` is the game that is being played again, or NULL. */
static void start(Snake *snake, GameRequest request, const Game *last) {
    Planning planning = planning_of(snake);
    planning.last = last;
    planning.sink = notices_sink(&snake->notices);
    GamePlan plan = next_game_plan(request, &planning, snake->host);
    snake_start(snake, &plan);
}

static void close_all_screens(Snake *snake) {
    stack_reset(&snake->screens, screen_for_game(snake->game));
    loader_free(snake->loader);
    snake->loader = NULL;
}

/* The autopilot needs no key to start. */
static void play(Snake *snake, GameRequest request, const Game *last) {
    start(snake, request, last);
    if (snake->game->steered_by == BY_AUTOPILOT) {
        game_resume(snake->game);
    }
    close_all_screens(snake);
}

void change_game_to_new(Snake *snake, GameRequest request) {
    snake->launch.has_seed = false;
    play(snake, request, NULL);
}

/* A saved game could not be resumed, so the player gets a new one of its kind. */
static void play_instead_of(Snake *snake, const SavedGame *saved) {
    play(snake, next_game_like_saved(saved), NULL);
}

void change_game_to_same(Snake *snake) {
    Game *game = snake->game;
    if (game->steered_by == BY_REPLAY) {
        game_seek(game, 0);
        game->phase = PHASE_RUNNING;
        snake_show(snake, game);
        return;
    }
    /* The next round of a match goes straight to its count-in. */
    bool follows_round = game->type->has_rounds;
    play(snake, next_game_like(game), game);
    if (follows_round) {
        game_resume(game);
    }
}

/* Racing the replay of a friend's ghost is still their challenge. Racing the player's own attempt
 * at it is not. */
void change_game_to_race(Snake *snake) {
    const Game *game = snake->game;
    bool is_friends = game->steered_by == BY_REPLAY && game->setup.is_challenge;
    GameSetup race = game_setup_of_race(game->setup, is_friends);
    race.answer = is_friends ? game->setup.answer : (Answer){0};
    change_game_to_new(snake, (GameRequest){race, &game->recording});
}

static GameRequest accept_challenge(Snake *snake, const Challenge *challenge) {
    GameRequest request = next_game_challenge(&challenge->game);
    request.setup.answer = challenge->notes.answer;
    maze_names_learn(&snake->store, &challenge->game.rules.maze, challenge->notes.maze_name);
    return request;
}

void change_game_to_challenge(Snake *snake, Span text) {
    Challenge challenge = {0};
    Problem problem;
    snake_pause(snake);
    if (challenge_read(text, &challenge, &problem)) {
        change_game_to_new(snake, accept_challenge(snake, &challenge));
    } else {
        problem_locate(&problem, "Cannot open the challenge");
        notices_add(&snake->notices, &problem);
    }
    replay_free(&challenge.game);
}

void change_game_to_trial(Snake *snake, const Maze *maze) {
    Options options = snake->preferences.in_force;
    options_choose_maze(&options, maze, "");
    Planning planning = planning_of(snake);
    planning.options = &options;
    GamePlan plan = next_game_plan((GameRequest){{GAME_TRIAL}}, &planning, snake->host);
    Game *trial = &snake->overlay;
    game_prepare(trial, &plan);
    snake_model_start(&trial->model, &plan.rules, plan.seed);
    snake_show(snake, trial);
    snake_rank(snake, false);
    trial->phase = PHASE_COUNT_IN;
    stack_push(&snake->screens, screen_for_game(trial));
    snake->overlay_depth = stack_depth(&snake->screens);
}

static GamePlan preview_next(const Snake *snake) {
    Planning planning = planning_of(snake);
    return next_game_preview(next_game_like(&snake->own), &planning);
}

bool change_game_has_new_rules(const Snake *snake) {
    GamePlan next = preview_next(snake);
    next.rules.swaps_starts = snake->own.model.rules.swaps_starts; /* not set by any option */
    return !rules_equal(&next.rules, &snake->own.model.rules);
}

static bool is_yet_to_begin(const Snake *snake) {
    return snake->game == &snake->own && snake->own.model.frame == 0 &&
           !replay_is_worth_keeping(&snake->own.recording);
}

void change_game_follow_options(Snake *snake) {
    if (is_yet_to_begin(snake) && change_game_has_new_rules(snake)) {
        Phase phase = snake->own.phase; /* the autopilot's game is running already */
        start(snake, next_game_like(&snake->own), NULL);
        snake->own.phase = phase;
    }
}

/* A dated game is recreated each day, because its id records the day on which it began. */
bool change_game_follow_date(Snake *snake) {
    const Game *game = &snake->own;
    int32_t date = game->setup.date;
    if (date == 0 || !is_yet_to_begin(snake) || !stack_shows(&snake->screens, &READY_SCREEN)) {
        return false;
    }
    if (preview_next(snake).setup.date != date ||
        !game_id_is_of_day(&game->id, host_date(snake->host, false))) {
        start(snake, next_game_like(game), NULL);
    }
    return game->setup.date != date;
}

/* ---- Recorded games ---- */

static void resume_loaded(Snake *snake, Loader *loader) {
    snake->launch.has_seed &= snake->launch.seed == loader->game.replay.seed;
    snake_restore(snake, loader);
    close_all_screens(snake);
}

/* A replay replaces any other replay, and otherwise opens over the current screen. */
static void watch_loaded(Snake *snake, Loader *loader) {
    if (snake->game == &snake->overlay) {
        stack_close_above(&snake->screens, snake->overlay_depth);
        stack_replace(&snake->screens, &REPLAY_SCREEN);
    } else {
        stack_push(&snake->screens, &REPLAY_SCREEN);
        snake->overlay_depth = stack_depth(&snake->screens);
    }
    game_watch(&snake->overlay, loader);
    snake_show(snake, &snake->overlay);
    snake_rank(snake, false);
}

static void refuse_replay(Snake *snake, const char *file_name, Problem *problem) {
    if (file_name[0] != '\0') {
        problem_locate(problem, "%s", file_name);
    }
    problem_locate(problem, "Cannot show the replay");
    notices_add(&snake->notices, problem);
}

static void refuse_loaded(Snake *snake, const Loader *loader, Problem *fault) {
    if (loader->purpose == LOAD_TO_RESUME) {
        saved_games_reject(&snake->store, &loader->game.id, fault);
        play_instead_of(snake, &loader->game);
    } else if (snake->game->phase == PHASE_LOADING) {
        snake->fault = *fault; /* the program was started only to show this replay */
    } else {
        refuse_replay(snake, loader->file_name, fault);
    }
}

static void close_loading_screen(Snake *snake) {
    int32_t depth = stack_depth_of(&snake->screens, &LOADING_SCREEN);
    if (depth > 0) {
        stack_close_above(&snake->screens, depth > 1 ? depth - 1 : 1);
    }
}

static void finish_loading(Snake *snake) {
    Loader *loader = snake->loader;
    Problem fault;
    snake->loader = NULL;
    close_loading_screen(snake);
    if (!loader_check(loader, &fault)) {
        refuse_loaded(snake, loader, &fault);
    } else if (loader->purpose == LOAD_TO_RESUME) {
        resume_loaded(snake, loader);
    } else if (loader->purpose == LOAD_TO_WATCH) {
        watch_loaded(snake, loader);
    } else {
        GameSetup race = game_setup_of_race(loader->game.setup, false);
        change_game_to_new(snake, (GameRequest){race, &loader->game.replay});
    }
    loader_free(loader);
}

/* At startup there is no game to show behind the loading screen, so this shows an empty board. */
static void show_empty_board(Snake *snake, const Replay *replay) {
    Game *game = &snake->overlay;
    game_prepare(game, &(GamePlan){BY_REPLAY});
    snake_model_start(&game->model, &replay->rules, replay->seed);
    game->phase = PHASE_LOADING;
    snake_show(snake, game);
    stack_reset(&snake->screens, &LOADING_SCREEN);
    snake->overlay_depth = 1;
}

/* Most games load at once, and need no loading screen. */
static void load(Snake *snake, Loader *loader) {
    if (snake->game == NULL) {
        show_empty_board(snake, &loader->game.replay);
    } else {
        change_game_stop_loading(snake);
        snake_pause(snake);
    }
    snake->loader = loader;
    if (loader_is_done(loader)) {
        finish_loading(snake);
    } else if (!stack_shows(&snake->screens, &LOADING_SCREEN)) {
        stack_push(&snake->screens, &LOADING_SCREEN);
    }
}

void change_game_load_on(Snake *snake, int64_t elapsed) {
    if (snake->loader != NULL) {
        loader_continue(snake->loader, elapsed);
        if (loader_is_done(snake->loader)) {
            finish_loading(snake);
        }
    }
}

void change_game_stop_loading(Snake *snake) {
    if (snake->loader == NULL) {
        return;
    }
    close_loading_screen(snake);
    if (snake->game->phase == PHASE_LOADING && snake->loader->purpose == LOAD_TO_RESUME) {
        play_instead_of(snake, &snake->loader->game);
    }
    loader_free(snake->loader);
    snake->loader = NULL;
}

void change_game_to_first(Snake *snake, const Challenge *challenge) {
    GameRequest request = {game_setup_of_launch(&snake->launch)};
    if (challenge != NULL) {
        request = accept_challenge(snake, challenge);
        snake->launch.has_seed = false;
    }
    Planning planning = planning_of(snake);
    SavedGame saved = {0};
    if (next_game_find_saved(&request, &planning, &snake->store, &saved)) {
        load(snake, loader_new(LOAD_TO_RESUME, saved));
    } else {
        play(snake, request, NULL);
        saved_game_free(&saved);
    }
}

static void add_notice(Snake *snake, const char *message) {
    Problem notice;
    problem_set(&notice, message, NO_ARGUMENTS);
    notices_add(&snake->notices, &notice);
}

/* Resumes a saved game, and returns whether it did. If `known` is not NULL, the saved game must be
 * further on than that. */
static bool resume_beyond(Snake *snake, const UnfinishedEntry *entry, const Replay *known) {
    SavedGame saved;
    bool is_resumed = saved_games_read(&snake->store, entry, &saved) &&
                      (known == NULL || replay_is_further(&saved.replay, known));
    if (is_resumed) {
        load(snake, loader_new(LOAD_TO_RESUME, saved));
    } else {
        saved_game_free(&saved);
    }
    return is_resumed;
}

void change_game_to_saved(Snake *snake, const UnfinishedEntry *entry) {
    if (!resume_beyond(snake, entry, NULL)) {
        add_notice(snake, N_("That game has ended somewhere else."));
        game_lists_load_offered(&snake->lists, &snake->store, &snake->own.id);
    }
}

bool change_game_catch_up(Snake *snake) {
    const Game *game = snake->game;
    bool is_waiting = game->phase == PHASE_WAITING || game->phase == PHASE_RESULT;
    if (!game_is_players_own(game) || !is_waiting || !game->has_waited ||
        !replay_is_unfinished(&game->recording) || snake->loader != NULL) {
        return false;
    }
    UnfinishedList list = saved_games_list(&snake->store);
    const UnfinishedEntry *entry = unfinished_find(&list, &game->id);
    if (entry != NULL && resume_beyond(snake, entry, &game->recording)) {
        add_notice(snake, N_("This game went further somewhere else, so it goes on from there."));
        return true;
    }
    bool has_ended = unfinished_has_ended(&list, &game->id, replay_points(&game->recording));
    if (has_ended) {
        play(snake, next_game_like(game), NULL);
        add_notice(snake, N_("Your game has ended somewhere else, so here is a new one."));
    }
    return has_ended;
}

void change_game_refresh(Snake *snake) {
    if (change_game_catch_up(snake)) {
        return;
    }
    if (snake->game->phase == PHASE_WAITING) {
        snake_rank(snake, false);
    } else {
        bests_load(&snake->bests, &snake->store);
    }
}

void change_game_to_replay(Snake *snake, const Replay *replay, GameSetup setup, int32_t frame) {
    Loader *loader = loader_new(LOAD_TO_WATCH, (SavedGame){.setup = setup, replay_copy(replay)});
    loader->first_frame = frame;
    load(snake, loader);
}

/* Takes ownership of a replay that has no setup, and works the setup out from its rules and
 * seed. */
static void load_replay(Snake *snake, LoadPurpose purpose, Replay replay, const char *file_name) {
    Loader *loader =
        loader_new(purpose, (SavedGame){.setup = game_setup_recognise(&replay), replay});
    snprintf(loader->file_name, sizeof loader->file_name, "%s", file_name);
    load(snake, loader);
}

void change_game_to_replay_file(Snake *snake, const char *name, Span contents) {
    Replay replay = {0};
    Problem problem;
    if (contents.length <= REPLAY_FILE_LIMIT
            ? replay_text_parse(contents, &replay, &problem)
            : stored_file_refuse_size(REPLAY_FILE_LIMIT, &problem)) {
        load_replay(snake, LOAD_TO_WATCH, replay, name);
    } else {
        refuse_replay(snake, name, &problem);
    }
}

void change_game_to_score(Snake *snake, const Score *score, LoadPurpose purpose) {
    Replay replay = {0};
    Problem problem;
    if (saved_games_read_score(&snake->store, score, &replay, &problem) == READ_DONE) {
        load_replay(snake, purpose, replay, "");
    } else {
        refuse_replay(snake, "", &problem);
    }
}

/* Closes the screens above that depth, with any replay, trial or loading that they show. */
static void close_above(Snake *snake, int32_t depth) {
    if (stack_depth_of(&snake->screens, &LOADING_SCREEN) > depth) {
        change_game_stop_loading(snake);
    }
    if (snake->game == &snake->overlay && snake->overlay_depth > depth) {
        snake_show(snake, &snake->own);
    }
    stack_close_above(&snake->screens, depth);
}

void change_game_open_once(Snake *snake, const ScreenType *screen) {
    if (snake->own.type == NULL) {
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}}); /* the player has no game yet */
    } else if (snake->game == &snake->overlay) {
        close_above(snake, snake->overlay_depth - 1);
    }
    int32_t depth = stack_depth_of(&snake->screens, screen);
    if (depth > 0) {
        close_above(snake, depth - 1);
    }
    stack_push(&snake->screens, screen);
}

void change_game_close_overlay(Snake *snake) {
    snake_show(snake, &snake->own);
    stack_pop(&snake->screens);
    change_game_refresh(snake); /* another tab may have played while the replay was shown */
}
