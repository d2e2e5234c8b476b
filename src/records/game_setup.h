/* What a game is: its kind, and which game of that kind. A game carries its setup from start to
 * finish, and is saved with it. controller/games/game_type.h says how each kind behaves. */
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
    GAME_TRIAL /* of the maze editor's drawing, which is never stored */
} GameKind;

/* What a friend's challenge replies to: the result that the player had sent them. */
typedef struct {
    bool is_answer;
    int32_t score;
    int32_t time; /* in frames, if that game reached its goal; otherwise 0 */
} Answer;

/* All zeroes is the plain game. */
typedef struct {
    GameKind kind;
    GameKind course;   /* of a race: the kind of game that its ghost played */
    int32_t garden;    /* the garden's number, from 1 */
    int32_t date;      /* of a day's garden or a daily game, as YYYYMMDD */
    Opponent opponent; /* in a match */
    bool is_today;     /* the player asked for today's game, so the next one has a new date */
    bool is_challenge; /* the ghost is a friend's */
    Answer answer;     /* of such a ghost */
} GameSetup;

/* The setup that a run's flags ask for. Today's game has no date yet. */
GameSetup game_setup_of_launch(const Launch *launch);

/* The setup of a race against a game that had this setup. */
GameSetup game_setup_of_race(GameSetup game, bool is_challenge);

/* The setup without its ghost, if it has one. */
GameSetup game_setup_course(GameSetup setup);

/* Works out a setup from a game's rules and seed. It is only for games that arrive without one:
 * replay files, challenge codes, and the games that an earlier Snake saved. */
GameSetup game_setup_recognise(const Replay *game);

/* Whether the two are the same game, however each was asked for. */
bool game_setup_equals(GameSetup a, GameSetup b);

/* Appends it as words, such as "race challenge garden 3". */
void game_setup_write(GameSetup setup, Text *text);

/* Reads such words. */
bool game_setup_parse(Span words, GameSetup *setup);

#endif
