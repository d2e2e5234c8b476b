/* A backup is one file that contains a player's other files, each as a part. Players know it as the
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
    /* The names of these parts follow the rules for a GameId. */
    PART_REPLAY, /* of a best score */
    PART_UNFINISHED,
    PART_GHOST, /* of an unfinished race */
    PART_MAZE_NAME,
    /* These parts are named after their files. */
    PART_MAZE,
    PART_CHOSEN_MAZE, /* the maze that the settings name, from any folder */
    PART_KIND_COUNT
} PartKind;

typedef struct {
    PartKind kind;
    Text name; /* never has a '/', so it is safe as a file name */
    Text contents;
} BackupPart;

/* Starts as all zeroes. */
typedef struct {
    BackupPart *parts;
    size_t count;
    size_t capacity;
    BackupPart *index; /* after parsing, the same parts sorted by kind and name */
} Backup;

/* Adds an empty part. The pointer is valid until the next part is added. Returns NULL if the name
 * is not allowed for that kind of part. */
BackupPart *backup_begin_part(Backup *backup, PartKind kind, Span name);

/* Adds a copy of a file, if it and its name are valid. */
void backup_add(Backup *backup, PartKind kind, const char *name, Span contents);

/* Releases the parts, and leaves it empty. */
void backup_free(Backup *backup);

/* An upper limit on the bytes that this part will take in the file. */
size_t backup_part_size(PartKind kind, const char *name, Span contents);

/* Writes the file into an empty text. Fails if it is over the limit. */
bool backup_write(const Backup *backup, Text *text, Problem *problem);

/* Whether a file has the header of a backup of any version. */
bool file_is_backup(Span file);

/* Parses a backup. Fails unless the file and all of its parts are valid. Free the backup either
 * way. */
bool backup_parse(Span file, Backup *backup, Problem *problem);

/* The contents of a part of a backup that was parsed, or NULL. */
const Text *backup_find(const Backup *backup, PartKind kind, const char *name);

#endif
