/* Keyboard keys by physical position, and which of them steer. */
#ifndef SNAKE_OPTIONS_KEYS_H
#define SNAKE_OPTIONS_KEYS_H

#include "base/problem.h"
#include "model/rules.h"

/* A key's physical position, as a USB HID usage code. SDL's scancodes are the same numbers. A key
 * is named after what a US keyboard has in that position. */
typedef uint8_t Key;

enum {
    KEY_NONE = 0,
    KEY_A = 4, /* the other letters follow in order */
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_SLASH = 56,
    KEY_F1 = 58,
    KEY_F11 = 68,
    KEY_PAUSE = 72,
    KEY_INSERT = 73,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_KEYPAD_1 = 89, /* the digits up to 9 follow in order */
};

enum { KEYS_PER_DIRECTION = 3 };

/* The key of a letter from 'a' to 'z'. */
#define KEY_OF(letter) ((Key)(KEY_A + (letter) - 'a'))

typedef struct {
    Key keys[DIRECTION_COUNT][KEYS_PER_DIRECTION];
} Bindings;

/* "up", "right", "down" and "left", by Direction. */
extern const char *const DIRECTION_NAMES[DIRECTION_COUNT];

/* Reads a direction's name. */
bool direction_from_name(Span name, Direction *direction);

/* The key's name, or NULL if Snake has no use for it. */
const char *key_name(Key key);

/* What the key types on a US keyboard without Shift, or 0 for a key such as Enter or an arrow. */
char key_us_character(Key key);

/* The key with that name in any letter case, or KEY_NONE. */
Key key_from_name(Span name);

/* Whether the key is an arrow, and which. */
bool key_is_arrow(Key key, Direction *direction);

/* Whether the key is 8, 6, 2 or 4 on the number pad, and which arrow is printed on it. */
bool key_is_keypad_arrow(Key key, Direction *direction);

/* Checks that the key is not reserved for another job, such as pausing. The error message calls the
 * key `label`. */
bool key_check_can_steer(Key key, const char *label, Problem *problem);

/* The arrows, WASD and IJKL. */
Bindings bindings_default(void);

/* Whether the key steers, and which way. */
bool bindings_find(const Bindings *bindings, Key key, Direction *direction);

/* Whether any key steers that way. */
bool bindings_have_key(const Bindings *bindings, Direction direction);

/* If the direction has no key, this gives it those of its keys in `source` that are not in use. */
void bindings_fill_if_empty(Bindings *bindings, Direction direction, const Bindings *source);

/* Binds a key, or clears the slot if the key is KEY_NONE. It fails if the key has another job, or
 * if it would clear the direction's last key. The error message calls the pressed key `label`. */
bool bindings_set(Bindings *bindings, Direction direction, int32_t slot, Key key, const char *label,
                  Problem *problem);

/* The keys of two people at one keyboard: one for each player and direction. They are separate from
 * the Bindings, which one person uses alone or against a rival. */
typedef struct {
    Key keys[MAX_PLAYERS][DIRECTION_COUNT];
} PlayerKeys;

/* WASD for the first snake, which starts on the left, and the arrows for the second. */
PlayerKeys player_keys_default(void);

/* Whether the key steers, whose snake, and which way. */
bool player_keys_find(const PlayerKeys *keys, Key key, int *player, Direction *direction);

/* Binds a key. If the key already has one of the other seven jobs, the two keys are swapped, so
 * that every job keeps a key. It fails if the key is reserved. The error message calls it
 * `label`. */
bool player_keys_set(PlayerKeys *keys, int player, Direction direction, Key key, const char *label,
                     Problem *problem);

#endif
