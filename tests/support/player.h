/* Plays the whole game as a person would, on the fake host and with its own clock. Only player.c
 * knows the insides of the controller and the view, so tests go through these functions. */
#ifndef SNAKE_TESTS_PLAYER_H
#define SNAKE_TESTS_PLAYER_H

#include "controller/entry_points.h"
#include "records/game_id.h"
#include "records/game_setup.h"
#include "records/replay.h"
#include "support/fake_host.h"
#include "support/picture.h"
#include "view/bar/bar_parts.h"
#include "view/panels/panel_layout.h"
#include "view/snake_view.h"

typedef struct {
    Host *host;
    Snake *snake;
    SnakeModel *model; /* of the player's own game */
    Picture picture;
    int64_t now;
    int64_t hesitation; /* extra time between clicks, which is added only to the pointer's clock */
    Text reading;
} Player;

/* A cmocka test that gets a Player, who has not started yet, in `*state`. */
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_setup, player_teardown)

/* Makes and releases that player. */
int player_setup(void **state);
int player_teardown(void **state);

/* Makes a player with files of its own, for player_free to release. */
Player *player_new(void);

/* Makes a second player with a host of its own on the same files, for player_free to release. */
Player *player_beside(Player *first);
void player_free(Player *player);

/* Starts the game with flags such as "seed=1 daily reload". A running game is killed first. */
void player_start(Player *player, const char *flags);

/* The same, by a link that has this challenge's code. */
void player_start_with_challenge(Player *player, const char *flags, const char *code);

/* The same, after deleting every file and resetting the host. */
void player_start_afresh(Player *player, const char *flags);

/* Starts the game with those flags, sets the snake going, and lets it run. */
void player_play_for(Player *player, const char *flags, double seconds);

/* Ends the game with no chance to save, as kill -9 would. Jobs that are held back are lost. */
void player_kill(Player *player);

/* Sets the window's size, and paints. */
void player_resize(Player *player, Viewport viewport);

/* Paints a frame, and returns the parts that changed. */
Patches player_look(Player *player);

/* Presses keys by name, such as "Left Space". */
void player_press(Player *player, const char *keys);

/* Presses Tab until the item with this label, in the language of the screen, has the focus. */
void player_focus(Player *player, const char *label);

/* Moves the focus to an item, and presses Enter. */
void player_choose(Player *player, const char *label);

/* Moves the focus to a chooser, and presses Right (+1) or Left (-1). */
void player_step(Player *player, const char *label, int32_t step);

/* Goes from the board or the score dialog, through the menu, to a page of the options. */
void player_open_options(Player *player, const char *page);

/* Opens the score dialog's menu for the game that has ended, and chooses an item there. */
void player_choose_for_game(Player *player, const char *label);

/* Goes from the menu to Scores and saves, and chooses an item there. */
void player_choose_in_records(Player *player, const char *label);

/* Lets time pass, ticking whenever the game asks. */
void player_wait(Player *player, double seconds);

/* The index of the panel's first item that contains this text, or NO_ITEM. */
int32_t player_find(const Player *player, const char *text);

/* cmocka's checks that an item of the panel holds this text, and that none does. */
#define assert_shows(player, text) assert_int_not_equal(player_find(player, text), NO_ITEM)
#define assert_lacks(player, text) assert_int_equal(player_find(player, text), NO_ITEM)

enum { MOUSE = 0, THUMB = 1, OTHER_THUMB = 2 };

/* Sends one event from the mouse or a finger. */
void player_point(Player *player, PointerPhase phase, Point point, int32_t finger);

/* Presses and lifts the mouse's button or a finger at once, and paints. */
void player_tap(Player *player, Point point, int32_t finger);

/* Clicks at a real pixel, late enough after the last click that it is not a double click. */
void player_click_at(Player *player, Point point);

/* Turns the mouse wheel until the panel's item at this index is in view. */
void player_scroll_to(Player *player, int32_t item);

/* The position of a button. With a step of -1 or +1, the position of a chooser's arrow. */
Point player_locate(Player *player, const char *text, int32_t step);

/* Clicks the button with this text. */
void player_click(Player *player, const char *text);

/* Starts or resumes, and plays until the game has that many flies. It is left running. */
void player_catch(Player *player, int32_t flies);

/* Catches that many flies, crashes, and waits until the score dialog takes keys. */
void player_finish_game(Player *player, int32_t flies);

/* ---- What is on the screen ---- */

/* Paints, and returns the names of all the controls as sentences, valid until the next call. */
const char *player_read_screen(Player *player);

/* The name in the screen's ScreenType, such as "ready" (also when paused) or "playing". */
const char *player_screen(const Player *player);

/* Whether that is the screen's name. */
bool player_is_on(const Player *player, const char *screen);

/* The screen's panel, which has no items if there is none. */
const Panel *player_panel(const Player *player);

/* The label of the item that has the focus, or "". */
const char *player_focused(const Player *player);

/* The note beside the hint, or NULL, and its box in the last rendered frame. */
const Panel *player_note(const Player *player);
Box player_note_box(const Player *player);

/* What the bar says besides the score. */
BarStatus player_bar(const Player *player);

/* The identity of the player's own game. */
GameId player_game_id(const Player *player);

/* What that game is, and what it is called. */
GameSetup player_setup_of_game(const Player *player);
const char *player_game_name(const Player *player);

/* The notice on the panel or its note, or NULL. */
const char *player_notice(const Player *player);

/* Where the bar and the board are. */
const Layout *player_layout(const Player *player);

/* The panel's layout in the last rendered frame. */
const PanelLayout *player_panel_layout(const Player *player);

/* The replay's model if one is being watched, or else the player's. */
const SnakeModel *player_shown_model(const Player *player);

/* The ghost that is being shown, or NULL. */
const SnakeModel *player_ghost(const Player *player);

/* The whole game of the ghost that the player races, or NULL. */
const Replay *player_ghost_recording(const Player *player);

/* The rules that the options give a plain game. */
Rules player_chosen_rules(const Player *player);

/* All that the bar shows. */
ScoreBar player_score_bar(const Player *player);

/* The record that the bar shows. */
int32_t player_best(const Player *player);

/* The player's own game so far. */
const Replay *player_recording(const Player *player);

/* The direction that the snake will have after its queued turns. */
Direction player_heading(const Player *player);

/* The current theme, motion and cell size. */
Style player_style(const Player *player);

/* Paints only the board on another canvas, at its position in the last rendered frame. */
void player_paint_board(const Player *player, Canvas *canvas);

/* Makes the next player_look paint everything afresh. */
void player_repaint_all(Player *player);

#endif
