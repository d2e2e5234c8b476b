/* Games without a window, as simulate and contest play them. They use none of the player's files.
 */
#ifndef SNAKE_PLATFORM_CLI_SIMULATION_H
#define SNAKE_PLATFORM_CLI_SIMULATION_H

#include "controller/games/game.h"
#include "platform/bot/bot.h"
#include "platform/cli/command_line.h"

typedef struct {
    const CommandLine *line;
    GamePlan plan;  /* of the first game */
    bool is_garden; /* of the journey or of a day, so its seed stays */
    SnakeModel model;
    Autopilot autopilot;
    Rival rival;
    Replay recording; /* of the latest game, once simulation_record has been called */
} Simulation;

/* Plans the line's games, from `default_seed` unless they have a seed. Returns NULL if their rules
 * do not go together. */
Simulation *simulation_new(const CommandLine *line, uint32_t default_seed, Problem *problem);

/* Has it record each game from now on. */
void simulation_record(Simulation *simulation);

/* Plays the game with that number, from 0. A snake's bot may be NULL. Returns false if a bot
 * fails, which stops the game. */
bool simulation_play(Simulation *simulation, uint32_t game, Bot *const bots[MAX_PLAYERS]);

/* Writes the latest game's replay. */
bool simulation_write_replay(const Simulation *simulation, const char *path, Problem *problem);

/* Releases it. */
void simulation_free(Simulation *simulation);

#endif
