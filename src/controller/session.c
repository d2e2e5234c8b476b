#include "controller/session.h"

#include "controller/keeping.h"
#include "controller/screens/all_screens.h"
#include "controller/sharing.h"

static void show(Session *session, Game *game, bool is_fresh) {
    session->game = game;
    session->parts.viewer.show(session->parts.viewer.context, game, is_fresh);
}

/* The one way out of a game. */
static void leave_game(Session *session, Game *game, GameStatus status) {
    keeping_part_with(game, status, session->parts.store, session->parts.host);
}

/* The one way into a game. Fails only if a saved game does not play out as recorded. */
static bool enter_game(Session *session, GamePlan plan, Problem *problem) {
    Game *game = plan.kind == GAME_REPLAY ? &session->replay : &session->own;
    leave_game(session, game, GAME_LEFT);
    plan.driver = host_traits(session->parts.host).driver;
    bool has_started = game_start(game, &plan, problem);
    if (has_started) {
        keeping_take_up(game, session->parts.store, session->parts.host);
        show(session, game, true);
    }
    return has_started;
}

static const GameScreens *game_screens(const Session *session) {
    return &GAME_SCREENS[session->game->kind];
}

static bool is_on(const Session *session, const ScreenType *screen) {
    return stack_shows(session->parts.screens, screen);
}

static void go_to(Session *session, const ScreenType *screen) {
    stack_replace(session->parts.screens, screen);
}

bool session_is_running(const Session *session) {
    return is_on(session, game_screens(session)->running);
}

void session_pause(Session *session) {
    if (session_is_running(session) || is_on(session, game_screens(session)->resuming)) {
        go_to(session, game_screens(session)->waiting);
        game_cancel_turns(session->game);
        keeping_save(session->game, session->parts.store, session->parts.host);
    }
}

void session_run(Session *session) {
    if (!session_is_running(session)) {
        go_to(session, game_screens(session)->running);
    }
}

void session_resume(Session *session) {
    if (session->game->model.frame > 0) {
        go_to(session, game_screens(session)->resuming);
    } else {
        session_run(session);
    }
}

void session_advance(Session *session, int64_t elapsed) {
    bool has_stalled = !game_advance(session->game, elapsed);
    if (has_stalled) {
        session_pause(session);
    } else if (game_is_over(session->game)) {
        leave_game(session, session->game, GAME_OVER);
        go_to(session, &ENDING_SCREEN);
    } else {
        keeping_autosave(session->game, session->parts.store, session->parts.host);
    }
}

void session_retire(Session *session) {
    snake_model_retire(&session->own.model);
    leave_game(session, &session->own, GAME_OVER);
    stack_reset(session->parts.screens, &ENDING_SCREEN);
}

void session_show_result(Session *session) {
    bool celebrates = is_on(session, &ENDING_SCREEN) && game_is_triumph(session->game);
    go_to(session, celebrates ? &CELEBRATION_SCREEN : game_screens(session)->result);
}

static void enter_next_game(Session *session) {
    enter_game(session, planner_next(&session->planner, session->parts.options), NULL);
}

static void start_next_game(Session *session) {
    enter_next_game(session);
    stack_reset(session->parts.screens, game_screens(session)->first);
}

void session_play(Session *session, Occasion occasion) {
    planner_want(&session->planner, occasion);
    start_next_game(session);
}

void session_play_again(Session *session) {
    if (session->game == &session->replay) {
        session_watch(session, &session->replay.recording);
    } else {
        start_next_game(session);
    }
}

void session_take_up(Session *session, const SavedGame *saved) {
    Problem fault;
    planner_follow_game(&session->planner, &saved->replay);
    bool has_started =
        enter_game(session, (GamePlan){GAME_PLAYED, saved->id, .past = &saved->replay}, &fault);
    if (has_started) {
        stack_reset(session->parts.screens, game_screens(session)->first);
    } else {
        store_reject_game(session->parts.store, &saved->id, &fault);
        start_next_game(session);
    }
}

bool session_has_rules_waiting(const Session *session) {
    Rules next = planner_next_rules(&session->planner, session->parts.options);
    return !rules_equal(&next, &session->own.model.rules);
}

void session_follow_choice(Session *session, OptionId option) {
    planner_follow_choice(&session->planner, option);
    if (session->own.model.frame == 0 && session_has_rules_waiting(session)) {
        enter_next_game(session);
    }
}

void session_follow_date(Session *session) {
    if (is_on(session, &READY_SCREEN) && planner_is_outdated(&session->planner, &session->own)) {
        enter_next_game(session);
    }
}

void session_watch(Session *session, const Replay *replay) {
    bool is_watching = session->game == &session->replay;
    if (session->game == &session->own) {
        session_pause(session);
    }
    enter_game(session, (GamePlan){GAME_REPLAY, .past = replay}, NULL);
    (is_watching ? stack_replace : stack_push)(session->parts.screens,
                                               game_screens(session)->first);
}

/* Takes over a replay that was read, or the problem of one that was not. */
static void watch_if_true(Session *session, bool is_read, Replay *replay, Problem *problem) {
    if (is_read && replay_verify(replay, problem)) {
        session_watch(session, replay);
    } else {
        problem_locate(problem, "Cannot show the replay");
        session->parts.notices.report(session->parts.notices.context, problem);
    }
    replay_free(replay);
}

void session_watch_score(Session *session, const Score *score) {
    Replay replay = {0};
    Problem problem;
    bool is_read = store_load_replay(session->parts.store, score, &replay, &problem);
    watch_if_true(session, is_read, &replay, &problem);
}

void session_watch_file(Session *session, Span contents) {
    Replay replay = {0};
    Problem problem;
    bool is_read = sharing_read_replay(contents, &replay, &problem);
    watch_if_true(session, is_read, &replay, &problem);
}

void session_close_replay(Session *session) {
    leave_game(session, &session->replay, GAME_LEFT);
    show(session, &session->own, false);
    stack_pop(session->parts.screens);
}

bool session_open(Session *session, SessionParts parts, const Launch *launch, Problem *problem) {
    session->parts = parts;
    store_load_scores(parts.store);
    store_load_progress(parts.store);
    return planner_start(&session->planner, parts.host, launch, store_progress(parts.store),
                         problem);
}

void session_begin(Session *session) {
    SavedGame saved = {0};
    bool has_saved_game = planner_find_saved(&session->planner, session->parts.store, &saved);
    if (has_saved_game) {
        session_take_up(session, &saved);
    } else {
        start_next_game(session);
    }
    replay_free(&saved.replay);
}

void session_close(Session *session) {
    session_pause(session);
    store_retry(session->parts.store);
    leave_game(session, &session->own, GAME_SET_DOWN);
}

void session_free(Session *session) {
    game_free(&session->own);
    game_free(&session->replay);
}
