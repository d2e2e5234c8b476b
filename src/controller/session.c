#include "controller/session.h"

#include "controller/keeping.h"
#include "controller/screens/all_screens.h"
#include "controller/sharing.h"
#include "formats/challenge_code.h"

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
    /* The rounds of a match share an identity, and so the match is not left for its next round. */
    leave_game(session, game, game_id_equals(&game->id, &plan.id) ? GAME_SET_DOWN : GAME_LEFT);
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

static bool is_round(const Session *session) {
    return session->game->kind != GAME_REPLAY && rules_are_for_round(&session->game->model.rules);
}

static const ScreenType *result_screen(const Session *session) {
    return is_round(session) ? &ROUND_RESULT_SCREEN : game_screens(session)->result;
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
    if (session->game->model.frame > 0 || is_round(session)) {
        go_to(session, game_screens(session)->resuming);
    } else {
        session_run(session);
    }
}

bool session_wake_for(Session *session, Seat seat) {
    Game *game = session->game;
    bool is_person = seat == SEAT_FIRST ? game->kind == GAME_PLAYED : game_has_two_players(game);
    bool needs_count_in =
        game_has_two_players(game) || (is_round(session) && game->model.frame == 0);
    if (session_is_running(session) || !needs_count_in || game->kind != GAME_PLAYED) {
        session_run(session);
        return is_person;
    }
    /* Nobody may be caught unready by another's key. Of the keys meanwhile, the last counts. */
    if (!is_on(session, &COUNT_IN_SCREEN)) {
        session_resume(session);
    }
    seat_cancel_turns(&game->model, seat);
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
    if (stops && !is_on(session, &REPLAY_PAUSED_SCREEN)) {
        go_to(session, &REPLAY_PAUSED_SCREEN);
    }
}

void session_show_result(Session *session) {
    bool celebrates = is_on(session, &ENDING_SCREEN) && game_is_triumph(session->game);
    go_to(session, celebrates ? &CELEBRATION_SCREEN : result_screen(session));
}

static void enter_next_game(Session *session, const Game *last) {
    const SessionParts *parts = &session->parts;
    enter_game(session, planner_next(&session->planner, parts->options, last, parts->notices),
               NULL);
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
        session_watch(session, &session->replay.recording);
        return;
    }
    bool follows_round = is_round(session) && game_is_over(session->game);
    start_next_game(session, session->game);
    if (follows_round && is_round(session)) {
        session_resume(session);
    }
}

void session_take_up(Session *session, const SavedGame *saved) {
    Problem fault;
    if (enter_game(session, planner_follow_game(&session->planner, saved), &fault)) {
        stack_reset(session->parts.screens,
                    game_is_over(session->game) ? result_screen(session) : &READY_SCREEN);
    } else {
        store_reject_game(session->parts.store, &saved->id, &fault);
        start_next_game(session, NULL);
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
    bool is_outdated =
        is_on(session, &READY_SCREEN) && planner_is_outdated(&session->planner, &session->own);
    if (is_outdated) {
        enter_next_game(session, NULL);
    }
    return is_outdated;
}

void session_watch(Session *session, const Replay *replay) {
    bool is_watching = session->game == &session->replay;
    if (session->game == &session->own) {
        session_pause(session);
    } else if (is_watching && is_on(session, &HELP_SCREEN)) {
        stack_pop(session->parts.screens); /* or the old replay's screen would outlive it */
    }
    enter_game(session, (GamePlan){GAME_REPLAY, .past = replay}, NULL);
    (is_watching ? stack_replace : stack_push)(session->parts.screens,
                                               game_screens(session)->first);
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

static void complain(Session *session, const char *what, Problem *problem) {
    problem_locate(problem, "%s", what);
    session->parts.notices.report(session->parts.notices.context, problem);
}

void session_open_score(Session *session, const Score *score, bool races) {
    Replay replay = {0};
    Problem problem;
    if (!store_load_replay(session->parts.store, score, &replay, &problem) ||
        !replay_verify(&replay, &problem)) {
        complain(session, "Cannot show the replay", &problem);
    } else if (races) {
        session_play(session, (Wish){.ghost = &replay});
    } else {
        session_watch(session, &replay);
    }
    replay_free(&replay);
}

void session_open_challenge(Session *session, Span text) {
    Replay challenge = {0};
    Problem problem;
    session_pause(session);
    if (challenge_code_read(text, &challenge, &problem)) {
        session_play(session, (Wish){.ghost = &challenge, .is_challenge = true});
    } else {
        complain(session, "Cannot open the challenge", &problem);
    }
    replay_free(&challenge);
}

void session_watch_file(Session *session, Span contents) {
    Replay replay = {0};
    Problem problem;
    if (sharing_read_replay(contents, &replay, &problem) && replay_verify(&replay, &problem)) {
        session_watch(session, &replay);
    } else {
        complain(session, "Cannot show the replay", &problem);
    }
    replay_free(&replay);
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

void session_begin(Session *session) {
    SavedGame saved = {0};
    bool has_saved_game = planner_find_saved(&session->planner, session->parts.store, &saved);
    if (has_saved_game) {
        session_take_up(session, &saved);
    } else {
        start_next_game(session, NULL);
    }
    replay_free(&saved.replay);
}

void session_close(Session *session) {
    session_pause(session);
    store_retry(session->parts.store);
    leave_game(session, &session->own, GAME_SET_DOWN);
}

void session_free(Session *session) {
    planner_free(&session->planner);
    game_free(&session->own);
    game_free(&session->replay);
}
