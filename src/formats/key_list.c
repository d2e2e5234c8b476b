#include "formats/key_list.h"

#include <string.h>

typedef struct {
    Key keys[KEYS_PER_DIRECTION];
    size_t columns[KEYS_PER_DIRECTION];
    size_t count;
    size_t gaps;
} Listed;

static bool read_between_commas(Span part, Listed *listed, Problem *problem) {
    listed->gaps += span_trim(part).length == 0;
    for (Span name = span_take_word(&part); name.length > 0; name = span_take_word(&part)) {
        if (listed->count == KEYS_PER_DIRECTION) {
            return problem_set(problem, "a direction has at most %d keys", KEYS_PER_DIRECTION);
        }
        Key key = key_from_name(name);
        if (key == KEY_NONE) {
            return problem_set(problem, "'%.*s' is not the name of a key", SPAN_QUOTE(name));
        }
        listed->columns[listed->count] = listed->count + listed->gaps;
        listed->keys[listed->count++] = key;
    }
    return true;
}

bool key_list_read(Span list, Key keys[KEYS_PER_DIRECTION], Problem *problem) {
    Listed listed = {0};
    while (list.length > 0) {
        if (!read_between_commas(span_take_until(&list, ','), &listed, problem)) {
            return false;
        }
    }
    if (listed.count == 0) {
        return problem_set(problem, "a direction needs at least one key");
    }
    /* A stray comma is no reason to lose a key. */
    bool gaps_fit = listed.columns[listed.count - 1] < KEYS_PER_DIRECTION;
    memset(keys, KEY_NONE, KEYS_PER_DIRECTION);
    for (size_t i = 0; i < listed.count; i++) {
        keys[gaps_fit ? listed.columns[i] : i] = listed.keys[i];
    }
    return true;
}

void key_list_write(const Key keys[KEYS_PER_DIRECTION], Text *text) {
    size_t columns = KEYS_PER_DIRECTION;
    while (columns > 0 && keys[columns - 1] == KEY_NONE) {
        columns--;
    }
    const char *separator = memchr(keys, KEY_NONE, columns) != NULL ? ", " : " ";
    for (size_t i = 0; i < columns; i++) {
        text_print(text, "%s%s", i > 0 ? separator : "",
                   keys[i] != KEY_NONE ? key_name(keys[i]) : "");
    }
}
