/* A Write is one change to the player's files. It runs as a job, so that a slow disk does not hold
 * up the game. It has its own copy of the data to write. It reads each file again under a lock,
 * because another running game or an editor may have changed the file.
 *
 * No write replaces a file that it could not read. A damaged file is first "set aside", which means
 * renamed. A file that a newer Snake wrote, or that the system will not open, is left alone. */
#ifndef SNAKE_STORAGE_WRITE_H
#define SNAKE_STORAGE_WRITE_H

#include "storage/stored_file.h"

typedef struct Write Write;

typedef struct {
    /* Does the work, and returns whether all was written. It may run on another thread. */
    bool (*run)(Write *write);
    /* Merges an earlier write to the same file into this one. If this is NULL, the later write
     * simply replaces the earlier. */
    void (*absorb)(Write *write, const Write *earlier);
    /* Frees what the type's own fields hold. It may be NULL. */
    void (*release)(Write *write);
    size_t size;     /* the size of the struct that extends Write, or 0 if there is none */
    bool is_awaited; /* it is never tried again, and store_take_finished returns it */
} WriteType;

/* A message about a file that could not be read. */
typedef struct {
    FileKind kind;
    Problem message;
} FileNotice;

enum { MAX_FILE_NOTICES = 4 };

struct Write {
    Job job; /* must come first, so that a Job pointer can be cast to a Write */
    const WriteType *type;
    Host *host;
    File file;     /* the file that it is mainly for */
    Text text;     /* the file's new contents, or the lines to add to it */
    bool is_quiet; /* the player need not be told if it fails */

    /* The job fills these in. */
    struct {
        bool has_failed;
        Problem failure;
        bool must_wait;          /* a file cannot be read now, but may be later */
        bool is_blocked;         /* a file is from a newer Snake, so it cannot be written */
        bool is_minor;           /* what is unsaved need not be marked on the screen */
        bool has_cost_replays;   /* replays were deleted to make room */
        bool has_wasted_replays; /* they were lost, and the file still did not fit */
        int32_t notice_count;
        FileNotice notices[MAX_FILE_NOTICES];
    } result;

    /* These belong to the store. */
    Write *older;
    bool is_running;
    bool is_superseded;
    bool is_owed;            /* the latest attempt at this file left something unsaved */
    bool is_unsaved;         /* the same, and it was not minor */
    bool has_wasted_replays; /* an earlier attempt lost replays in vain, so delete no more */

    Text name; /* owns the string that `file.name` points to */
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

/* Handles a file that could not be read because of `fault`. A damaged file is set aside, and is
 * replaced by `rescued` unless that is empty. Returns false if the file is left alone instead. */
bool write_reject(Write *write, File file, Problem fault, Span rescued);

/* Replaces a file, making room if need be. If that fails, it sets the write's failure. */
bool write_file(Write *write, File file, Span contents);

/* Replaces a file with the text of its value. */
bool write_value(Write *write, StoredFile stored);

/* Reads a file, adds the write's lines to it, and saves it. */
bool write_lines(Write *write, StoredFile stored);

#endif
