/* How a kind of game behaves. Each kind fills in one GameType, in its own file in the folder
 * `kinds`. The rest of the controller asks a game's table, and does not test its kind. The texts
 * that a table gives as `const char *` are English, for the screen to translate. */
#ifndef SNAKE_CONTROLLER_GAMES_GAME_TYPE_H
#define SNAKE_CONTROLLER_GAMES_GAME_TYPE_H

#include "controller/games/bests.h"
#include "controller/games/game.h"
#include "view/snake_view.h"

/* What a new game's rules may depend on. */
typedef struct {
    const Options *options;
    const Launch *launch;
    int32_t today; /* as YYYYMMDD, where the player is */
    int32_t utc_today;
    const Game *last; /* if the player chose to play it again; otherwise NULL */
    ProblemSink sink; /* is told of any rule that had to change */
} Planning;

/* What the words about a game may depend on. */
typedef struct {
    const Bests *bests;
    int32_t today;
    bool is_board_turned; /* a quarter turn, to suit the window */
} GameContext;

/* How an ending is greeted. A triumph gets confetti on the board before its dialog. */
typedef enum { CHEER_NONE, CHEER_IN_DIALOG, CHEER_TRIUMPH } Cheer;

/* The ways on from a game that has ended. */
typedef struct {
    const char *again_label;
    const char *next_label; /* of a button that starts `next`; or NULL */
    GameSetup next;
    bool offers_calendar; /* only if there is no `next` */
} Sequel;

/* How a game that is sent answers a friend's. */
typedef struct {
    Answer answer;
    bool concedes;
} Reply;

struct GameType {
    bool has_score;          /* which can be ranked, raced and sent as a challenge */
    bool is_special;         /* it is not the plain game, so menus and dialogs give its name */
    bool has_rounds;         /* so R does not leave it, and a reload still shows its result */
    bool is_trial;           /* so nothing of it is saved, and it ends as soon as it stops */
    const char *ready_title; /* in the bar, until it starts; %s is how to start */

    /* Gives a plan that has its setup the rules, and the seed if the kind has its own. */
    void (*plan)(GamePlan *plan, const Planning *planning);
    /* What a player would call it. `maze_name` is that of the player's own maze, or "". */
    GameName (*name)(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language);

    /* What Options says of a rule that does not simply apply to the next game; or NULL. */
    const char *(*rule_note)(const Game *game, OptionId option);

    /* Saves what it has earned so far besides a score: stars, or a day's try. */
    void (*record)(Game *game, Store *store);
    /* What it has to beat or, once it `has_ended` and been saved, how it did. */
    Standing (*rank)(const Game *game, const Bests *bests, bool has_ended);

    /* Appends what the game is about, for a player who has yet to start. */
    void (*introduce)(const Game *game, const GameContext *context, Panel *note);
    /* Adds what the bar shows for this kind, such as its short name. */
    void (*fill_bar)(const Game *game, BarStatus *bar);
    /* How its board looks. A kind that is played on the plain board leaves this NULL. */
    const Scenery *(*scenery)(const Game *game);
    /* Appends how it ended. A replay's dialog has this too. */
    void (*tell_ending)(const Game *game, const GameContext *context, Panel *panel);
    /* Appends what that means for the player's records. */
    void (*tell_standing)(const Game *game, const GameContext *context, Panel *panel);
    /* Appends what a copied line says after the game's name. Most kinds leave this NULL. */
    void (*tell_friend)(const Game *game, const Bests *bests, const Language *language, Text *text);
    /* The stars that the player has won by it. A kind that has no stars leaves this NULL. */
    int32_t (*stars)(const Game *game);
    /* How sending it answers a friend. A kind that never does leaves this NULL. */
    Reply (*reply)(const Game *game);
    /* Whether its maze came from a friend, and so can be kept. It may be NULL too. */
    bool (*has_friends_maze)(const Game *game);
    Cheer (*cheer)(const Game *game);
    Sequel (*sequel)(const Game *game, const GameContext *context);
};

extern const GameType PLAIN_GAME, GARDEN_GAME, DAY_GAME, DAILY_GAME, MATCH_GAME, RACE_GAME,
    TRIAL_GAME;

/* Whether R starts it over. One stray key must not end a match. */
static inline bool game_can_restart(const Game *game) {
    return (!game->type->has_rounds && !game->type->is_trial) || game->steered_by == BY_REPLAY;
}

/* Whether the player may race the game that they have just played. After a challenge, a race would
 * be taken for another try, and would drop the friend's ghost. */
static inline bool game_can_be_raced(const Game *game) {
    return game->type->has_score && !game->setup.is_challenge;
}

/* Its scenery, or NULL if it is played on the plain board. */
static inline const Scenery *game_type_scenery(const GameType *type, const Game *game) {
    return type->scenery != NULL ? type->scenery(game) : NULL;
}

/* The stars that the player has won by it. */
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
