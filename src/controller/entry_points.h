/* All that a host can ask of the controller. The host owns the loop. In each round it passes on its
 * events, calls snake_tick and snake_paint, and sleeps until snake_next_tick or another event. */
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

/* Reads the settings and applies the launch to them. If they clash it returns false, but the
 * controller is still made, with options that are valid. */
bool snake_new(Snake **made, Host *host, const Launch *launch, Problem *problem);

/* Shows the saved game or a new one. Unless it is NULL, `challenge` is a friend's game to race,
 * which has been verified. `tracer`, unless all zeroes, observes the player's games. */
void snake_begin(Snake *snake, const Challenge *challenge, Observer tracer);

/* Instead of snake_begin, shows a replay and nothing else. If it is false, the host should stop. */
void snake_begin_watching(Snake *snake, const Replay *replay);

/* Saves the game in progress and ends. */
void snake_quit(Snake *snake);

/* Whether the host should stop. */
bool snake_has_quit(const Snake *snake);

/* Returns false if that is because the replay that it began with is false. */
bool snake_check(const Snake *snake, Problem *problem);

/* Releases the controller, once the host has run every job. */
void snake_free(Snake *snake);

/* ---- Time and pictures ---- */

#define SNAKE_NEVER INT64_MAX

/* Lets time pass until `now`, in microseconds on a clock that never runs backwards. */
void snake_tick(Snake *snake, int64_t now);

/* When the next tick is due on a display with this refresh interval; SNAKE_NEVER if all
 * is still. */
int64_t snake_next_tick(const Snake *snake, int64_t refresh_interval);

/* Whether a game or a replay is running, so that the screen should stay on. */
bool snake_is_playing(const Snake *snake);

/* Brings the canvas up to date, and returns what changed on it. */
Patches snake_paint(Snake *snake, Canvas *canvas);

/* Lists what snake_paint has just painted, for a screen reader. */
void snake_list_controls(const Snake *snake, ControlSink sink);

/* Says that the canvas is new or has lost its pixels, and how large it is. */
void snake_set_viewport(Snake *snake, Viewport viewport);

/* The window that suits the game. Returns false while the window should stay as it is. */
bool snake_window_size(const Snake *snake, Size screen, Size *size);

/* How the player last left the window. */
WindowState snake_window_state(const Snake *snake);

/* Takes note of how the player has left it now. */
void snake_note_window(Snake *snake, WindowState window);

/* ---- Input ---- */

/* Returns whether the key is Snake's, so that a browser should not act on it too. */
bool snake_press_key(Snake *snake, KeyPress press);

/* Whether a field is waiting for text, so that the host should turn on its text input. */
bool snake_is_typing(const Snake *snake);

/* The player has typed or pasted this text. */
void snake_type_text(Snake *snake, Span text);

/* A host that edits the field itself says what it holds now. */
void snake_set_text(Snake *snake, Span text);

/* A mouse's main button or a finger has come down, moved or lifted. */
void snake_point(Snake *snake, PointerEvent event);

/* The host has moved the focus to one of the controls that were listed. */
void snake_focus_control(Snake *snake, int32_t id);

/* A screen reader has pressed such a control, or moved a slider by a `step` of -1 or +1. */
void snake_press_control(Snake *snake, int32_t id, int32_t step);

/* The mouse's wheel has turned toward the player by that many ordinary pixels. */
void snake_scroll(Snake *snake, int32_t pixels);

/* Something has come between the player and the game, such as a right click. */
void snake_interrupt(Snake *snake);

/* How many times a browser's Back has something to close or pause. After that it should leave. */
int32_t snake_back_steps(const Snake *snake);

/* A browser's Back was pressed. It closes the screen on top, or else pauses the game. */
void snake_go_back(Snake *snake);

/* A gamepad's button went down. */
void snake_press_pad(Snake *snake, int32_t pad, PadButton button);

/* A gamepad's stick is at this place, each axis from -32768 to 32767. */
void snake_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y);

/* A gamepad was unplugged. */
void snake_lose_pad(Snake *snake, int32_t pad);

/* The window gained the player's attention, or lost it by losing focus or being hidden. */
void snake_set_attention(Snake *snake, bool has_attention);

/* The system asks for reduced motion, or no longer does. A choice of the player's own wins. */
void snake_prefer_calm(Snake *snake, bool prefers_calm);

/* The clipboard has answered a host_copy that was pending. */
void snake_note_copy(Snake *snake, CopyState state);

/* Opens a replay, maze or records file that the player dropped or picked, or says why not. */
void snake_open_file(Snake *snake, const char *name, Span contents);

/* Races the challenge or shows the maze in a link or a pasted text, or says what is wrong. */
void snake_open_challenge(Snake *snake, Span text);

/* Shows a message, now or as soon as the player is not steering. */
void snake_notify(Snake *snake, const Problem *problem);

#endif
