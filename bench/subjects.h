/* What the benchmark measures. Each prints its rows of the table. */
#ifndef SNAKE_BENCH_SUBJECTS_H
#define SNAKE_BENCH_SUBJECTS_H

#include "support/player.h"

/* Each kind of picture. */
void measure_pictures(Player *player);

/* A move, and placing a fly. */
void measure_model(void);

/* The heap over a thousand games. */
void measure_memory(Player *player);

/* Taking up a long saved game. */
void measure_resume(Player *player);

/* Seeking in a long replay. */
void measure_seeks(void);

/* The rivals' wins and the autopilot's slowest move. */
void measure_computer_players(void);

#endif
