/* A thread that runs the controller's jobs, so that a slow disk never holds up a frame. */
#ifndef SNAKE_PLATFORM_DESKTOP_WORKER_H
#define SNAKE_PLATFORM_DESKTOP_WORKER_H

#include "storage/job_queue.h"

#include <SDL.h>

/* Starts as all zeroes. The thread starts with the first job. */
typedef struct {
    SDL_Thread *thread;
    SDL_mutex *mutex;
    SDL_cond *has_news;
    JobQueue waiting;
    JobQueue finished;
    bool is_stopping;
} Worker;

/* Queues a job. One that wants attention when it is done wakes SDL's event loop. */
void worker_add(Worker *worker, Job *job);

/* The oldest job that has run, or NULL. */
Job *worker_take_finished(Worker *worker);

/* Waits for every job to run. Finished ones can still be taken afterwards. */
void worker_stop(Worker *worker);

#endif
