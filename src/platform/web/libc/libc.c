/* Takes the place of the C library's largest parts, which would be a tenth of the download. */
#include "platform/web/libc/small_heap.h"
#include "platform/web/libc/small_print.h"
#include "platform/web/page.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

int vsnprintf(char *buffer, size_t size, const char *format, va_list values) {
    return small_print(buffer, size, format, values);
}

int snprintf(char *buffer, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = small_print(buffer, size, format, values);
    va_end(values);
    return length;
}

static void *take_pages(size_t count) {
    size_t first = __builtin_wasm_memory_grow(0, count);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): an address in WebAssembly is this number */
    return first == SIZE_MAX ? NULL : (void *)(first * HEAP_PAGE_SIZE);
}

static SmallHeap *the_heap(void) {
    static SmallHeap heap = {take_pages};
    return &heap;
}

void *realloc(void *memory, size_t size) {
    return small_heap_resize(the_heap(), memory, size);
}

void *malloc(size_t size) {
    return small_heap_resize(the_heap(), NULL, size);
}

void *calloc(size_t count, size_t size) {
    size_t total = 0;
    void *memory = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
    return memory != NULL ? __builtin_memset(memory, 0, total) : NULL;
}

void free(void *memory) {
    small_heap_free(the_heap(), memory);
}

/* This and memset are one instruction each. */
void *memcpy(void *to, const void *from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void *memset(void *memory, int byte, size_t size) {
    return __builtin_memset(memory, byte, size);
}

/* Only pictures and sounds use these, so browsers may differ in a last digit. */
double sin(double angle) {
    return page_sin(angle);
}

double cos(double angle) {
    return page_cos(angle);
}

double atan2(double y, double x) {
    return page_atan2(y, x);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
