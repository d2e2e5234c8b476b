/* One change to the player's files. It runs as a job, so that a slow disk does not hold up the
 * game. It has its own copy of what it writes, and it reads each file again under a lock, because
 * another running game or an editor may have changed the file.
 *
 * No write replaces a file that it could not read. A damaged file is set aside first. A file that a
 * newer Snake wrote, or that the system will not open, is left alone. */
#ifndef SNAKE_STORAGE_WRITE_H
#define SNAKE_STORAGE_WRITE_H

#include "storage/stored_file.h"

typedef struct Write Write;

typedef struct {
    /* Does the work, and returns whether all was written. It may run on another thread. */
    bool (*run)(Write *write);
    /* Takes over what an earlier write to the same file had to save. If this is NULL, the later
     * write simply replaces the earlier. */
    void (*absorb)(Write *write, const Write *earlier);
    /* Frees what the type's own fields hold. It may be NULL. */
    void (*release)(Write *write);
    size_t size;     /* of a struct that begins with a Write, if the type has fields of its own */
    bool is_awaited; /* it runs once, and store_take_finished hands it back */
} WriteType;

/* A message about a file that could not be read. */
typedef struct {
    FileKind kind;
    Problem message;
} FileNotice;

enum { MAX_FILE_NOTICES = 4 };

struct Write {
    Job job; /* first, so that a Job is its Write */
    const WriteType *type;
    Host *host;
    File file;     /* the file that it is mainly for */
    Text text;     /* the file's new contents, or the lines to add to it */
    bool is_quiet; /* the player need not be told if it fails */

    /* The job fills these in. */
    struct {
        bool has_failed;
        Problem failure;
        bool must_wait;          /* for a file that cannot be read now, but may be later */
        bool is_blocked;         /* by a file that a newer Snake wrote */
        bool is_minor;           /* whatever is left unsaved is not worth a mark on the screen */
        bool has_cost_replays;   /* which gave way in full storage */
        bool has_wasted_replays; /* and that made no room */
        int32_t notice_count;
        FileNotice notices[MAX_FILE_NOTICES];
    } result;

    /* These belong to the store. */
    Write *older;
    bool is_running;
    bool is_superseded;
    bool is_owed;            /* the latest attempt at this file left something unsaved */
    bool is_unsaved;         /* and that was not minor */
    bool has_wasted_replays; /* in an earlier attempt, so it takes no more */

    Text name; /* which `file` points to */
};

/* A write of that type to that file, for store_write. */
Write *write_new(const WriteType *type, File file);

/* Releases it. */
void write_free(Write *write);

/* An `absorb` for writes whose text is lines to add: it puts the earlier lines first. */
void write_absorb_lines(Write *write, const Write *earlier);

/* ---- For a WriteType's `run` ---- */

/* Reads a file. Returns false if it must be left alone. */
bool write_load(Write *write, StoredFile stored);

/* Deals with a file that has this fault. If it is damaged, it is set aside and `rescued` takes its
 * place, unless that is empty. Returns false if it is left alone. */
bool write_reject(Write *write, File file, Problem fault, Span rescued);

/* Replaces a file, making room if need be. If that fails, it sets the write's failure. */
bool write_file(Write *write, File file, Span contents);

/* Replaces a file with the text of its value. */
bool write_value(Write *write, StoredFile stored);

/* Reads a file, adds the write's lines to it, and saves it. */
bool write_lines(Write *write, StoredFile stored);

#endif
