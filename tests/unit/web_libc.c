/* The browser's stand-ins for the C library, against the real one. */
#include "platform/web/libc/small_heap.h"
#include "platform/web/libc/small_print.h"
#include "support/check.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 80 };

__attribute__((format(printf, 1, 2))) static void check_prints(const char *format, ...) {
    for (size_t size = 0; size < ROOM; size++) {
        char ours[ROOM];
        char theirs[ROOM];
        memset(ours, '!', ROOM);
        memset(theirs, '!', ROOM);
        va_list values;
        va_start(values, format);
        int length = small_print(size > 0 ? ours : NULL, size, format, values);
        va_end(values);
        va_start(values, format);
        assert_int_equal(length, vsnprintf(theirs, size, format, values));
        va_end(values);
        assert_memory_equal(ours, theirs, ROOM);
    }
}

static void it_prints_as_printf_does_into_any_room(void **state) {
    const int numbers[] = {0, 7, -7, 42, -123, 99999, INT_MAX, INT_MIN};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        int number = numbers[i];
        unsigned bits = (unsigned)number;
        check_prints("%d|%02d|%4d|%0*d%%", number, number, number, 5, number);
        check_prints("%u|%04u|%08x|%03o|%zu", bits, bits, bits, bits, (size_t)number);
    }
    const char unended[] = {'a', 'b', 'c'};
    check_prints("%s|%.2s|%.10s|%.*s|%6s|%c·", "", "snake", "fly", 3, unended, "fly", 'x');
}

static void *take_pages(size_t count) {
    static _Alignas(max_align_t) char pages[100][HEAP_PAGE_SIZE];
    static size_t taken;
    if (taken + count > sizeof pages / sizeof *pages) {
        return NULL;
    }
    taken += count;
    return pages[taken - count];
}

/* The pages would run out long before the end if freed blocks were not used again. */
static void blocks_keep_their_contents_and_are_used_again(void **state) {
    enum { BLOCKS = 12, LARGEST = 100000 };
    SmallHeap heap = {take_pages};
    char *blocks[BLOCKS] = {0};
    size_t sizes[BLOCKS] = {0};
    char *expected = malloc(LARGEST);
    for (uint32_t turn = 1; turn < 20000; turn++) {
        uint32_t chance = turn * 2654435761U;
        int i = (int)((chance >> 8) % BLOCKS);
        size_t size = (chance % LARGEST) >> (chance >> 28);
        if (turn % 3 == 0) {
            small_heap_free(&heap, blocks[i]);
            blocks[i] = NULL;
            sizes[i] = 0;
        }
        blocks[i] = small_heap_resize(&heap, blocks[i], size);
        assert_non_null(blocks[i]);
        assert_int_equal((uintptr_t)blocks[i] % _Alignof(max_align_t), 0);
        size_t kept = size < sizes[i] ? size : sizes[i];
        assert_int_equal(memcmp(blocks[i], memset(expected, i + 1, kept), kept), 0);
        memset(blocks[i], i + 1, size);
        sizes[i] = size;
    }
    assert_null(small_heap_resize(&heap, blocks[0], 64 << 20));
    assert_null(small_heap_resize(&heap, NULL, SIZE_MAX));
    free(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_as_printf_does_into_any_room),
        cmocka_unit_test(blocks_keep_their_contents_and_are_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
