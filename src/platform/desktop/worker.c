#include "platform/desktop/worker.h"

static void run(Worker *worker, Job *job) {
    bool wants_attention = job->run(job);
    SDL_LockMutex(worker->mutex);
    job_queue_add(&worker->finished, job);
    SDL_UnlockMutex(worker->mutex);
    if (wants_attention) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

/* Returns NULL once the worker is stopping and has nothing left to do. */
static Job *wait_for_job(Worker *worker) {
    SDL_LockMutex(worker->mutex);
    while (worker->waiting.first == NULL && !worker->is_stopping) {
        SDL_CondWait(worker->has_news, worker->mutex);
    }
    Job *job = job_queue_take(&worker->waiting);
    SDL_UnlockMutex(worker->mutex);
    return job;
}

static int work(void *worker) {
    for (Job *job = wait_for_job(worker); job != NULL; job = wait_for_job(worker)) {
        run(worker, job);
    }
    return 0;
}

void worker_add(Worker *worker, Job *job) {
    if (worker->mutex == NULL) {
        worker->mutex = SDL_CreateMutex();
        worker->has_news = SDL_CreateCond();
        worker->thread = SDL_CreateThread(work, "files", worker);
    }
    if (worker->thread == NULL) {
        run(worker, job); /* no thread: a stutter is better than losing the write */
        return;
    }
    SDL_LockMutex(worker->mutex);
    job_queue_add(&worker->waiting, job);
    SDL_CondSignal(worker->has_news);
    SDL_UnlockMutex(worker->mutex);
}

Job *worker_take_finished(Worker *worker) {
    if (worker->mutex == NULL) {
        return job_queue_take(&worker->finished);
    }
    SDL_LockMutex(worker->mutex);
    Job *job = job_queue_take(&worker->finished);
    SDL_UnlockMutex(worker->mutex);
    return job;
}

void worker_stop(Worker *worker) {
    if (worker->mutex == NULL) {
        return;
    }
    SDL_LockMutex(worker->mutex);
    worker->is_stopping = true;
    SDL_CondSignal(worker->has_news);
    SDL_UnlockMutex(worker->mutex);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroyCond(worker->has_news);
    SDL_DestroyMutex(worker->mutex);
    *worker = (Worker){.finished = worker->finished};
}
