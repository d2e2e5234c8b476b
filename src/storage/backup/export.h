/* Gathers the player's files into a backup. */
#ifndef SNAKE_STORAGE_BACKUP_EXPORT_H
#define SNAKE_STORAGE_BACKUP_EXPORT_H

#include "storage/store.h"

/* Writes a backup into an empty text, including the changes that are still in the write queue. It
 * fails if a file cannot be read now or is from a newer Snake. If the size limit leaves some parts
 * out, a notice says how many. */
bool backup_export(Store *store, Text *file, Problem *problem);

#endif
