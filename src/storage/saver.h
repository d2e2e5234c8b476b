/* Runs tasks, and keeps each until it has succeeded. So what could not be saved is still known, and
 * is tried again. */
#ifndef SNAKE_STORAGE_SAVER_H
#define SNAKE_STORAGE_SAVER_H

#include "storage/task.h"

/* Start with `host` and `sink` set. */
typedef struct {
    Host *host;
    ProblemSink sink;
    Task *newest; /* of those that are running or have failed */
    int64_t last_try;
    bool has_reported_failure;      /* one notice is enough, until all has been saved */
    uint32_t reported_untouchables; /* a bit for each FileKind */
} Saver;

/* Runs a task, which takes on whatever earlier ones for the same thing have not yet saved. */
void saver_submit(Saver *saver, Task *task);

/* Reports on the tasks that have run. */
void saver_collect(Saver *saver);

/* Runs the tasks that failed again. */
void saver_retry(Saver *saver);

/* Does the same every few seconds, given the time in microseconds. */
void saver_retry_when_due(Saver *saver, int64_t now);

/* Whether a task is still running. */
bool saver_is_busy(const Saver *saver);

/* The newest task for this game that is running or has failed, or NULL. */
const Task *saver_find_game(const Saver *saver, const GameId *id);

/* Reads a file now. If it is damaged, sets it aside under the lock and tells the player. */
StoredState saver_load(Saver *saver, Reading reading);

/* Tells the player what was found wrong with a file; of one that is left alone, only once. */
void saver_report(Saver *saver, const Finding *finding);

/* Releases the tasks, once the host has run every job. */
void saver_free(Saver *saver);

#endif
