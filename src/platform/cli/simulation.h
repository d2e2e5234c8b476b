/* Plays games without a window, for simulate and contest. It uses none of the player's files. */
#ifndef SNAKE_PLATFORM_CLI_SIMULATION_H
#define SNAKE_PLATFORM_CLI_SIMULATION_H

#include "controller/games/game.h"
#include "platform/bot/bot.h"
#include "platform/cli/command_line.h"

typedef struct {
    const CommandLine *line;
    GamePlan plan;  /* of the first game */
    bool is_garden; /* a garden, of the journey or of a day, always has the same seed */
    SnakeModel model;
    Autopilot autopilot;
    Rival rival;
    Replay recording; /* of the latest game, once simulation_record has been called */
} Simulation;

/* Plans the games that the command line asks for. Seeds start at `default_seed` unless the flags
 * fix one. Returns NULL if the rules conflict. */
Simulation *simulation_new(const CommandLine *line, uint32_t default_seed, Problem *problem);

/* Records each game from now on. */
void simulation_record(Simulation *simulation);

/* Plays the game with that number, from 0. A snake's bot may be NULL. Returns false if a bot
 * fails, which stops the game. */
bool simulation_play(Simulation *simulation, uint32_t game, Bot *const bots[MAX_PLAYERS]);

/* Writes the latest game's replay. */
bool simulation_write_replay(const Simulation *simulation, const char *path, Problem *problem);

/* Frees the simulation. */
void simulation_free(Simulation *simulation);

#endif
