/* The line that a player copies for a friend: the score, and how to get the same game. */
#ifndef SNAKE_FORMATS_SHARE_H
#define SNAKE_FORMATS_SHARE_H

#include "records/replay.h"

/* How the friend starts Snake, and who played. */
typedef struct {
    const char *start; /* a command's name, or a page's address */
    bool is_link;
    bool is_bot;       /* the autopilot's place is a bot's */
    bool is_autopilot; /* the score is the autopilot's, and not the player's */
} ShareStyle;

/* Appends the line. It names every rule, because the friend's settings may differ. `maze_path` is
 * used for a maze that is not built in. */
void share_write(const Replay *game, const char *maze_path, ShareStyle style, Text *text);

#endif
