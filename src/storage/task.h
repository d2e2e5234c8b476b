/* One piece of saving, done in a job so that it does not hold up the game. A task has its own copy
 * of what it writes, and looks at each file afresh and under a lock, because another running game
 * or an editor may have changed it. */
#ifndef SNAKE_STORAGE_TASK_H
#define SNAKE_STORAGE_TASK_H

#include "base/calendar.h"
#include "records/game_id.h"
#include "records/replay.h"
#include "storage/stored_file.h"

/* How a game stands when it is saved. */
typedef enum {
    GAME_RUNNING,
    GAME_SET_DOWN, /* paused, or closed with the program: the next start resumes it */
    GAME_LEFT,     /* for another */
    GAME_OVER
} GameStatus;

typedef struct {
    GameId id;
    Replay replay;
    GameStatus status;
    Date date;
    bool enters_score;
    bool is_unchanged; /* since it was last saved, so another window's newer copy is left alone */
    bool is_adopted;   /* from SAVED_GAME, which goes once this is written */
} GameToSave;

/* What was found wrong with a file. */
typedef struct {
    FileKind kind;
    StoredState state;
    Problem notice;
} Finding;

enum { MAX_FINDINGS = 4 };

typedef struct Task Task;
struct Task {
    Job job; /* first, so that a Job is its Task */
    Host *host;
    FileKind file; /* the file that it is mainly for, and locks; FILE_SCORES for a game */
    bool (*work)(Task *task);
    GameToSave game;
    bool is_quiet; /* the player chose none of it, and need not hear if it fails */
    Text changes; /* lines of settings, habits or progress, which join any that are still unsaved */
    Text contents; /* of a file that is written whole, which replace any that are still unsaved */

    /* The job fills these in. */
    struct {
        bool has_failed;
        Problem failure;
        bool must_wait; /* for a file that cannot be read now, but may be later */
        bool is_score_unsaved;
        int32_t finding_count;
        Finding findings[MAX_FINDINGS];
    } result;

    /* These belong to the saver. */
    Task *older;
    bool is_running;
    bool is_superseded;
    bool is_owed;       /* the latest attempt at the same thing left something unsaved */
    bool is_score_owed; /* the score among it */
};

/* A task whose `work` returns whether all was written. It takes a copy of `game`, if any. */
Task *task_new(Host *host, FileKind file, bool (*work)(Task *), const GameToSave *game);

/* Reads a file as stored_file_load does, and keeps what it finds. */
StoredState task_load(Task *task, Reading reading);

/* How the game in a file stands, or all zeroes if it cannot be read. The file stays as it is. */
Outcome task_peek(const Task *task, File file);

/* Writes a file, or fails the task. */
bool task_write(Task *task, File file, Span contents);

/* Writes the task's game to a file, or fails the task. */
bool task_write_game(Task *task, File file);

/* Releases it. */
void task_free(Task *task);

#endif
