/* Makes room when storage is full, by deleting replays, the least valuable first. It does that to
 * save a score, progress, a setting, an unfinished game or the replay of a better score. */
#ifndef SNAKE_STORAGE_ROOM_H
#define SNAKE_STORAGE_ROOM_H

#include "storage/host_files.h"

typedef struct {
    bool is_written;
    bool has_cost_replays; /* some best scores have lost their replays for good */
} RoomResult;

/* Writes a file that did not fit, by deleting replays until it does. If it never fits, the replays
 * are restored. `game` is the ID of the game whose score is being saved, if any. */
RoomResult room_make_for(Host *host, File file, Span contents, const char *game);

#endif
