/* Saves progress by merging it into the file, so that two running games both keep theirs. */
#ifndef SNAKE_STORAGE_SAVE_PROGRESS_H
#define SNAKE_STORAGE_SAVE_PROGRESS_H

#include "records/progress.h"
#include "storage/task.h"

/* A task that saves all that `news` holds. */
Task *save_progress_task(Host *host, const Progress *news);

#endif
