/* What the score bar, the hint that takes its place and a replay's timeline are made of. Boxes are
 * in the layout's units, from the bar's top left. */
#ifndef SNAKE_VIEW_BAR_BAR_PARTS_H
#define SNAKE_VIEW_BAR_BAR_PARTS_H

#include "records/match.h"
#include "view/layout.h"
#include "view/panels/panel.h"
#include "view/theme.h"

enum { BAR_BUTTON_SIZE = 44, FIGURE_WIDTH = 84, NO_CLOCK = -1, BAR_STARS = 2 };
enum { ROOM_FOR_WARNING = 74 }; /* that results are not saved */

/* A star that a garden's player can still lose, and the figure that decides it. */
typedef struct {
    bool is_for_time; /* and not for the flies that are missed */
    char label[64];
    char value[24];
    int32_t percent_left; /* 0 once it is lost */
    bool is_slipping;     /* it is about to be lost */
} BarStar;

/* A frame and a cell, to compare with a bot's JSON. */
typedef struct {
    const char *label; /* of the cell; NULL if nothing is shown; a string constant */
    Cell cell;
    int32_t frame;
} Coordinates;

/* What the bar shows that the model does not know. */
typedef struct {
    const Language *language;
    int32_t best;
    int32_t best_time; /* in frames, if a game has reached this one's goal; or 0 */
    bool is_record;    /* the best is this game's score, which has passed an earlier one */
    char name[64];     /* of a game that is not a person's plain one, such as "Garden 3" */
    const char *mode;  /* unless it is Classic, and then NULL; a string constant */
    const char *pace;  /* of a replay, for a button; or NULL; a string constant */
    const char *medal; /* the next to win, such as "Gold at"; or NULL; a string constant */
    int32_t medal_score;
    Match match;
    int32_t ghost_score;
    bool is_racing;
    bool races_friend;
    bool has_stars; /* so the flies to go and these take the place of the score and the clock */
    BarStar stars[BAR_STARS];
    Coordinates coordinates;
    int32_t count_in; /* 3, 2 or 1, or else 0 */
    Icon button;      /* the one in the corner */
    bool is_muted;
    bool is_unsaved;
} BarStatus;

/* Sets the name, as tr_print would. */
void bar_status_name(BarStatus *status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Everything that the bar shows. */
typedef struct {
    int player_count;
    int32_t scores[MAX_PLAYERS];
    int32_t length;
    int32_t eaten;
    int32_t goal;
    int32_t seconds; /* on the clock, or NO_CLOCK */
    bool counts_down;
    BarStatus status;
} ScoreBar;

/* A number or a word under its label. */
typedef struct {
    const char *label;
    char value[64];
    bool stands_out;
    const BarStar *star; /* that stands before the value, or NULL */
} Figure;

/* The whole row in which the bar's contents stand, or in a side bar its buttons. */
Box bar_row(const Layout *layout);

/* The row of a side bar that lies that many below its buttons. */
Box bar_side_row(const Layout *layout, int32_t place);

/* Wipes a strip of real pixels, confines drawing to it and measures in `unit`s from its top left,
 * until a canvas_restore. */
void bar_begin(Canvas *canvas, const Theme *theme, Box strip, double unit);

/* Begins the bar itself in that way, in a mirror if the layout has one. */
void bar_begin_score(Canvas *canvas, const Theme *theme, const Layout *layout);

/* Paints a button's face, and its icon if it has one. */
void bar_paint_button(Canvas *canvas, Box box, Icon icon, Colour face, Colour ink);

/* Paints the score, both snakes' scores or a garden's flies to go, from the left of a box, in
 * letters of that size. Returns the width that it took. */
double bar_paint_score(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box box,
                       double size);

/* A figure that is a number. */
Figure bar_number(const char *label, int32_t number);

/* A figure that is words, or a time. */
Figure bar_words(const char *label, const char *words);

/* The figure of a cell, written as in JSON. */
Figure bar_cell(const Coordinates *coordinates);

/* The figure of its frame. */
Figure bar_frame(const Language *language, const Coordinates *coordinates);

/* The figure which says that sound is off. */
Figure bar_muted(const Language *language);

/* The figure of the best score, or of the best time to the goal. A round has its goal. */
Figure bar_best(const ScoreBar *bar);

/* The least width in which a figure keeps the size of its letters. */
double bar_figure_width(const Figure *figure, Canvas *canvas);

/* Paints a figure. */
void bar_paint_figure(const Figure *figure, Canvas *canvas, const Theme *theme, Box box);

#endif
