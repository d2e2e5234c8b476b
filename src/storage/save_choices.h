/* The tasks that save what the player has chosen. Each changes only what was chosen, so that two
 * running games keep both their choices. */
#ifndef SNAKE_STORAGE_SAVE_CHOICES_H
#define SNAKE_STORAGE_SAVE_CHOICES_H

#include "options/options.h"
#include "records/habits.h"
#include "storage/task.h"

/* Saves the settings in which `after` differs from `before`. */
Task *save_settings_task(Host *host, const Options *before, const Options *after);

/* Saves the habits in which `after` differs from `before`. */
Task *save_habits_task(Host *host, const Habits *before, const Habits *after);

#endif
