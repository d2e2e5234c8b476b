#include "controller/session.h"

#include "controller/keeping.h"
#include "controller/screens/all_screens.h"

static void show(Session *session, Game *game, bool is_fresh) {
    session->game = game;
    session->parts.viewer.show(session->parts.viewer.context, game, is_fresh);
}

/* The one way out of a game. */
static void leave_game(Session *session, Game *game, GameStatus status) {
    keeping_part_with(game, status, session->parts.store, session->parts.host);
}

/* The one way into a game. */
static void enter_game(Session *session, GamePlan plan) {
    Game *game = plan.kind == GAME_REPLAY ? &session->replay : &session->own;
    /* The rounds of a match share an identity, and so the match is not left for its next round. */
    leave_game(session, game, game_id_equals(&game->id, &plan.id) ? GAME_SET_DOWN : GAME_LEFT);
    plan.driver = host_traits(session->parts.host).driver;
    game_start(game, &plan);
    keeping_take_up(game, session->parts.store, session->parts.host);
    show(session, game, true);
}

static const GameScreens *game_screens(const Session *session) {
    return &GAME_SCREENS[session->game->kind];
}

static bool is_round(const Session *session) {
    return session->game->kind != GAME_REPLAY && rules_are_for_round(&session->game->model.rules);
}

static const ScreenType *result_screen(const Session *session) {
    return is_round(session) ? &ROUND_RESULT_SCREEN : game_screens(session)->result;
}

bool session_is_on(const Session *session, const ScreenType *screen) {
    return stack_shows(session->parts.screens, screen);
}

static void go_to(Session *session, const ScreenType *screen) {
    stack_replace(session->parts.screens, screen);
}

bool session_is_running(const Session *session) {
    return session_is_on(session, game_screens(session)->running);
}

void session_pause(Session *session) {
    if (session_is_running(session) || session_is_on(session, game_screens(session)->resuming)) {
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
    if (session->game->model.frame > 0 || is_round(session)) {
        go_to(session, game_screens(session)->resuming);
    } else {
        session_run(session);
    }
}

bool session_wake_for(Session *session, int seat) {
    Game *game = session->game;
    bool is_person = seat == PLAYER_ONE ? game->kind == GAME_PLAYED : game_has_two_players(game);
    bool needs_count_in =
        game_has_two_players(game) || (is_round(session) && game->model.frame == 0);
    if (session_is_running(session) || !needs_count_in || game->kind != GAME_PLAYED) {
        session_run(session);
        return is_person;
    }
    /* Nobody may be caught unready by another's key. Of the keys meanwhile, the last counts. */
    if (!session_is_on(session, &COUNT_IN_SCREEN)) {
        session_resume(session);
    }
    snake_model_cancel_turns(&game->model, seat);
    return is_person;
}

void session_advance(Session *session, int64_t elapsed) {
    bool has_stalled = !game_advance(session->game, elapsed);
    if (has_stalled) {
        session_pause(session);
    } else if (game_is_over(session->game)) {
        bool has_more_rounds = replay_is_unfinished(&session->game->recording);
        leave_game(session, session->game, has_more_rounds ? GAME_SET_DOWN : GAME_OVER);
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

void session_note_seek(Session *session, bool pauses) {
    bool stops = pauses || game_is_over(session->game) || !session_is_running(session);
    if (stops && !session_is_on(session, &REPLAY_PAUSED_SCREEN)) {
        go_to(session, &REPLAY_PAUSED_SCREEN);
    }
}

void session_show_result(Session *session) {
    bool celebrates = session_is_on(session, &ENDING_SCREEN) && game_is_triumph(session->game);
    go_to(session, celebrates ? &CELEBRATION_SCREEN : result_screen(session));
}

static void enter_next_game(Session *session, const Game *last) {
    const SessionParts *parts = &session->parts;
    enter_game(session, planner_next(&session->planner, parts->options, last, parts->notices));
}

static void start_next_game(Session *session, const Game *last) {
    enter_next_game(session, last);
    stack_reset(session->parts.screens, game_screens(session)->first);
}

void session_play(Session *session, Wish wish) {
    planner_want(&session->planner, wish);
    start_next_game(session, NULL);
}

void session_play_again(Session *session) {
    if (session->game == &session->replay) {
        game_seek(session->game, 0);
        snake_model_forget_observers(&session->game->model);
        show(session, session->game, true);
        go_to(session, game_screens(session)->first);
        return;
    }
    bool follows_round = is_round(session) && game_is_over(session->game);
    start_next_game(session, session->game);
    if (follows_round && is_round(session)) {
        session_resume(session);
    }
}

bool session_has_rules_waiting(const Session *session) {
    Rules next;
    planner_next_rules(&session->planner, session->parts.options, &next, &(Problem){0});
    return !rules_equal(&next, &session->own.model.rules);
}

void session_follow_rules(Session *session) {
    if (session->game == &session->own && session->own.model.frame == 0 &&
        !replay_is_worth_keeping(&session->own.recording) && session_has_rules_waiting(session)) {
        enter_next_game(session, NULL);
    }
}

void session_follow_choice(Session *session, OptionId option) {
    planner_follow_choice(&session->planner, option);
    session_follow_rules(session);
}

bool session_follow_date(Session *session) {
    bool is_outdated = session_is_on(session, &READY_SCREEN) &&
                       planner_is_outdated(&session->planner, &session->own);
    if (is_outdated) {
        enter_next_game(session, NULL);
    }
    return is_outdated;
}

void session_race(Session *session) {
    const Replay *shown = &session->game->recording;
    const Ghost *ghost = session->own.ghost;
    bool is_friends = ghost != NULL && ghost->is_challenge &&
                      shown->seed == ghost->recording.seed &&
                      shown->outcome.frames == ghost->recording.outcome.frames &&
                      shown->outcome.score == ghost->recording.outcome.score;
    session_play(session, (Wish){.ghost = shown, .is_challenge = is_friends});
}

void session_play_next(Session *session) {
    start_next_game(session, NULL);
}

void session_go_on_with(Session *session, GamePlan plan) {
    enter_game(session, plan);
    stack_reset(session->parts.screens,
                game_is_over(session->game) ? result_screen(session) : &READY_SCREEN);
}

void session_show_replay(Session *session, Loader *loader) {
    ScreenStack *screens = session->parts.screens;
    bool is_watching = session->game == &session->replay;
    enter_game(session, (GamePlan){GAME_REPLAY, .past = loader});
    if (is_watching) {
        stack_close_above(screens, session->replay_depth);
        stack_replace(screens, game_screens(session)->first);
    } else {
        stack_push(screens, game_screens(session)->first);
        session->replay_depth = stack_depth(screens);
    }
}

void session_show_bare_board(Session *session, const Replay *replay) {
    game_start(&session->replay,
               &(GamePlan){GAME_REPLAY, .rules = replay->rules, .seed = replay->seed});
    show(session, &session->replay, true);
    stack_reset(session->parts.screens, &LOADING_SCREEN);
    session->replay_depth = 1;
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

void session_expect_challenge(Session *session, const Replay *challenge) {
    planner_want(&session->planner, (Wish){.ghost = challenge, .is_challenge = true});
}

void session_close(Session *session) {
    session_pause(session);
    store_retry(session->parts.store);
    if (session->own.model.rules.maze.width > 0) { /* or else it never began */
        leave_game(session, &session->own, GAME_SET_DOWN);
    }
}

void session_free(Session *session) {
    loader_free(session->loader);
    planner_free(&session->planner);
    game_free(&session->own);
    game_free(&session->replay);
}
