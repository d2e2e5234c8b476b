/* Allocation that cannot fail. Every file has a size limit, so running out of memory means that
 * the machine is lost, and the program ends. */
#ifndef SNAKE_BASE_MEMORY_H
#define SNAKE_BASE_MEMORY_H

#include <stddef.h>

/* A zeroed block. Release it with free. */
void *memory_new(size_t size);

/* Makes room for `needed` items in a growing array, and returns its new address. */
void *memory_reserve(void *items, size_t item_size, size_t needed, size_t *capacity);

/* Ends the program. It only aborts, unless a platform that can say why defines its own. */
_Noreturn void memory_exhausted(void);

#endif
