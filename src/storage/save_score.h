/* Enters a game among the best scores, as part of a task. A game has at most one row, which only
 * ever rises, and the replay beside it is the one that gave the row's score. */
#ifndef SNAKE_STORAGE_SAVE_SCORE_H
#define SNAKE_STORAGE_SAVE_SCORE_H

#include "storage/task.h"

/* Enters the task's game. Returns whether all was written. */
bool save_score(Task *task);

#endif
