/* The keys of one direction in the settings: "Up W I", or "Up, , I" with an empty column. */
#ifndef SNAKE_FORMATS_KEY_LIST_H
#define SNAKE_FORMATS_KEY_LIST_H

#include "options/keys.h"

/* Reads one to three keys. On failure `keys` stay as they were. */
bool key_list_read(Span list, Key keys[KEYS_PER_DIRECTION], Problem *problem);

/* Appends the keys, with commas only if they need them to keep their columns. */
void key_list_write(const Key keys[KEYS_PER_DIRECTION], Text *text);

#endif
