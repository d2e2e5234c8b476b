/* How a kind of game behaves. Each kind fills in one GameType, in its own file in the folder
 * `kinds`. The rest of the controller asks a game's table, and does not test its kind. The texts
 * that a table gives as `const char *` are English, for the screen to translate. */
#ifndef SNAKE_CONTROLLER_GAMES_GAME_TYPE_H
#define SNAKE_CONTROLLER_GAMES_GAME_TYPE_H

#include "controller/games/bests.h"
#include "controller/games/game.h"
#include "view/snake_view.h"

/* The inputs for planning a new game. */
typedef struct {
    const Options *options;
    const Launch *launch;
    int32_t today; /* as YYYYMMDD, in local time */
    int32_t utc_today;
    const Game *last; /* the game that is being played again, or NULL */
    ProblemSink sink; /* receives a message if a rule had to change */
} Planning;

/* The inputs for describing a game to the player. */
typedef struct {
    const Bests *bests;
    int32_t today;
    bool is_board_turned; /* drawn rotated by 90 degrees, to fit the window */
} GameContext;

/* How an ending is celebrated. CHEER_TRIUMPH drops confetti on the board before the dialog
 * opens. */
typedef enum { CHEER_NONE, CHEER_IN_DIALOG, CHEER_TRIUMPH } Cheer;

/* What the result dialog offers to play next. */
typedef struct {
    const char *again_label;
    const char *next_label; /* the label of a button that starts `next`, or NULL */
    GameSetup next;
    bool offers_calendar; /* only if there is no `next` */
} Sequel;

/* What a shared game says about the friend's challenge that it answers. */
typedef struct {
    Answer answer;
    bool concedes;
} Reply;

struct GameType {
    bool has_score;          /* it can be ranked, raced and sent as a challenge */
    bool is_special;         /* menus and dialogs show its name; false for the plain game */
    bool has_rounds;         /* R does not restart it, and a reload keeps its result */
    bool is_trial;           /* it is never saved, and it closes as soon as it stops */
    const char *ready_title; /* the bar's title before it starts; %s says how to start */

    /* Fills in the plan's rules from its setup, and the seed if this kind has a fixed one. */
    void (*plan)(GamePlan *plan, const Planning *planning);
    /* The game's name as the player sees it. `maze_name` is the name of a custom maze, or "". */
    GameName (*name)(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language);

    /* The note that Options shows for a rule that will not simply apply to the next game, or
     * NULL. */
    const char *(*rule_note)(const Game *game, OptionId option);

    /* Saves any progress other than the score, such as stars or a try at the day's garden. */
    void (*record)(Game *game, Store *store);
    /* Returns the score to beat. With `has_ended`, it returns the saved game's place in its
     * table. */
    Standing (*rank)(const Game *game, const Bests *bests, bool has_ended);

    /* Appends the introduction that is shown before the game starts. */
    void (*introduce)(const Game *game, const GameContext *context, Panel *note);
    /* Adds what the bar shows for this kind, such as its short name. */
    void (*fill_bar)(const Game *game, BarStatus *bar);
    /* Returns the board's scenery. It is NULL for a kind that is played on the plain board. */
    const Scenery *(*scenery)(const Game *game);
    /* Appends how the game ended to the result dialog. A replay's dialog uses this too. */
    void (*tell_ending)(const Game *game, const GameContext *context, Panel *panel);
    /* Appends how the result compares with the player's records. */
    void (*tell_standing)(const Game *game, const GameContext *context, Panel *panel);
    /* Appends extra text after the game's name in a shared line. It is NULL for most kinds. */
    void (*tell_friend)(const Game *game, const Bests *bests, const Language *language, Text *text);
    /* Returns the stars that this game has won. It is NULL for a kind that has no stars. */
    int32_t (*stars)(const Game *game);
    /* Returns the reply to a friend's challenge. It is NULL for a kind that is never a
     * challenge. */
    Reply (*reply)(const Game *game);
    /* Whether the maze came from a friend, so that the player may keep it. It may be NULL. */
    bool (*has_friends_maze)(const Game *game);
    Cheer (*cheer)(const Game *game);
    Sequel (*sequel)(const Game *game, const GameContext *context);
};

extern const GameType PLAIN_GAME, GARDEN_GAME, DAY_GAME, DAILY_GAME, MATCH_GAME, RACE_GAME,
    TRIAL_GAME;

/* Whether R restarts the game. It does not in a match, which one stray key must not end. */
static inline bool game_can_restart(const Game *game) {
    return (!game->type->has_rounds && !game->type->is_trial) || game->steered_by == BY_REPLAY;
}

/* Whether the player may race the game that they have just played. This is not offered after a
 * challenge, where it would look like another try but would replace the friend's ghost. */
static inline bool game_can_be_raced(const Game *game) {
    return game->type->has_score && !game->setup.is_challenge;
}

/* Its scenery, or NULL if it is played on the plain board. */
static inline const Scenery *game_type_scenery(const GameType *type, const Game *game) {
    return type->scenery != NULL ? type->scenery(game) : NULL;
}

/* The stars that this game has won. */
static inline int32_t game_type_stars(const GameType *type, const Game *game) {
    return type->stars != NULL ? type->stars(game) : 0;
}

/* Whether its maze came from a friend. */
static inline bool game_has_friends_maze(const Game *game) {
    return game->type->has_friends_maze != NULL && game->type->has_friends_maze(game);
}

/* The table of a kind. */
static inline const GameType *game_type_of(GameKind kind) {
    const GameType *const types[] = {
        [GAME_PLAIN] = &PLAIN_GAME, [GAME_GARDEN] = &GARDEN_GAME, [GAME_DAY] = &DAY_GAME,
        [GAME_DAILY] = &DAILY_GAME, [GAME_MATCH] = &MATCH_GAME,   [GAME_RACE] = &RACE_GAME,
        [GAME_TRIAL] = &TRIAL_GAME};
    return types[kind];
}

#endif
