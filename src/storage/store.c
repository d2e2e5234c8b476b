#include "storage/store.h"

#include <string.h>

enum { MICROSECONDS_BETWEEN_TRIES = 3000000 };

/* ---- The queue ---- */

static void start(Store *store, Write *write) {
    memset(&write->result, 0, sizeof write->result);
    write->is_running = true;
    host_defer(store->host, &write->job);
}

static bool is_settled(const Write *write) {
    return !write->is_running && !write->type->is_awaited &&
           (write->is_superseded || !write->is_owed);
}

static void release_settled_writes(Store *store) {
    for (Write **link = &store->newest; *link != NULL;) {
        Write *write = *link;
        if (is_settled(write)) {
            *link = write->older;
            write_free(write);
        } else {
            link = &write->older;
        }
    }
}

static bool replaces(const Write *write, const Write *earlier) {
    return !earlier->is_superseded && !write->type->is_awaited && earlier->type == write->type &&
           earlier->file.kind == write->file.kind &&
           strcmp(earlier->file.name, write->file.name) == 0;
}

void store_write(Store *store, Write *write) {
    for (Write *earlier = store->newest; earlier != NULL; earlier = earlier->older) {
        if (replaces(write, earlier)) {
            if (write->type->absorb != NULL) {
                write->type->absorb(write, earlier);
            }
            write->is_owed = earlier->is_owed;
            write->is_unsaved = earlier->is_unsaved;
            write->has_wasted_replays = earlier->has_wasted_replays;
            earlier->is_superseded = true;
        }
    }
    write->host = store->host;
    write->older = store->newest;
    store->newest = write;
    start(store, write);
    release_settled_writes(store);
}

/* Every read of a file that is left alone finds the same error, so it is reported only once. */
static void report_notice(Store *store, const FileNotice *notice) {
    bool is_left_alone = notice->message.is_newer_format || notice->message.is_temporary;
    uint32_t bit = is_left_alone ? 1U << notice->kind : 0;
    if ((store->reported_unreadable & bit) == 0) {
        problem_report(store->sink, &notice->message);
    }
    store->reported_unreadable |= bit;
}

static void report_lost_replays(Store *store) {
    Problem notice;
    problem_set(&notice, "Storage is full, so the replays of your lowest best scores are making "
                         "way. The scores stay. Save my records keeps the replays that are left.");
    problem_report(store->sink, &notice);
    store->has_reported_lost_replays = true;
}

static void report_failure(Store *store, const Write *write) {
    store->failure_notice = write->result.failure;
    problem_extend(&store->failure_notice, "%s. You can play on, and Snake will keep trying.",
                   PROBLEM_SO_FAR);
    problem_report(store->sink, &store->failure_notice);
    store->has_reported_failure = true;
    store->is_failure_minor = !write->is_unsaved;
}

static void finish(Store *store, Write *write) {
    write->is_running = false;
    for (int32_t i = 0; i < write->result.notice_count; i++) {
        report_notice(store, &write->result.notices[i]);
    }
    if (write->type->is_awaited) {
        return;
    }
    write->is_owed =
        write->result.has_failed || write->result.must_wait || write->result.is_blocked;
    write->is_unsaved = write->is_owed && !write->result.is_minor;
    if (write->result.has_failed && !write->is_quiet && !store->has_reported_failure) {
        report_failure(store, write);
    }
    write->has_wasted_replays |= write->result.has_wasted_replays;
    if (write->result.has_cost_replays && !store->has_reported_lost_replays) {
        report_lost_replays(store);
    }
}

static void collect_finished_writes(Store *store) {
    for (Job *job; (job = host_finished_job(store->host)) != NULL;) {
        finish(store, (Write *)job);
    }
    release_settled_writes(store);
    bool is_any_owed = false;
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        is_any_owed |= store->is_failure_minor ? write->is_owed : write->is_unsaved;
    }
    store->has_reported_failure &= is_any_owed;
}

static Write *oldest_to_retry(const Store *store) {
    Write *oldest = NULL;
    for (Write *write = store->newest; write != NULL; write = write->older) {
        if (!write->is_running && write->is_owed &&
            (write->result.has_failed || write->result.must_wait)) {
            oldest = write;
        }
    }
    return oldest;
}

void store_retry(Store *store) {
    collect_finished_writes(store);
    for (Write *write; (write = oldest_to_retry(store)) != NULL;) {
        start(store, write);
    }
}

void store_tick(Store *store, int64_t now) {
    collect_finished_writes(store);
    if (oldest_to_retry(store) == NULL) {
        store->last_try = now;
    } else if (now - store->last_try >= MICROSECONDS_BETWEEN_TRIES) {
        store->last_try = now;
        store_retry(store);
    }
}

const Write *store_find(const Store *store, const WriteType *type, const char *name) {
    const Write *write = store->newest;
    while (write != NULL && (write->type != type || strcmp(write->file.name, name) != 0)) {
        write = write->older;
    }
    return write;
}

Write *store_take_finished(Store *store, const WriteType *type) {
    collect_finished_writes(store);
    Write **oldest = NULL;
    for (Write **link = &store->newest; *link != NULL; link = &(*link)->older) {
        oldest = (*link)->type == type && !(*link)->is_running ? link : oldest;
    }
    Write *write = oldest != NULL ? *oldest : NULL;
    if (write != NULL) {
        *oldest = write->older;
    }
    return write;
}

bool store_is_awaiting(const Store *store) {
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        if (write->type->is_awaited) {
            return true;
        }
    }
    return false;
}

bool store_has_unsaved(const Store *store, FileKind kind) {
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        if (write->is_unsaved && write->file.kind == kind) {
            return true;
        }
    }
    return false;
}

bool store_is_busy(const Store *store) {
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        if (write->is_running) {
            return true;
        }
    }
    return false;
}

void store_free(Store *store) {
    collect_finished_writes(store);
    while (store->newest != NULL) {
        Write *write = store->newest;
        store->newest = write->older;
        write_free(write);
    }
}

/* A file that could not be replaced is deleted, so that nobody takes the old one for the new. */
static bool run_put(Write *write) {
    if (write->text.length == 0 || !write_file(write, write->file, text_span(&write->text))) {
        host_remove(write->host, write->file);
    }
    return true;
}

static const WriteType PUT = {run_put};

void store_put(Store *store, File file, Span contents) {
    Write *write = write_new(&PUT, file);
    text_add(&write->text, contents);
    store_write(store, write);
}

/* ---- Reading ---- */

/* A Write that sets aside a file in which a read found an error. Its `text` holds the lines that
 * were still valid. */
typedef struct {
    Write write;
    Problem fault;
    size_t limit;
    uint32_t hash; /* a hash of the contents that had the error */
} Rejection;

/* Another running game may have repaired the file since it was read, so the hash is checked
 * first. */
static bool run_rejection(Write *write) {
    const Rejection *rejection = (const Rejection *)write;
    Text contents = {0};
    Problem ignored;
    ReadResult result = host_read(write->host, write->file, rejection->limit, &contents, &ignored);
    if (result != READ_MISSING && span_hash(text_span(&contents)) == rejection->hash) {
        write_reject(write, write->file, rejection->fault, text_span(&write->text));
    }
    write->result.must_wait = write->result.is_blocked = false; /* the next read tries again */
    text_free(&contents);
    return true;
}

static const WriteType REJECTION = {run_rejection, .size = sizeof(Rejection)};

static void reject(Store *store, StoredFile stored, Span contents, Problem fault) {
    Rejection *rejection = (Rejection *)write_new(&REJECTION, stored.file);
    rejection->fault = fault;
    rejection->limit = stored.limit;
    rejection->hash = span_hash(contents);
    if (stored.format != NULL) {
        stored.format(stored.value, &rejection->write.text);
    }
    store_write(store, &rejection->write);
}

void store_reject(Store *store, File file, size_t limit, Problem fault) {
    Text contents = {0};
    Problem ignored;
    host_read(store->host, file, limit, &contents, &ignored);
    stored_file_blame(store->host, file, false, &fault);
    reject(store, (StoredFile){file, limit}, text_span(&contents), fault);
    text_free(&contents);
}

/* The write that was queued next after `earlier`, or with NULL the oldest. */
static const Write *write_after(const Store *store, const Write *earlier) {
    const Write *write = store->newest;
    while (write != NULL && write->older != earlier) {
        write = write->older;
    }
    return write;
}

/* The oldest write is applied first, as it will be on disk. The order matters, because the earlier
 * of two equal scores ranks higher. */
static void apply_queued_lines(const Store *store, StoredFile stored) {
    for (const Write *write = NULL; (write = write_after(store, write)) != NULL;) {
        if (stored.apply != NULL && write->file.kind == stored.file.kind &&
            write->type->absorb != NULL && !write->is_superseded) {
            stored.apply(text_span(&write->text), stored.value);
        }
    }
}

ReadResult store_read(const Store *store, StoredFile stored, Problem *problem) {
    ReadResult result = stored_file_read(store->host, stored, problem);
    apply_queued_lines(store, stored);
    return result;
}

bool store_load(Store *store, StoredFile stored) {
    Text contents = {0};
    Problem fault;
    ReadResult result = stored_file_read_text(store->host, stored, &contents, &fault);
    if (result == READ_FAILED) {
        reject(store, stored, text_span(&contents), fault);
    }
    apply_queued_lines(store, stored);
    text_free(&contents);
    return result == READ_DONE;
}
