/* An allocator whose blocks are powers of two. One that is freed waits for the next request of its
 * size, which suits a game that asks for the same few sizes over and over. */
#ifndef SNAKE_PLATFORM_WEB_LIBC_SMALL_HEAP_H
#define SNAKE_PLATFORM_WEB_LIBC_SMALL_HEAP_H

#include <stddef.h>

enum { HEAP_PAGE_SIZE = 1 << 16, HEAP_ORDERS = 31 };

typedef struct HeapBlock HeapBlock;

/* Start with `take_pages` set, which gives fresh memory or NULL. */
typedef struct {
    void *(*take_pages)(size_t count);
    HeapBlock *spare[HEAP_ORDERS]; /* those of 2 to the power of the index bytes */
} SmallHeap;

/* As realloc. */
void *small_heap_resize(SmallHeap *heap, void *memory, size_t size);

/* As free. */
void small_heap_free(SmallHeap *heap, void *memory);

#endif
