#include "controller/opening.h"

#include "controller/screens/all_screens.h"
#include "controller/sharing.h"
#include "formats/challenge_code.h"

static void complain(Session *session, const char *what, Problem *problem) {
    problem_locate(problem, "%s", what);
    problem_report(session->parts.notices, problem);
}

static void go_on_with(Session *session, Loader *loader, const Problem *fault) {
    GamePlan plan =
        planner_follow_game(&session->planner, &(SavedGame){loader->id, loader->replay});
    if (fault != NULL) {
        store_reject_game(session->parts.store, &loader->id, fault);
        session_play_next(session);
        return;
    }
    plan.past = loader;
    session_go_on_with(session, plan);
}

static void finish_loading(Session *session) {
    Loader *loader = session->loader;
    bool is_true = loader_check(loader, &session->fault);
    if (stack_depth(session->parts.screens) > 1 && session_is_on(session, &LOADING_SCREEN)) {
        stack_pop(session->parts.screens);
    }
    if (loader->purpose == LOAD_TO_GO_ON) {
        go_on_with(session, loader, is_true ? NULL : &session->fault);
    } else if (!is_true && session_is_on(session, &LOADING_SCREEN)) {
        session->has_failed = true;
        return;
    } else if (!is_true) {
        complain(session, "Cannot show the replay", &session->fault);
    } else if (loader->purpose == LOAD_TO_RACE) {
        session_play(session, (Wish){.ghost = &loader->replay});
    } else {
        session_show_replay(session, loader);
    }
    loader_free(loader);
    session->loader = NULL;
}

/* As a run begins there is no game yet for the screen to lie over, so it gets the bare board. */
static void show_loading(Session *session, const Replay *replay) {
    if (session->game == NULL) {
        session_show_bare_board(session, replay);
    } else if (!session_is_on(session, &LOADING_SCREEN)) {
        stack_push(session->parts.screens, &LOADING_SCREEN);
    }
}

/* Every recorded game comes on show this way. Most are quick, and need no screen. */
static void load(Session *session, Loader *loader) {
    if (session->game != NULL) {
        opening_stop(session);
        session_pause(session);
    }
    session->loader = loader;
    if (!loader_is_done(loader) || (session->game == NULL && loader->purpose == LOAD_TO_WATCH)) {
        show_loading(session, &loader->replay);
    }
    if (loader_is_done(loader)) {
        finish_loading(session);
    }
}

void opening_go_on(Session *session, int64_t elapsed) {
    if (!session->has_failed) {
        loader_go_on(session->loader, elapsed);
        if (loader_is_done(session->loader)) {
            finish_loading(session);
        }
    }
}

void opening_stop(Session *session) {
    ScreenStack *screens = session->parts.screens;
    if (session->loader == NULL) {
        return;
    }
    int32_t depth = stack_depth_of(screens, &LOADING_SCREEN);
    if (depth > 1) {
        stack_close_above(screens, depth - 1);
    } else if (depth == 1 && session->loader->purpose == LOAD_TO_GO_ON) {
        session_play_next(session);
    }
    loader_free(session->loader);
    session->loader = NULL;
}

void opening_saved_game(Session *session, const SavedGame *saved) {
    Loader *loader = loader_new(LOAD_TO_GO_ON, &saved->replay);
    loader->id = saved->id;
    load(session, loader);
}

void opening_replay(Session *session, const Replay *replay, int32_t frame) {
    Loader *loader = loader_new(LOAD_TO_WATCH, replay);
    loader->first_frame = frame;
    load(session, loader);
}

void opening_score(Session *session, const Score *score, bool races) {
    Replay replay = {0};
    Problem problem;
    if (!store_load_replay(session->parts.store, score, &replay, &problem)) {
        complain(session, "Cannot show the replay", &problem);
    } else {
        load(session, loader_new(races ? LOAD_TO_RACE : LOAD_TO_WATCH, &replay));
    }
    replay_free(&replay);
}

void opening_challenge(Session *session, Span text) {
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

void opening_replay_file(Session *session, Span contents) {
    Replay replay = {0};
    Problem problem;
    if (sharing_read_replay(contents, &replay, &problem)) {
        opening_replay(session, &replay, 0);
    } else {
        complain(session, "Cannot show the replay", &problem);
    }
    replay_free(&replay);
}

void opening_first_game(Session *session) {
    SavedGame saved = {0};
    bool has_saved_game = planner_find_saved(&session->planner, session->parts.store, &saved);
    if (has_saved_game) {
        opening_saved_game(session, &saved);
    } else {
        session_play_next(session);
    }
    replay_free(&saved.replay);
}
