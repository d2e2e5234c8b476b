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
    Planner planner;
    SessionParts parts;
} Session;

/* Readies a session, with no game yet. If the launch cannot be had it fails, but is usable. */
bool session_open(Session *session, SessionParts parts, const Launch *launch, Problem *problem);

/* Shows the game to go on with, or a new one. */
void session_begin(Session *session);

/* Sets the player's game down, for the next run to go on with. */
void session_close(Session *session);

/* Releases the games. */
void session_free(Session *session);

/* ---- The game on show ---- */

/* Whether it is on the screen on which it moves. */
bool session_is_running(const Session *session);

/* Stops it and saves it, if it is running or about to. */
void session_pause(Session *session);

/* Sets it going, after a count-in if the player needs one. */
void session_resume(Session *session);

/* Sets it going at once. */
void session_run(Session *session);

/* Lets time pass for it. A stall pauses it. */
void session_advance(Session *session, int64_t elapsed);

/* Ends one that only the player can end. */
void session_retire(Session *session);

/* Moves on from its ending. */
void session_show_result(Session *session);

/* ---- Other games ---- */

/* Starts a game of this occasion, or with none one under the options. */
void session_play(Session *session, Occasion occasion);

/* Starts another game like the last, or a replay over again. */
void session_play_again(Session *session);

/* Goes on with a saved game. One that does not play out as recorded is set aside. */
void session_take_up(Session *session, const SavedGame *saved);

/* Takes note that a rule was changed. A game that has not begun takes it at once. */
void session_follow_choice(Session *session, OptionId option);

/* Whether the next game's rules differ from those of the player's game. */
bool session_has_rules_waiting(const Session *session);

/* Replaces a day's game that has not begun, once its day has gone by. */
void session_follow_date(Session *session);

/* Shows a replay that has been verified. */
void session_watch(Session *session, const Replay *replay);

/* Shows the replay of a best score, or says what is wrong with it. */
void session_watch_score(Session *session, const Score *score);

/* Shows a replay file, or says what is wrong with it. */
void session_watch_file(Session *session, Span contents);

/* Goes back from a replay to the player's game. */
void session_close_replay(Session *session);

#endif
