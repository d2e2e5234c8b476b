/* A KeyScript lists steering keys with the frames at which they are pressed. Replays and the --keys
 * flag both use it. */
#ifndef SNAKE_RECORDS_KEY_SCRIPT_H
#define SNAKE_RECORDS_KEY_SCRIPT_H

#include "base/text.h"
#include "model/snake_model.h"

/* A special key that drops the queued turns, as a pause does. */
#define CANCEL_KEY ((Direction)DIRECTION_COUNT)

typedef struct {
    int32_t frame; /* the key is pressed just before it */
    int32_t order; /* its position when it was added, which keeps sorting stable */
    Direction key;
} ScriptedKey;

/* Starts as all zeroes. */
typedef struct {
    ScriptedKey *presses;
    size_t count;
    size_t capacity;
} KeyScript;

/* The state of playing scripts back. Start with `next` at 0. */
typedef struct {
    const KeyScript *scripts; /* one for each player in the game */
    size_t next[MAX_PLAYERS];
    int32_t retiring_frame; /* the frame in which the player retires, or 0 */
} KeyPlayer;

/* Appends a press. */
void key_script_add(KeyScript *script, int32_t frame, Direction key);

/* The name of a direction, or "cancel". */
const char *key_script_name(Direction key);

/* Appends a press written as "5:left" or "5:cancel". */
bool key_script_add_text(KeyScript *script, Span text);

/* Removes the last `count` presses. */
void key_script_drop_last(KeyScript *script, size_t count);

/* Orders the presses by frame. Those of one frame keep their order. */
void key_script_sort(KeyScript *script);

/* A deep copy, which the caller frees. */
KeyScript key_script_copy(const KeyScript *script);

/* Releases the script and leaves it empty. */
void key_script_free(KeyScript *script);

/* A pilot that presses the keys of sorted scripts. */
Pilot key_script_pilot(KeyPlayer *keys);

#endif
