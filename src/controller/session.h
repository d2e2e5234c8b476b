/* The games of one run: which is on show, and how it moves from screen to screen. Every game comes
 * in one way and goes out one way, whoever steers it. */
#ifndef SNAKE_CONTROLLER_SESSION_H
#define SNAKE_CONTROLLER_SESSION_H

#include "controller/planner.h"
#include "controller/screens/stack.h"

/* Is told when another game comes on show. One that `is_fresh` has just been started. */
typedef struct {
    void (*show)(void *context, Game *game, bool is_fresh);
    void *context;
} GameViewer;

/* The parts that a session works with. They outlive it. */
typedef struct {
    Host *host;
    Store *store;
    ScreenStack *screens;
    const Options *options;
    ProblemSink notices;
    GameViewer viewer;
} SessionParts;

/* Others read the games. It starts as all zeroes, and is too large for the stack. */
typedef struct {
    Game own;    /* the player's */
    Game replay; /* another, so that the player's waits untouched while a replay is shown */
    Game *game;  /* whichever of the two is on show */
    int32_t replay_depth; /* of the replay's screen, while it is on show */
    Loader *loader;       /* of the game that is to come on show, or NULL */
    bool has_failed;      /* to load the replay that was all it had to show */
    Problem fault;
    Planner planner;
    SessionParts parts;
} Session;

/* Readies a session, with no game yet. If the launch cannot be had it fails, but is usable. */
bool session_open(Session *session, SessionParts parts, const Launch *launch, Problem *problem);

/* Makes the run's first game race a friend's game, unless a reload has another to go back to. */
void session_expect_challenge(Session *session, const Replay *challenge);

/* Sets the player's game down, for the next run to go on with. */
void session_close(Session *session);

/* Releases the games. */
void session_free(Session *session);

/* ---- The game on show ---- */

/* Whether that screen is on top. */
bool session_is_on(const Session *session, const ScreenType *screen);

/* Whether it is on the screen on which it moves. */
bool session_is_running(const Session *session);

/* Stops it and saves it, if it is running or about to. */
void session_pause(Session *session);

/* Sets it going, after a count-in if the player needs one. */
void session_resume(Session *session);

/* Sets it going at once. */
void session_run(Session *session);

/* Sets it going because a seat wants to steer. Returns whether a person has that seat. */
bool session_wake_for(Session *session, int seat);

/* Lets time pass for it. A stall pauses it. */
void session_advance(Session *session, int64_t elapsed);

/* Ends one that only the player can end. */
void session_retire(Session *session);

/* Stops a replay that has been moved, if it is at its end or `pauses`. */
void session_note_seek(Session *session, bool pauses);

/* Moves on from its ending. */
void session_show_result(Session *session);

/* ---- Other games ---- */

/* Starts a game as wished. */
void session_play(Session *session, Wish wish);

/* Starts another game like the last, the next round, or a replay over again. */
void session_play_again(Session *session);

/* Gives a game that has not begun the rules that a new one would have. */
void session_follow_rules(Session *session);

/* Takes note that the player has changed a rule, and does the same. */
void session_follow_choice(Session *session, OptionId option);

/* Whether the next game's rules differ from those of the player's game. */
bool session_has_rules_waiting(const Session *session);

/* Replaces a day's game that has not begun, once its day has gone by. Returns whether it did. */
bool session_follow_date(Session *session);

/* Races the game on show. If that is the friend's game of a challenge, it stays a challenge. */
void session_race(Session *session);

/* Starts a new game, as last wished. */
void session_play_next(Session *session);

/* Shows a saved game whose plan has it loaded. */
void session_go_on_with(Session *session, GamePlan plan);

/* Shows a replay that is loaded, in place of any other. */
void session_show_replay(Session *session, Loader *loader);

/* Shows a replay's board under the loading screen, while a run has no game yet. */
void session_show_bare_board(Session *session, const Replay *replay);

/* Goes back from a replay to the player's game. */
void session_close_replay(Session *session);

#endif
