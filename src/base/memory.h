/* Allocation that never returns NULL. Every file that Snake reads has a size limit, so running out
 * of memory means that the whole machine is in trouble. The program then ends. */
#ifndef SNAKE_BASE_MEMORY_H
#define SNAKE_BASE_MEMORY_H

#include <stddef.h>

/* A zeroed block. Release it with free. */
void *memory_new(size_t size);

/* Makes room for `needed` items in a growing array, and returns its new address. */
void *memory_reserve(void *items, size_t item_size, size_t needed, size_t *capacity);

/* Ends the program when memory runs out. The default just aborts. A platform may define its own
 * version, which tells the player why. */
_Noreturn void memory_exhausted(void);

#endif
