/* What a player sees, measured in the pixels of the last rendered frame. */
#ifndef SNAKE_TESTS_SIGHT_H
#define SNAKE_TESTS_SIGHT_H

#include "support/player.h"
#include "view/theme.h"

/* Starts a game with these flags in that theme, and returns its colours. */
const Theme *sight_start_in_theme(Player *player, int theme, const char *flags);

/* Paints, and returns a hash of the pixels. */
uint32_t sight_look(Player *player);

/* The share of a cell's pixels that have exactly this colour. */
double sight_share_of_cell(const Player *player, Cell cell, Colour colour);

/* The contrast of two colours as WCAG 2 defines it, from 1 to 21. */
double sight_contrast(Colour a, Colour b);

/* Fails the test if their contrast is less than that. */
void sight_expect_contrast(Colour a, Colour b, double least);

#endif
