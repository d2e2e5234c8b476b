/* The functions that the page's JavaScript calls. wasm.js lists them again, with their types. */
#ifndef SNAKE_PLATFORM_WEB_EXPORTS_H
#define SNAKE_PLATFORM_WEB_EXPORTS_H

#include "controller/entry_points.h"
#include "platform/web/page.h"

typedef struct App App;

/* Allocate and free the memory for a string or a file that the page passes in. */
EXPORT(allocate) void *web_allocate(size_t size);
EXPORT(release) void web_release(void *block);

/* Creates an App. The page then gives it the URL parameters and starts it. */
EXPORT(create) App *web_create(const char *address, bool has_touch_screen, bool is_reload);

/* Sets one URL parameter. An invalid one is remembered, and reported once the game has started. */
EXPORT(setParameter) void web_set_parameter(App *app, const char *name, const char *value);

/* Starts the game. The URL's fragment may hold a challenge or a maze. Returns the controller, which
 * the remaining functions take. */
EXPORT(start) Snake *web_start(App *app, const char *fragment);

/* Advances the game to the time `milliseconds`. Returns the milliseconds until the next tick is
 * due. That is infinity if nothing moves, and almost 0 if the game draws at the display's refresh
 * rate. */
EXPORT(tick) double web_tick(Snake *snake, double milliseconds);

/* Handles a key, given a KeyboardEvent's `code` and `key`. Returns whether Snake uses that key. */
EXPORT(pressKey)
bool web_press_key(Snake *snake, const char *code, const char *key, bool has_alt, bool has_shift,
                   bool is_repeat);

/* Lists the controls of the last rendered frame, as a new string that the caller must release. */
EXPORT(listControls) char *web_list_controls(Snake *snake);

/* These wrap controller/entry_points.h, with arguments that JavaScript can pass. */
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

/* Shows one of the page's own notices. `first` and `second` fill in its format. */
EXPORT(notify)
void web_notify(Snake *snake, PageNotice notice, const char *first, const char *second);

#endif
