/* Merges a backup into the player's files. docs/records.md has the rules. */
#ifndef SNAKE_STORAGE_BACKUP_IMPORT_H
#define SNAKE_STORAGE_BACKUP_IMPORT_H

#include "options/options.h"
#include "storage/store.h"

typedef struct {
    bool is_merged;
    Problem message;  /* a summary of the merge, or why it failed */
    Options settings; /* the settings after the merge */
} ImportResult;

/* Queues the merge. A file that is not valid changes nothing. An error will begin with `place`,
 * a constant format that has %s for the name of the file. */
void backup_import(Store *store, const char *place, const char *name, Span file);

/* Gives the result of a merge that has run. Returns false if there is none. */
bool backup_take_import(Store *store, ImportResult *result);

#endif
