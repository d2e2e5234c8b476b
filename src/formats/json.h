/* The JSON lines that describe a game to other programs. Fields may be added, never changed. */
#ifndef SNAKE_FORMATS_JSON_H
#define SNAKE_FORMATS_JSON_H

#include "model/snake_model.h"
#include "records/game_setup.h"
#include "records/scores.h"

/* Appends the trace line for the model's current frame. */
void json_write_frame(const SnakeModel *model, Text *text);

/* The same from one player's point of view, so that "second" is that player's opponent. */
void json_write_frame_for(const SnakeModel *model, int player, Text *text);

/* Appends a string, with its quotes. */
void json_write_string(Span rest, Text *text);

/* Appends the game's result line. For a garden it includes the rules, and for a day's garden the
 * medals too. */
void json_write_result(const SnakeModel *model, GameSetup setup, Text *text);

/* Appends an object for one of the best scores. */
void json_write_score(const Score *score, size_t rank, Span replay_path, Text *text);

#endif
