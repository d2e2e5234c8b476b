/* Plays the whole game as a person would, on the fake host and a clock of its own. */
#ifndef SNAKE_TESTS_PLAYER_H
#define SNAKE_TESTS_PLAYER_H

#include "controller/state.h"
#include "support/fake_host.h"
#include "support/picture.h"

typedef struct {
    Host *host;
    Snake *snake;
    SnakeModel *model; /* of the player's own game */
    Picture picture;
    int64_t now;
} Player;

/* A cmocka test that gets a Player, who has not started yet, in `*state`. */
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_setup, player_teardown)

/* Makes and releases that player. */
int player_setup(void **state);
int player_teardown(void **state);

/* Starts the game with flags such as "seed=1 speed=24 daily". One that is running is killed. */
void player_start(Player *player, const char *flags);

/* Ends the game with no chance to save, as kill -9 would. */
void player_kill(Player *player);

/* Sets the window's size, and paints. */
void player_resize(Player *player, Viewport viewport);

/* Paints. */
Patches player_look(Player *player);

/* Presses keys by name, such as "Down Down Enter". */
void player_press(Player *player, const char *keys);

/* Lets time pass, ticking whenever the game asks. */
void player_wait(Player *player, double seconds);

/* The place of the panel's first item that holds this text, or NO_ITEM. */
int32_t player_find(const Player *player, const char *text);

/* Clicks at a real pixel. */
void player_click_at(Player *player, Point point);

/* Where a button is, or with a step of -1 or +1 a chooser's arrow. */
Point player_locate(Player *player, const char *text, int32_t step);

/* Clicks the button with this text. */
void player_click(Player *player, const char *text);

/* Catches that many flies, crashes, and waits until the score dialog takes keys. */
void player_finish_game(Player *player, int32_t flies);

#endif
