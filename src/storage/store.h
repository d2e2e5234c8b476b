/* The store reads the player's files, and holds the one queue that every write goes through. A
 * write stays in the queue until it has succeeded. So what could not be saved is tried again, and
 * reading a file includes it. The store keeps no copy of any file. */
#ifndef SNAKE_STORAGE_STORE_H
#define SNAKE_STORAGE_STORE_H

#include "storage/write.h"

/* Start with only `host` and `sink` set. */
typedef struct {
    Host *host;
    ProblemSink sink;         /* is told of whatever goes wrong */
    const Language *language; /* in which games are named */
    Write *newest;
    int64_t last_try;
    bool has_reported_failure; /* one notice is enough, until all has been saved */
    bool is_failure_minor;
    Problem failure_notice; /* which is true only while has_reported_failure is */
    bool has_reported_lost_replays;
    uint32_t reported_unreadable; /* a bit for each FileKind that is being left alone */
} Store;

/* Reads a file, with the lines that are waiting to be added to it. It changes nothing. */
ReadResult store_read(const Store *store, StoredFile stored, Problem *problem);

/* The same, but a problem is reported and a damaged file is set aside. Returns whether the file was
 * there and valid. */
bool store_load(Store *store, StoredFile stored);

/* Sets aside a file that could be read, but has turned out to have this fault. */
void store_reject(Store *store, File file, size_t limit, Problem fault);

/* Queues a write, and takes charge of it. It replaces earlier ones of its type for that file. */
void store_write(Store *store, Write *write);

/* Queues a write that replaces a file, or with no contents deletes it. It may fail unnoticed. */
void store_put(Store *store, File file, Span contents);

/* The newest write of that type to a file of that name that has not succeeded yet, or NULL. */
const Write *store_find(const Store *store, const WriteType *type, const char *name);

/* Hands back the oldest awaited write of that type that has run, for write_free; or NULL. */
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
