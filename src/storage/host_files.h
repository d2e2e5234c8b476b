/* What storage needs from a platform: files, and somewhere to run jobs. A job may call the file
 * functions on another thread. controller/host.h has the rest of what a host supplies. */
#ifndef SNAKE_STORAGE_HOST_FILES_H
#define SNAKE_STORAGE_HOST_FILES_H

#include "base/problem.h"

typedef struct Host Host;

typedef enum {
    FILE_SETTINGS,
    FILE_SCORES,
    FILE_NEW_SCORES, /* which have yet to join the others */
    FILE_UI_STATE,
    FILE_PROGRESS,
    FILE_MAZE_NAME,   /* by the maze's fingerprint */
    FILE_FOLDER_MAZE, /* in the folder of the player's own, by name */
    FILE_DRAFT,       /* of the maze editor */
    FILE_UNFINISHED_LIST,
    FILE_UNFINISHED, /* a game, by its identity */
    FILE_GHOST,      /* of an unfinished race, by its identity */
    FILE_TAB_GAME,   /* which only this browser tab sees */
    FILE_OLD_GAME,   /* the only saved game of the first release */
    FILE_OLD_GHOST,  /* the only ghost of the second */
    FILE_REPLAY,     /* a kept one, by name */
    FILE_RECORDING,  /* where --record points */
    FILE_MAZE        /* by the path in the settings */
} FileKind;

typedef struct {
    FileKind kind;
    const char *name;
} File;

/* The replay of the latest game that ended or was left. */
#define LAST_REPLAY ((File){FILE_REPLAY, "last.replay"})

typedef enum { READ_DONE, READ_MISSING, READ_FAILED } ReadResult;

/* Appends where the player can find the file, such as its path, if they can. */
void host_name_file(Host *host, File file, Text *name);

/* Whether the best scores' replays are packed, because room is short and nothing else reads them.
 */
bool host_packs_replays(Host *host);

/* Appends a file's bytes. One of more than `limit` bytes fails, once more than that is appended. */
ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem);

/* Appends the name of each file of a kind that has a folder, in any order, with a NUL
 * after each. */
void host_list(Host *host, FileKind kind, Text *names);

/* Replaces a file, wholly or not at all. */
bool host_write(Host *host, File file, Span contents, Problem *problem);

/* Moves a file to a name that nothing else has, and appends that name. */
bool host_set_aside(Host *host, File file, Text *new_name);

/* Deletes a file, if it is there. */
void host_remove(Host *host, File file);

/* Keeps other running games from changing the files in this one's folder. Returns a token for
 * host_unlock. */
int host_lock(Host *host, File file);

/* Ends a host_lock. */
void host_unlock(Host *host, int token);

/* Work that must not hold up the game. */
typedef struct Job Job;
struct Job {
    bool (*run)(Job *job); /* returns whether the controller should hear of it at once */
    Job *next;             /* for the host's use */
};

/* Runs jobs in order, now or in the background, and all of them before the program ends. */
void host_defer(Host *host, Job *job);

/* Hands back the oldest job that has run, or NULL. */
Job *host_finished_job(Host *host);

#endif
