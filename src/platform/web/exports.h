/* What the page's JavaScript calls. wasm.js has the same list, with JavaScript's types. */
#ifndef SNAKE_PLATFORM_WEB_EXPORTS_H
#define SNAKE_PLATFORM_WEB_EXPORTS_H

#include "controller/entry_points.h"
#include "platform/web/page.h"

typedef struct App App;

/* Memory for a string or a file that the page passes in, and its release. */
EXPORT(allocate) void *web_allocate(size_t size);
EXPORT(release) void web_release(void *block);

/* Makes an app, to be given its URL parameters and then started. */
EXPORT(create) App *web_create(const char *address, bool has_touch_screen, bool is_reload);

/* Takes a URL parameter. A wrong one is remembered, to be shown once the game is up. */
EXPORT(setParameter) void web_set_parameter(App *app, const char *name, const char *value);

/* Starts the game, with the link's fragment as a challenge unless that is empty. Returns the
 * controller that the rest of these functions take. */
EXPORT(start) Snake *web_start(App *app, const char *fragment);

/* Lets time pass until `milliseconds`. Returns the milliseconds until the next tick is due, which
 * is infinity if nothing moves, and almost none if the game follows the display's rate. */
EXPORT(tick) double web_tick(Snake *snake, double milliseconds);

/* Presses a key, given a KeyboardEvent's `code` and `key`. Returns whether it is Snake's. */
EXPORT(pressKey)
bool web_press_key(Snake *snake, const char *code, const char *key, bool has_alt, bool has_shift,
                   bool is_repeat);

/* The controls of the latest picture, as a new string for the caller to release. */
EXPORT(listControls) char *web_list_controls(Snake *snake);

/* These are the functions of controller/entry_points.h, with arguments that JavaScript can give. */
EXPORT(isPlaying) bool web_is_playing(Snake *snake);
EXPORT(paint) void web_paint(Snake *snake);
EXPORT(resize) void web_resize(Snake *snake, int32_t width, int32_t height, double scale);
EXPORT(point)
void web_point(Snake *snake, PointerPhase phase, double x, double y, bool is_touch, int32_t id,
               double milliseconds);
EXPORT(focusControl) void web_focus_control(Snake *snake, int32_t id);
EXPORT(pressControl) void web_press_control(Snake *snake, int32_t id, int32_t step);
EXPORT(scroll) void web_scroll(Snake *snake, int32_t pixels);
EXPORT(interrupt) void web_interrupt(Snake *snake);
EXPORT(noteCopy) void web_note_copy(Snake *snake, CopyState state);
EXPORT(pressPad) void web_press_pad(Snake *snake, int32_t pad, PadButton button);
EXPORT(moveStick) void web_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y);
EXPORT(losePad) void web_lose_pad(Snake *snake, int32_t pad);
EXPORT(backSteps) int32_t web_back_steps(Snake *snake);
EXPORT(goBack) void web_go_back(Snake *snake);
EXPORT(setAttention) void web_set_attention(Snake *snake, bool has_attention);
EXPORT(preferCalm) void web_prefer_calm(Snake *snake, bool prefers_calm);
EXPORT(openFile)
void web_open_file(Snake *snake, const char *name, const char *bytes, size_t length);
EXPORT(openChallenge) void web_open_challenge(Snake *snake, const char *text);
EXPORT(setText) void web_set_text(Snake *snake, const char *text);

typedef enum {
    NOTICE_CANNOT_OPEN,
    NOTICE_NOT_SAVED,
    NOTICE_SHEET_CLOSED,
    NOTICE_NO_CATALOGUE
} PageNotice;

/* Shows one of the page's own notices, which is filled in with up to two texts. */
EXPORT(notify)
void web_notify(Snake *snake, PageNotice notice, const char *first, const char *second);

#endif
