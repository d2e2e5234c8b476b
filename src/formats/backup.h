/* A backup is one file that carries a player's other files as its parts. Players know it as the
 * records file, and docs/records.md describes it. */
#ifndef SNAKE_FORMATS_BACKUP_H
#define SNAKE_FORMATS_BACKUP_H

#include "base/problem.h"

enum { BACKUP_FILE_LIMIT = 16 << 20, MAZE_NAME_FILE_LIMIT = 1024 };

typedef enum {
    PART_SETTINGS,
    PART_SCORES,
    PART_PROGRESS,
    PART_UNFINISHED_LIST,
    /* These are named as a game is. */
    PART_REPLAY, /* of a best score */
    PART_UNFINISHED,
    PART_GHOST, /* of an unfinished race */
    PART_MAZE_NAME,
    /* These have a file's name. */
    PART_MAZE,
    PART_CHOSEN_MAZE, /* the one that the settings name, wherever it was */
    PART_KIND_COUNT
} PartKind;

typedef struct {
    PartKind kind;
    Text name; /* which cannot lead out of a folder */
    Text contents;
} BackupPart;

/* Starts as all zeroes. */
typedef struct {
    BackupPart *parts;
    size_t count;
    size_t capacity;
    BackupPart *index; /* of one that was parsed: the same parts, by kind and name */
} Backup;

/* Adds an empty part, which lasts until the next is added. NULL if the name does not suit it. */
BackupPart *backup_begin_part(Backup *backup, PartKind kind, Span name);

/* Adds a copy of a file, if it and its name are valid. */
void backup_add(Backup *backup, PartKind kind, const char *name, Span contents);

/* Releases the parts, and leaves it empty. */
void backup_free(Backup *backup);

/* The most bytes that such a part takes in the file. */
size_t backup_part_size(PartKind kind, const char *name, Span contents);

/* Writes the file into an empty text. Fails if it is over the limit. */
bool backup_write(const Backup *backup, Text *text, Problem *problem);

/* Whether a file has the header of a backup of any version. */
bool file_is_backup(Span file);

/* Reads a file, and fails unless all of it and each of its parts is valid. Free the backup either
 * way. */
bool backup_parse(Span file, Backup *backup, Problem *problem);

/* The contents of a part of a backup that was parsed, or NULL. */
const Text *backup_find(const Backup *backup, PartKind kind, const char *name);

#endif
