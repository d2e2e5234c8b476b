#include "platform/web/exports.h"

#include "base/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void *web_allocate(size_t size) {
    return memory_new(size);
}

void web_release(void *block) {
    free(block);
}

double web_tick(Snake *snake, double milliseconds) {
    int64_t now = (int64_t)(milliseconds * 1000);
    snake_tick(snake, now);
    int64_t due = snake_next_tick(snake, 1);
    return due == SNAKE_NEVER ? INFINITY : (double)(due - now) / 1000;
}

/* Snake's key names are the browser's key codes without these prefixes. */
static Key key_from_code(const char *code) {
    static const char *const PREFIXES[] = {"Key", "Digit", "Arrow"};
    for (size_t i = 0; i < sizeof PREFIXES / sizeof *PREFIXES; i++) {
        if (strncmp(code, PREFIXES[i], strlen(PREFIXES[i])) == 0) {
            return key_from_name(span_of(code + strlen(PREFIXES[i])));
        }
    }
    return key_from_name(span_of(code));
}

bool web_press_key(Snake *snake, const char *code, const char *key, bool has_alt, bool has_shift,
                   bool is_repeat) {
    bool is_ascii = isgraph((unsigned char)key[0]) && key[1] == '\0';
    return snake_press_key(snake, (KeyPress){.key = key_from_code(code),
                                             .character = (char)(is_ascii ? tolower(key[0]) : 0),
                                             .has_alt = has_alt,
                                             .has_shift = has_shift,
                                             .is_repeat = is_repeat});
}

bool web_is_playing(Snake *snake) {
    return snake_is_playing(snake);
}

void web_paint(Snake *snake) {
    snake_paint(snake, NULL);
}

void web_resize(Snake *snake, int32_t width, int32_t height, double scale) {
    snake_set_viewport(snake, (Viewport){width, height, scale, .is_fixed = true});
}

void web_point(Snake *snake, PointerPhase phase, double x, double y, bool is_touch, int32_t id,
               double milliseconds) {
    snake_point(snake, (PointerEvent){phase, {x, y}, is_touch, id, (int64_t)(milliseconds * 1000)});
}

void web_scroll(Snake *snake, int32_t pixels) {
    snake_scroll(snake, pixels);
}

void web_interrupt(Snake *snake) {
    snake_interrupt(snake);
}

void web_note_copy(Snake *snake, CopyState state) {
    snake_note_copy(snake, state);
}

void web_press_pad(Snake *snake, int32_t pad, PadButton button) {
    snake_press_pad(snake, pad, button);
}

void web_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y) {
    snake_move_stick(snake, pad, x, y);
}

int32_t web_back_steps(Snake *snake) {
    return snake_back_steps(snake);
}

void web_go_back(Snake *snake) {
    snake_go_back(snake);
}

void web_lose_pad(Snake *snake, int32_t pad) {
    snake_lose_pad(snake, pad);
}

void web_set_attention(Snake *snake, bool has_attention) {
    snake_set_attention(snake, has_attention);
}

void web_prefer_calm(Snake *snake, bool prefers_calm) {
    snake_prefer_calm(snake, prefers_calm);
}

void web_open_file(Snake *snake, const char *name, const char *bytes, size_t length) {
    snake_open_file(snake, name, (Span){bytes, length});
}

void web_open_challenge(Snake *snake, const char *text) {
    snake_open_challenge(snake, span_of(text));
}

void web_set_text(Snake *snake, const char *text) {
    snake_set_text(snake, span_of(text));
}

void web_notify(Snake *snake, PageNotice notice, const char *first, const char *second) {
    static const char *const FORMATS[] = {
        [NOTICE_CANNOT_OPEN] = N_("Cannot open %s: %s"),
        [NOTICE_NOT_SAVED] = N_("%s was not saved: %s"),
        [NOTICE_SHEET_CLOSED] = N_("%s was not saved: the share sheet was closed"),
        [NOTICE_NO_CATALOGUE] = N_("Cannot download that language. Are you online? (%s)")};
    Problem problem;
    problem_set(&problem, FORMATS[notice], first, second);
    snake_notify(snake, &problem);
}
