/* Joins the settings and mazes of a backup to the player's own. A choice that was made here stays,
 * and the backup fills in the rest. */
#ifndef SNAKE_STORAGE_BACKUP_MERGE_SETTINGS_H
#define SNAKE_STORAGE_BACKUP_MERGE_SETTINGS_H

#include "options/options.h"
#include "storage/backup/merge_games.h"

/* Adds the backup's mazes and their names to the player's files, and reads its settings into
 * `theirs`. Its chosen maze is among them only if `ours` has no board. */
bool merge_mazes(const Merge *merge, const Options *ours, Options *theirs);

/* Takes each choice of `other` that `options` has not made. The board counts as one choice, as do
 * the steering keys, and two players' keys. */
void options_fill_gaps(Options *options, const Options *other);

/* A copy that differs from `after` in each option that it newly gives, even at its default, so
 * that saving the changes writes them. */
Options options_before_filling(const Options *before, const Options *after);

#endif
