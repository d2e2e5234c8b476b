/* Gathers the player's files into a backup. */
#ifndef SNAKE_STORAGE_BACKUP_EXPORT_H
#define SNAKE_STORAGE_BACKUP_EXPORT_H

#include "storage/store.h"

/* Writes the backup into an empty text, with whatever is still in the write queue. It fails rather
 * than leave out a file that it cannot read for now. What does not fit is counted in a notice. */
bool backup_export(Store *store, Text *file, Problem *problem);

#endif
