/* Makes room in full storage. Replays give way, the least first, to whatever is worth more: a
 * score, a star, a setting, an unfinished game, or a better score's replay. */
#ifndef SNAKE_STORAGE_ROOM_H
#define SNAKE_STORAGE_ROOM_H

#include "storage/host_files.h"

typedef struct {
    bool is_written;
    bool has_cost_replays; /* of best scores, which are gone for good */
} RoomResult;

/* Writes a file for which there was no room, by deleting replays until it fits. If it never does,
 * they are put back. `game` names the game whose score is being saved, if any. */
RoomResult room_make_for(Host *host, File file, Span contents, const char *game);

#endif
