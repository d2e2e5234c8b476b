/* Joins one game's newly chosen keys with those that another has saved meanwhile. */
#ifndef SNAKE_FORMATS_KEY_MERGE_H
#define SNAKE_FORMATS_KEY_MERGE_H

#include "options/keys.h"

/* Each direction that has keys in `chosen` gets them. The others keep their `saved` keys, less any
 * that were chosen; one that this leaves with none gets some that are free. */
Bindings key_merge(const Bindings *saved, const Bindings *chosen);

#endif
