/* Merges the settings and mazes of a backup into the player's own. A choice that was made on this
 * device stays, and the backup fills in the rest. */
#ifndef SNAKE_STORAGE_BACKUP_MERGE_SETTINGS_H
#define SNAKE_STORAGE_BACKUP_MERGE_SETTINGS_H

#include "options/options.h"
#include "storage/backup/merge_games.h"

/* Adds the backup's mazes and their names to the player's files, and reads its settings into
 * `theirs`. `theirs` gets the backup's chosen maze only if `ours` has chosen no size or maze. */
bool merge_mazes(const Merge *merge, const Options *ours, Options *theirs);

/* Copies from `other` each choice that `options` has not made. The board counts as one choice, as
 * do the steering keys and the two players' keys. */
void options_fill_gaps(Options *options, const Options *other);

/* A copy of `before`, with an impossible value for each option that is given only in `after`.
 * Saving the differences then writes those options, even if they are at their defaults. */
Options options_before_filling(const Options *before, const Options *after);

#endif
