/* A Seeker jumps to any frame of a replay. Playing a long game again from the start is too slow
 * while the player drags the seek bar. So the seeker keeps bookmarks, which are copies of the model
 * at regular intervals. */
#ifndef SNAKE_RECORDS_SEEKER_H
#define SNAKE_RECORDS_SEEKER_H

#include "records/replay.h"

typedef struct Bookmark Bookmark;

/* Starts as all zeroes. Do not move it while it steers a model, because the model points into
 * it. */
typedef struct {
    KeyPlayer keys;  /* these steer the model after a seek */
    int32_t spacing; /* the frames between bookmarks */
    const Replay *replay;
    Bookmark *bookmarks; /* at each multiple of the spacing, but not at the start */
    int32_t marked;      /* how many bookmarks have been filled in */
} Seeker;

/* Opens a replay, and closes any earlier one. The replay must not change while the seeker is in
 * use. If it moves in memory, update the `replay` field. */
void seeker_open(Seeker *seeker, const Replay *replay);

/* Plays forward to a frame, from the start or from a seek, and fills in the bookmarks on the way.
 * The model must have no observers. Later seeks up to that frame are quick. */
void seeker_play_to(Seeker *seeker, SnakeModel *model, int32_t frame);

/* Puts the model just after that frame, or at the nearer end of the replay. It also sets a pilot
 * that plays on from there. The model keeps its observers, but they get no events during the
 * seek. */
void seeker_seek(Seeker *seeker, SnakeModel *model, int32_t frame);

/* Releases the bookmarks, and leaves it empty. */
void seeker_close(Seeker *seeker);

#endif
