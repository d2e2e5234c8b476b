/* The plain game: one snake, under the player's options. The other kinds reuse these functions in
 * their own tables. game_type.h explains each of them. */
#ifndef SNAKE_CONTROLLER_GAMES_KINDS_PLAIN_H
#define SNAKE_CONTROLLER_GAMES_KINDS_PLAIN_H

#include "controller/games/game_type.h"

/* Translators: %s is advice such as "Steer to start". */
#define PLAIN_READY_TITLE N_("Catch the flies! %s")

GameName plain_name(GameSetup setup, const Rules *rules, const char *maze_name,
                    const Language *language);
void plain_record(Game *game, Store *store);
Standing plain_rank(const Game *game, const Bests *bests, bool has_ended);
void plain_introduce(const Game *game, const GameContext *context, Panel *note);
void plain_tell_ending(const Game *game, const GameContext *context, Panel *panel);
void plain_tell_standing(const Game *game, const GameContext *context, Panel *panel);
Cheer plain_cheer(const Game *game);
Sequel plain_sequel(const Game *game, const GameContext *context);

/* The `rule_note` of a kind whose rules are fixed. */
const char *fixed_rule_note(const Game *game, OptionId option);

/* The steering mode, which the player keeps in a game whose other rules are fixed. */
Steering chosen_steering(const Planning *planning);

/* Why the game ended, such as "You ran into the wall". */
const char *plain_cause(const Game *game);

#endif
