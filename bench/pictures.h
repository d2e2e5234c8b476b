/* Measures the view. */
#ifndef SNAKE_BENCH_PICTURES_H
#define SNAKE_BENCH_PICTURES_H

#include "support/player.h"

/* Prints a row for each kind of picture. */
void measure_pictures(Player *player);

#endif
