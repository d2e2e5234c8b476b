#include "platform/web/libc/small_heap.h"

#include <string.h>

enum { SMALLEST_ORDER = 5 };

/* What comes before the memory that is handed out. */
struct HeapBlock {
    _Alignas(max_align_t) int order;
    HeapBlock *next_spare;
};

static size_t size_of(int order) {
    return (size_t)1 << order;
}

void small_heap_free(SmallHeap *heap, void *memory) {
    if (memory != NULL) {
        HeapBlock *block = (HeapBlock *)memory - 1;
        block->next_spare = heap->spare[block->order];
        heap->spare[block->order] = block;
    }
}

/* Cuts at least a page into spare blocks. */
static void stock(SmallHeap *heap, int order) {
    size_t size = size_of(order) > HEAP_PAGE_SIZE ? size_of(order) : HEAP_PAGE_SIZE;
    char *fresh = heap->take_pages(size / HEAP_PAGE_SIZE);
    for (size_t offset = 0; fresh != NULL && offset < size; offset += size_of(order)) {
        HeapBlock *block = (void *)(fresh + offset);
        block->order = order;
        small_heap_free(heap, block + 1);
    }
}

static size_t room_of(int order) {
    return size_of(order) - sizeof(HeapBlock);
}

static void *allocate(SmallHeap *heap, size_t size) {
    int order = SMALLEST_ORDER;
    while (room_of(order) < size) {
        if (++order == HEAP_ORDERS) {
            return NULL;
        }
    }
    if (heap->spare[order] == NULL) {
        stock(heap, order);
    }
    HeapBlock *block = heap->spare[order];
    if (block == NULL) {
        return NULL;
    }
    heap->spare[order] = block->next_spare;
    return block + 1;
}

void *small_heap_resize(SmallHeap *heap, void *memory, size_t size) {
    if (memory == NULL) {
        return allocate(heap, size);
    }
    size_t room = room_of(((HeapBlock *)memory - 1)->order);
    if (size <= room) {
        return memory;
    }
    void *larger = allocate(heap, size);
    if (larger != NULL) {
        memcpy(larger, memory, room);
        small_heap_free(heap, memory);
    }
    return larger;
}
