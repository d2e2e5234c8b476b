/* Plays the whole game as a person would, on the fake host and a clock of its own.
 * Only player.c knows the insides of the controller and the view; tests ask it. */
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
    int64_t hesitation; /* between clicks, which only the pointer's clock counts */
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

/* Starts the game with flags such as "seed=1 daily reload". One that is running is killed. */
void player_start(Player *player, const char *flags);

/* The same, by a link that has this challenge's code. */
void player_start_with_challenge(Player *player, const char *flags, const char *code);

/* The same, once every file is deleted and the host has forgotten everything. */
void player_start_afresh(Player *player, const char *flags);

/* Starts the game with those flags, sets the snake going, and lets it run. */
void player_play_for(Player *player, const char *flags, double seconds);

/* Ends the game with no chance to save, as kill -9 would. Jobs that are held back are lost. */
void player_kill(Player *player);

/* Sets the window's size, and paints. */
void player_resize(Player *player, Viewport viewport);

/* Paints. */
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

/* The place of the panel's first item that holds this text, or NO_ITEM. */
int32_t player_find(const Player *player, const char *text);

/* cmocka's checks that an item of the panel holds this text, and that none does. */
#define assert_shows(player, text) assert_int_not_equal(player_find(player, text), NO_ITEM)
#define assert_lacks(player, text) assert_int_equal(player_find(player, text), NO_ITEM)

enum { MOUSE = 0, THUMB = 1, OTHER_THUMB = 2 };

/* Gives one event of the mouse or a finger. */
void player_point(Player *player, PointerPhase phase, Point point, int32_t finger);

/* Presses and lifts the mouse's button or a finger at once, and paints. */
void player_tap(Player *player, Point point, int32_t finger);

/* Clicks at a real pixel, too long after the last click to make a double one. */
void player_click_at(Player *player, Point point);

/* Turns the wheel until the item at this place of the panel is in view. */
void player_scroll_to(Player *player, int32_t item);

/* Where a button is, or with a step of -1 or +1 a chooser's arrow. */
Point player_locate(Player *player, const char *text, int32_t step);

/* Clicks the button with this text. */
void player_click(Player *player, const char *text);

/* Starts or resumes, and plays until the game has that many flies. It is left running. */
void player_catch(Player *player, int32_t flies);

/* Catches that many flies, crashes, and waits until the score dialog takes keys. */
void player_finish_game(Player *player, int32_t flies);

/* ---- What is on show ---- */

/* Paints, and gives the names of all the controls as sentences, until the next call. */
const char *player_read_screen(Player *player);

/* The name in the screen's ScreenType, such as "ready" (also when paused) or "playing". */
const char *player_screen(const Player *player);

/* Whether that is the screen's name. */
bool player_is_on(const Player *player, const char *screen);

/* The screen's panel, which has no items if there is none. */
const Panel *player_panel(const Player *player);

/* The label of the item that has the focus, or "". */
const char *player_focused(const Player *player);

/* The note beside the hint, or NULL, and where it was in the latest picture. */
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

/* Where the panel was in the latest picture. */
const PanelLayout *player_panel_layout(const Player *player);

/* The replay's model if one is being watched, or else the player's. */
const SnakeModel *player_shown_model(const Player *player);

/* The ghost on show, or NULL. */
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

/* Where the snake will be heading after the turns that wait. */
Direction player_heading(const Player *player);

/* The theme, motion and cell size in force. */
Style player_style(const Player *player);

/* Paints the board alone on another canvas, where it was in the latest picture. */
void player_paint_board(const Player *player, Canvas *canvas);

/* Makes the next player_look paint everything afresh. */
void player_repaint_all(Player *player);

#endif
