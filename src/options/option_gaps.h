/* Joins the choices that a player made in two places. */
#ifndef SNAKE_OPTIONS_OPTION_GAPS_H
#define SNAKE_OPTIONS_OPTION_GAPS_H

#include "options/options.h"

/* Whether a size or a maze is chosen. */
bool options_give_board(const Options *options);

/* Takes each choice of `other` that `options` has not made. The board counts as one choice, as do
 * the steering keys, and two players' keys. */
void options_fill_gaps(Options *options, const Options *other);

/* A copy that differs from `after` in each option that it newly gives, even at its default, so
 * that saving the changes writes them. */
Options options_before_filling(const Options *before, const Options *after);

#endif
