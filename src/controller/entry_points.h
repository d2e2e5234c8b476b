/* The functions that a host (the desktop, the browser or a test) calls. The host owns the main
 * loop. In each pass it sends its events, calls snake_tick and snake_paint, and sleeps until
 * snake_next_tick or the next event. */
#ifndef SNAKE_CONTROLLER_ENTRY_POINTS_H
#define SNAKE_CONTROLLER_ENTRY_POINTS_H

#include "controller/host.h"
#include "controller/input/events.h"
#include "formats/challenge_code.h"
#include "options/launch.h"
#include "records/replay.h"
#include "view/canvas.h"
#include "view/controls.h"
#include "view/layout.h"
#include "view/repaint/patches.h"

typedef struct Snake Snake;

/* ---- Starting and stopping ---- */

/* Creates the controller, reads the settings, and applies the launch's flags to them. Returns false
 * if the flags conflict with the settings, but still creates a controller with valid options. */
bool snake_new(Snake **made, Host *host, const Launch *launch, Problem *problem);

/* Shows the saved game or a new one. `challenge` is a friend's verified game to race, or NULL.
 * `tracer` observes the player's games, unless it is all zeroes. */
void snake_begin(Snake *snake, const Challenge *challenge, Observer tracer);

/* Call instead of snake_begin to show only a replay. If the replay turns out not to be valid,
 * snake_has_quit becomes true. */
void snake_begin_watching(Snake *snake, const Replay *replay);

/* Saves the game in progress and quits. */
void snake_quit(Snake *snake);

/* Whether the host should stop. */
bool snake_has_quit(const Snake *snake);

/* Returns false, with the reason, if it quit because the replay it began with is not valid. */
bool snake_check(const Snake *snake, Problem *problem);

/* Releases the controller, once the host has run every job. */
void snake_free(Snake *snake);

/* ---- Time and rendering ---- */

#define SNAKE_NEVER INT64_MAX

/* Lets time pass until `now`, in microseconds on a clock that never runs backwards. */
void snake_tick(Snake *snake, int64_t now);

/* When the next tick is due on a display with this refresh interval, or SNAKE_NEVER if nothing is
 * moving. */
int64_t snake_next_tick(const Snake *snake, int64_t refresh_interval);

/* Whether a game or a replay is running, so that the screen should stay on. */
bool snake_is_playing(const Snake *snake);

/* Renders a frame, and returns the areas of the canvas that changed. */
Patches snake_paint(Snake *snake, Canvas *canvas);

/* Lists what snake_paint has just painted, for a screen reader. */
void snake_list_controls(const Snake *snake, ControlSink sink);

/* Call when the canvas is new, has been resized or has lost its pixels. */
void snake_set_viewport(Snake *snake, Viewport viewport);

/* Gets the best window size for the game. Returns false if the window should not be resized now. */
bool snake_window_size(const Snake *snake, Size screen, Size *size);

/* How the player last left the window. */
WindowState snake_window_state(const Snake *snake);

/* Saves the window's state after the player has changed it. */
void snake_note_window(Snake *snake, WindowState window);

/* ---- Input ---- */

/* Handles a key. Returns whether Snake uses it, in which case a browser should not act on it
 * too. */
bool snake_press_key(Snake *snake, KeyPress press);

/* Whether a field is waiting for text, so that the host should turn on its text input. */
bool snake_is_typing(const Snake *snake);

/* The player has typed or pasted this text. */
void snake_type_text(Snake *snake, Span text);

/* Replaces the field's whole text. It is for a host that has its own text field. */
void snake_set_text(Snake *snake, Span text);

/* A mouse's main button or a finger has come down, moved or lifted. */
void snake_point(Snake *snake, PointerEvent event);

/* The host has moved the focus to one of the controls that were listed. */
void snake_focus_control(Snake *snake, int32_t id);

/* A screen reader has pressed such a control, or moved a slider by a `step` of -1 or +1. */
void snake_press_control(Snake *snake, int32_t id, int32_t step);

/* The mouse wheel has scrolled down by that many ordinary pixels. */
void snake_scroll(Snake *snake, int32_t pixels);

/* Pauses the game because the player was interrupted, as by a right click. */
void snake_interrupt(Snake *snake);

/* How many presses of the browser's Back button would close a screen or pause the game. One more
 * should leave the page. */
int32_t snake_back_steps(const Snake *snake);

/* A browser's Back was pressed. It closes the screen on top, or else pauses the game. */
void snake_go_back(Snake *snake);

/* A gamepad's button went down. */
void snake_press_pad(Snake *snake, int32_t pad, PadButton button);

/* A gamepad's stick is at this place, each axis from -32768 to 32767. */
void snake_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y);

/* A gamepad was unplugged. */
void snake_lose_pad(Snake *snake, int32_t pad);

/* The window gained the focus, or it lost the focus or was hidden. */
void snake_set_attention(Snake *snake, bool has_attention);

/* The system asks for reduced motion, or no longer does. The player's own setting overrides it. */
void snake_prefer_calm(Snake *snake, bool prefers_calm);

/* Reports the result of a host_copy that returned COPY_PENDING. */
void snake_note_copy(Snake *snake, CopyState state);

/* Opens a replay, maze or records file that the player dropped or picked, or says why not. */
void snake_open_file(Snake *snake, const char *name, Span contents);

/* Races the challenge or shows the maze in a link or a pasted text, or says what is wrong. */
void snake_open_challenge(Snake *snake, Span text);

/* Shows a message, now or as soon as the player is not steering. */
void snake_notify(Snake *snake, const Problem *problem);

#endif
