/* Moves a model that plays a replay to any frame. An hour of Portals takes too long to play again
 * while a bar is dragged, so the seeker keeps copies of the model along the way. */
#ifndef SNAKE_RECORDS_SEEKER_H
#define SNAKE_RECORDS_SEEKER_H

#include "records/replay.h"

typedef struct Bookmark Bookmark;

/* Starts as all zeroes. It must stay where it is while it steers a model. */
typedef struct {
    KeyPlayer keys;  /* which steer the model after a seek */
    int32_t spacing; /* of the bookmarks, in frames */
    const Replay *replay;
    Bookmark *bookmarks; /* at each multiple of the spacing, but not at the start */
    int32_t marked;      /* how many of them it has come to */
} Seeker;

/* Takes up a replay, in place of any other. The replay must stay as it is for as long as the seeker
 * is used, but may move if `replay` is made to follow it. */
void seeker_open(Seeker *seeker, const Replay *replay);

/* Plays on a model that has no observers, from its start or a seek, and leaves bookmarks on the
 * way. A seek is quick wherever this has been. */
void seeker_play_to(Seeker *seeker, SnakeModel *model, int32_t frame);

/* Puts the model just after that frame, or at the nearer end of the replay, and gives it a pilot
 * that plays on from there. Its observers stay, and are told nothing. */
void seeker_seek(Seeker *seeker, SnakeModel *model, int32_t frame);

/* Releases the bookmarks, and leaves it empty. */
void seeker_close(Seeker *seeker);

#endif
