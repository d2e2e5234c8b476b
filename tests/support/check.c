#include "support/check.h"

/* `scripts/test unit CASE` sets this variable, so that every test program runs only that case. */
__attribute__((constructor)) static void select_case(void) {
    cmocka_set_test_filter(getenv("SNAKE_TEST_CASE"));
}
