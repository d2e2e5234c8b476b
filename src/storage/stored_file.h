/* The rule for every file that Snake keeps: one with bad contents is set aside, one from a newer
 * Snake or that the system will not read is left alone, and none of them is ever overwritten. */
#ifndef SNAKE_STORAGE_STORED_FILE_H
#define SNAKE_STORAGE_STORED_FILE_H

#include "storage/host_files.h"

/* The replay of the latest game that ended or was left. */
#define LAST_REPLAY ((File){FILE_REPLAY, "last.replay"})
#define SAVED_GAME ((File){FILE_SAVED_GAME, NULL})

/* A file, and how to turn its bytes into `result`. */
typedef struct {
    File file;
    size_t limit;
    bool (*parse)(Span contents, void *result, Problem *problem);
    void *result;
    /* Unless it is NULL, writes what was whole in a damaged file, to take its place. */
    void (*rescue)(const void *result, Text *contents);
} Reading;

typedef enum {
    STORED_READ,
    STORED_MISSING,
    STORED_SET_ASIDE,
    STORED_UNTOUCHABLE /* newer, unreadable for now, or bad and immovable */
} StoredState;

/* Whether stored_file_load gave a notice with this state. */
bool stored_state_has_notice(StoredState state);

/* Words the problem of a file that is over its limit. Returns false. */
bool stored_file_refuse_size(size_t limit, Problem *problem);

/* Appends a file's name within Snake's folder, which is the same on every host. */
void stored_file_name(File file, Text *name);

/* Puts what could not be done, and with which file, before a problem. */
void stored_file_blame(Host *host, File file, bool is_writing, Problem *problem);

/* Reads a file and changes nothing. A problem names it. */
ReadResult stored_file_read(Host *host, Reading reading, Problem *problem);

/* Reads a file, and sets it aside if its contents are bad. `notice` says what was wrong. */
StoredState stored_file_load(Host *host, Reading reading, Problem *notice);

/* Sets aside a file that could be read but has turned out to be wrong. */
StoredState stored_file_reject(Host *host, File file, Problem fault, Problem *notice);

/* Writes a file. A problem names it. */
bool stored_file_write(Host *host, File file, Span contents, Problem *problem);

#endif
