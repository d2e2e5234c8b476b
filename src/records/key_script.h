/* Steering keys with the frames at which they are pressed: what --keys gives and a replay holds. */
#ifndef SNAKE_RECORDS_KEY_SCRIPT_H
#define SNAKE_RECORDS_KEY_SCRIPT_H

#include "base/problem.h"
#include "model/snake_model.h"

/* In place of a direction: the turns that wait are forgotten, as they are at a pause. */
#define CANCEL_KEY ((Direction)DIRECTION_COUNT)

typedef struct {
    int32_t frame; /* the key is pressed just before it */
    int32_t order; /* among the script's presses, as they were added */
    Direction key;
} ScriptedKey;

/* Starts as all zeroes. */
typedef struct {
    ScriptedKey *presses;
    size_t count;
    size_t capacity;
} KeyScript;

/* A place in the scripts that are being played. Start with `next` at 0. */
typedef struct {
    const KeyScript *scripts; /* one for each player in the game */
    size_t next[MAX_PLAYERS];
    int32_t retiring_frame; /* in which the player ends the game, or 0 */
} KeyPlayer;

/* Appends a press. */
void key_script_add(KeyScript *script, int32_t frame, Direction key);

/* The name of a direction, or "cancel". */
const char *key_script_name(Direction key);

/* Appends a press written as "5:left" or "5:cancel". */
bool key_script_add_text(KeyScript *script, Span text);

/* Takes back that many of the latest presses. */
void key_script_drop_last(KeyScript *script, size_t count);

/* Orders the presses by frame. Those of one frame keep their order. */
void key_script_sort(KeyScript *script);

/* A copy with presses of its own. */
KeyScript key_script_copy(const KeyScript *script);

/* Releases the script and leaves it empty. */
void key_script_free(KeyScript *script);

/* A pilot that presses the keys of sorted scripts. */
Pilot key_script_pilot(KeyPlayer *keys);

#endif
