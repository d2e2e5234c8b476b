/* A GameSetup says what kind a game is, and which game of that kind, such as garden 3. A game keeps
 * its setup from start to finish, and is saved with it. controller/games/game_type.h says how each
 * kind behaves. */
#ifndef SNAKE_RECORDS_GAME_SETUP_H
#define SNAKE_RECORDS_GAME_SETUP_H

#include "options/launch.h"
#include "records/replay.h"

typedef enum {
    GAME_PLAIN,
    GAME_GARDEN,
    GAME_DAY,
    GAME_DAILY,
    GAME_MATCH,
    GAME_RACE,
    GAME_TRIAL /* a test of the maze editor's drawing; it is never saved */
} GameKind;

/* A friend's challenge may answer one that the player sent. This holds the player's result in that
 * earlier challenge. */
typedef struct {
    bool is_answer;
    int32_t score;
    int32_t time; /* in frames, if that game reached its goal; otherwise 0 */
} Answer;

/* All zeroes is the plain game. */
typedef struct {
    GameKind kind;
    GameKind course;   /* in a race, the kind of game that the ghost played */
    int32_t garden;    /* the garden's number, from 1 */
    int32_t date;      /* of a day's garden or a daily game, as YYYYMMDD */
    Opponent opponent; /* in a match */
    bool is_today;     /* the player asked for today's game, so the next one has a new date */
    bool is_challenge; /* the ghost is a friend's */
    Answer answer;     /* what the friend's challenge answers, if anything */
} GameSetup;

/* The setup that a run's flags ask for. Today's game has no date yet. */
GameSetup game_setup_of_launch(const Launch *launch);

/* The setup of a race against a game that had this setup. */
GameSetup game_setup_of_race(GameSetup game, bool is_challenge);

/* For a race, the setup of the game that the ghost played. Any other setup is returned
 * unchanged. */
GameSetup game_setup_course(GameSetup setup);

/* Works out a setup from a game's rules and seed. It is only for games that arrive without one:
 * replay files, challenge codes, and the games that an earlier Snake saved. */
GameSetup game_setup_recognise(const Replay *game);

/* Whether the two describe the same game. `is_today` is ignored. */
bool game_setup_equals(GameSetup a, GameSetup b);

/* Appends it as words, such as "race challenge garden 3". */
void game_setup_write(GameSetup setup, Text *text);

/* Reads such words. */
bool game_setup_parse(Span words, GameSetup *setup);

#endif
