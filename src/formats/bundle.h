/* A player's files, on their way to or from a records file. Each part is the text of one file. */
#ifndef SNAKE_FORMATS_BUNDLE_H
#define SNAKE_FORMATS_BUNDLE_H

#include "base/problem.h"

typedef enum {
    PART_SETTINGS,
    PART_SCORES,
    PART_PROGRESS,
    PART_UNFINISHED_LIST,
    PART_REPLAY,     /* of a best score. From here on, a part is named as a game is */
    PART_UNFINISHED, /* a game */
    PART_MAZE_NAME,
    PART_MAZE,        /* from here on, a part has a file's name */
    PART_CHOSEN_MAZE, /* the one that the settings name, wherever it was */
    PART_KIND_COUNT
} PartKind;

typedef struct {
    PartKind kind;
    Text name; /* which cannot lead out of a folder */
    Text contents;
} BundlePart;

/* Starts as all zeroes. */
typedef struct {
    BundlePart *parts;
    size_t count;
    size_t capacity;
} Bundle;

/* Adds an empty part, which lasts until the next is added. NULL if the name does not suit it. */
BundlePart *bundle_begin_part(Bundle *bundle, PartKind kind, Span name);

/* Whether a part is a sound file of its kind. */
bool bundle_check_part(const BundlePart *part, Problem *problem);

/* Adds a copy of a file, if it and its name are sound. */
void bundle_add(Bundle *bundle, PartKind kind, const char *name, Span contents);

/* Releases the parts, and leaves it empty. */
void bundle_free(Bundle *bundle);

#endif
