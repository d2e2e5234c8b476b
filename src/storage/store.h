/* The store reads the player's files, and holds the queue that every write goes through. A write
 * stays in the queue until it has succeeded, so a failed one is tried again. Reading a file
 * includes the changes that are still queued for it. The store keeps no copy of any file. */
#ifndef SNAKE_STORAGE_STORE_H
#define SNAKE_STORAGE_STORE_H

#include "storage/write.h"

/* Start with only `host` and `sink` set. */
typedef struct {
    Host *host;
    ProblemSink sink;         /* receives every error and notice */
    const Language *language; /* for the names of games in messages */
    Write *newest;
    int64_t last_try;
    bool has_reported_failure; /* no other failure is reported until everything is saved */
    bool is_failure_minor;
    Problem failure_notice; /* valid only while has_reported_failure is set */
    bool has_reported_lost_replays;
    uint32_t reported_unreadable; /* a bit for each FileKind that was reported as unreadable */
} Store;

/* Reads a file, including the lines that are queued for it. It changes nothing. */
ReadResult store_read(const Store *store, StoredFile stored, Problem *problem);

/* The same, but a problem is reported and a damaged file is set aside. Returns whether the file was
 * there and valid. */
bool store_load(Store *store, StoredFile stored);

/* Sets aside a file that was parsed, but later turned out to be invalid. `fault` says why. */
void store_reject(Store *store, File file, size_t limit, Problem fault);

/* Queues a write, and takes ownership of it. It replaces any earlier write of the same type to the
 * same file. */
void store_write(Store *store, Write *write);

/* Queues a write that replaces a file, or deletes it if `contents` is empty. A failure is neither
 * reported nor tried again. */
void store_put(Store *store, File file, Span contents);

/* The newest write of that type to a file of that name that has not succeeded yet, or NULL. */
const Write *store_find(const Store *store, const WriteType *type, const char *name);

/* Removes and returns the oldest awaited write of this type that has run, or NULL. The caller frees
 * it with write_free. */
Write *store_take_finished(Store *store, const WriteType *type);

/* Whether an awaited write has yet to be taken. */
bool store_is_awaiting(const Store *store);

/* Whether the latest attempt at any write to that kind of file left something unsaved. */
bool store_has_unsaved(const Store *store, FileKind kind);

/* Whether a write is still running. */
bool store_is_busy(const Store *store);

/* Reports on the writes that have run, and every few seconds tries the failed ones again. The time
 * is in microseconds. */
void store_tick(Store *store, int64_t now);

/* Tries the failed writes again now, because the player may be leaving. */
void store_retry(Store *store);

/* Releases the writes, once the host has run every job. */
void store_free(Store *store);

#endif
