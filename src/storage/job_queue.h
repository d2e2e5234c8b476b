/* A first-in, first-out list of jobs, for hosts to keep them in. */
#ifndef SNAKE_STORAGE_JOB_QUEUE_H
#define SNAKE_STORAGE_JOB_QUEUE_H

#include "storage/host_files.h"

/* Starts as all zeroes. */
typedef struct {
    Job *first;
    Job *last;
} JobQueue;

/* Adds a job at the back. */
static inline void job_queue_add(JobQueue *queue, Job *job) {
    job->next = NULL;
    if (queue->first == NULL) {
        queue->first = job;
    } else {
        queue->last->next = job;
    }
    queue->last = job;
}

/* Takes the job at the front, or NULL. */
static inline Job *job_queue_take(JobQueue *queue) {
    Job *job = queue->first;
    queue->first = job != NULL ? job->next : NULL;
    return job;
}

#endif
