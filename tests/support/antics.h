/* The random actions that the monkey test performs in one window. */
#ifndef SNAKE_TESTS_ANTICS_H
#define SNAKE_TESTS_ANTICS_H

#include "model/random.h"
#include "support/player.h"

/* Whether something with a chance of one in `odds` happens. */
bool antics_chance(Random *random, int32_t odds);

/* Appends random flags for player_start: any mode, and usually a board where flies are easy to
 * get. */
void antics_choose_flags(Random *random, Text *flags);

/* Presses keys, clicks, waits or catches flies. Time passes in at most one game. */
void antics_perform(Random *random, Player *player);

/* Does one of the things that set records and show them, such as playing a game to its end. */
void antics_play_for_records(Random *random, Player *player);

/* Chooses one of the speed tabs in More games. */
void antics_change_speed(Random *random, Player *player);

#endif
