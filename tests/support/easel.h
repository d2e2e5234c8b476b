/* A view of a model with no controller, for scenes that a player could not set up. */
#ifndef SNAKE_TESTS_EASEL_H
#define SNAKE_TESTS_EASEL_H

#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "support/picture.h"
#include "view/repaint/repainter.h"

enum { THEMES = THEME_HIGH_CONTRAST + 1 };

typedef struct {
    SnakeModel model;
    SnakeModel ghost;
    Autopilot autopilots[2];
    Rival rival;
    SnakeView view;
    Repainter repainter;
    Scene scene;
    Picture whole;   /* drawn afresh each time */
    Picture partial; /* repainted where it changes */
    int partial_pictures;
} Easel;

/* A cmocka test that gets an empty Easel in `*state`. */
#define EASEL_TEST(test) cmocka_unit_test_setup_teardown(test, easel_setup, easel_teardown)

/* Makes and releases that easel. */
int easel_setup(void **state);
int easel_teardown(void **state);

/* The usual rules, on 14 by 10 cells. */
Rules easel_small_rules(void);

/* Points the view at the model, which must have a game. */
void easel_show(Easel *easel, ThemeId theme, Motion motion, Viewport viewport);

/* Draws the whole picture. */
void easel_draw(Easel *easel);

/* How many of a cell's pixels in that picture have exactly this colour. */
int easel_pixels_in(const Easel *easel, Cell cell, Colour colour);

/* Advances the model by `elapsed` microseconds. A ghost, if shown, advances too until its end. */
void easel_advance(Easel *easel, int64_t elapsed, int32_t ghosts_last_frame);

/* Paints both pictures, and fails if they differ. */
void easel_compare(Easel *easel);

/* Plays on for some seconds, comparing each picture. */
void easel_compare_in_play(Easel *easel, int32_t ghosts_last_frame);

#endif
