#include "base/memory.h"

#include <stdlib.h>

__attribute__((weak)) _Noreturn void memory_exhausted(void) {
    abort();
}

static void *checked(void *block) {
    if (block == NULL) {
        memory_exhausted();
    }
    return block;
}

void *memory_new(size_t size) {
    return checked(calloc(1, size));
}

void *memory_reserve(void *items, size_t item_size, size_t needed, size_t *capacity) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    return checked(realloc(items, *capacity * item_size));
}
