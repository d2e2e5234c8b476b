/* What storage needs from a platform: files, and somewhere to run jobs. A job may call the file
 * functions on another thread. controller/host.h has the rest of what a host supplies. */
#ifndef SNAKE_STORAGE_HOST_FILES_H
#define SNAKE_STORAGE_HOST_FILES_H

#include "base/problem.h"

#include <string.h>

typedef struct Host Host;

typedef enum {
    FILE_SETTINGS,
    FILE_SCORES,
    FILE_NEW_SCORES, /* recent scores, not yet merged into FILE_SCORES */
    FILE_UI_STATE,
    FILE_PROGRESS,
    FILE_MAZE_NAME,   /* a maze's name; the file is named after its fingerprint */
    FILE_FOLDER_MAZE, /* a file in the player's folder of mazes */
    FILE_DRAFT,       /* the maze editor's drawing */
    FILE_UNFINISHED_LIST,
    FILE_UNFINISHED, /* an unfinished game, named by its GameId */
    FILE_GHOST,      /* an unfinished race's ghost, named by the race's GameId */
    FILE_TAB_GAME,   /* the current game of this browser tab */
    FILE_OLD_GAME,   /* the only saved game of the first release */
    FILE_OLD_GHOST,  /* the only ghost of the second release */
    FILE_REPLAY,     /* a best score's replay, or LAST_REPLAY */
    FILE_RECORDING,  /* where --record points */
    FILE_MAZE        /* a maze file at the path that the settings give */
} FileKind;

typedef struct {
    FileKind kind;
    const char *name;
} File;

/* The replay of the latest game that ended or was left. */
#define LAST_REPLAY ((File){FILE_REPLAY, "last.replay"})

/* Whether the file is the replay of a best score. */
static inline bool file_is_best_replay(File file) {
    return file.kind == FILE_REPLAY && strcmp(file.name, LAST_REPLAY.name) != 0;
}

typedef enum { READ_DONE, READ_MISSING, READ_FAILED } ReadResult;

/* Appends the file's location for a message, such as its path. It appends nothing if the player
 * cannot get at the file. */
void host_name_file(Host *host, File file, Text *name);

/* Whether the best scores' replays are stored as challenge codes. A browser does that, because its
 * storage is small and no other program reads it. */
bool host_packs_replays(Host *host);

/* Appends a file's bytes. If the file is larger than `limit`, this fails, but has still appended
 * more than `limit` bytes. */
ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem);

/* Appends the name of each file of a kind that has a folder, in any order, with a NUL
 * after each. */
void host_list(Host *host, FileKind kind, Text *names);

/* Replaces a file atomically. If it fails, the old file is unchanged. */
bool host_write(Host *host, File file, Span contents, Problem *problem);

/* Renames a damaged file to an unused name, and appends that name. */
bool host_set_aside(Host *host, File file, Text *new_name);

/* Deletes a file, if it is there. */
void host_remove(Host *host, File file);

/* Locks the folder that holds this file, so that other running games cannot change it. Returns a
 * token for host_unlock. */
int host_lock(Host *host, File file);

/* Ends a host_lock. */
void host_unlock(Host *host, int token);

/* Work that must not hold up the game. */
typedef struct Job Job;
struct Job {
    bool (*run)(Job *job); /* returns whether the controller should hear of it at once */
    Job *next;             /* for the host's use */
};

/* Queues a job. The host runs jobs in order, at once or in the background, and finishes them all
 * before the program ends. */
void host_defer(Host *host, Job *job);

/* Hands back the oldest job that has run, or NULL. */
Job *host_finished_job(Host *host);

#endif
