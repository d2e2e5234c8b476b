/* The keys of two people at one keyboard: one for each seat and direction. They are apart from the
 * one player's Bindings, which also serve against a rival. */
#ifndef SNAKE_OPTIONS_SEAT_KEYS_H
#define SNAKE_OPTIONS_SEAT_KEYS_H

#include "model/event.h"
#include "options/keys.h"

typedef struct {
    Key keys[MAX_PLAYERS][DIRECTION_COUNT];
} SeatKeys;

/* WASD for the first snake, which starts on the left, and the arrows for the second. */
SeatKeys seat_keys_default(void);

/* Whether the key steers, whose snake, and which way. */
bool seat_keys_find(const SeatKeys *keys, Key key, int *seat, Direction *direction);

/* Binds a key. If it was one of the other seven, the two trade places, so none is ever left
 * without. It refuses a key that has another job. The reason calls it `label`. */
bool seat_keys_set(SeatKeys *keys, int seat, Direction direction, Key key, const char *label,
                   Problem *problem);

#endif
