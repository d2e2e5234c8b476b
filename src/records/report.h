/* The JSON lines that describe a game to other programs. Fields may be added, never changed. */
#ifndef SNAKE_RECORDS_REPORT_H
#define SNAKE_RECORDS_REPORT_H

#include "model/snake_model.h"
#include "records/problem.h"

/* "playing" and the endings, by GameState. */
extern const char *const STATE_NAMES[];

/* Appends the trace line for the model's current frame. */
void report_frame(const SnakeModel *model, Text *text);

/* Appends the game's result line. */
void report_result(const SnakeModel *model, Text *text);

#endif
