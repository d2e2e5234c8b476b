/* The snake's cells, in a ring buffer, so that a move costs the same at any length. A segment's age
 * counts back from the head, which has age 0. */
#ifndef SNAKE_MODEL_BODY_H
#define SNAKE_MODEL_BODY_H

#include "model/cell.h"

/* One more than the longest snake, to remember the cell that the tail left last. */
enum { BODY_CAPACITY = MAX_CELLS + 1 };

typedef struct {
    Cell cell;
    Direction heading; /* the way the snake was going as it entered the cell */
    int32_t portal;    /* in Portals, the mark of the pair that it came out of; otherwise 0 */
} Segment;

typedef struct {
    int32_t length;
    int32_t head_slot;
    uint16_t cells[BODY_CAPACITY];
    uint8_t headings[BODY_CAPACITY];
    uint8_t portals[BODY_CAPACITY];
    uint16_t slot_of_cell[MAX_CELLS];
} Body;

/* Empties the body. */
void body_reset(Body *body);

/* Adds a new head. */
void body_push_head(Body *body, Segment head);

/* Replaces the head, without changing the length. */
void body_replace_head(Body *body, Segment head);

/* Removes the tail and returns its cell. */
Cell body_pop_tail(Body *body);

/* The segment of that age. Age `length` is the one that body_pop_tail removed last. */
Segment body_segment(const Body *body, int32_t age);

/* The age of the segment on a cell that the snake covers. */
int32_t body_age_at(const Body *body, Cell cell);

/* Whether one of its segments is on a cell of the board. */
bool body_covers(const Body *body, Cell cell);

#endif
