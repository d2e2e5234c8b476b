/* The parts that the score bar, the hint and a replay's timeline share. Boxes are in the layout's
 * units, measured from the bar's top left. */
#ifndef SNAKE_VIEW_BAR_BAR_PARTS_H
#define SNAKE_VIEW_BAR_BAR_PARTS_H

#include "records/match.h"
#include "view/layout.h"
#include "view/panels/panel.h"
#include "view/theme.h"

enum { BAR_BUTTON_SIZE = 44, FIGURE_WIDTH = 84, NO_CLOCK = -1, BAR_STARS = 2 };
enum { ROOM_FOR_WARNING = 74 }; /* the width of the "not saved" warning */

/* A star that the player can still lose in a garden, and the number that decides it. */
typedef struct {
    bool is_for_time; /* false for the star that depends on missed flies */
    char label[64];
    char value[24];
    int32_t percent_left; /* 0 once it is lost */
    bool is_slipping;     /* it is about to be lost */
} BarStar;

/* A frame and a cell, to compare with a bot's JSON. */
typedef struct {
    const char *label; /* the cell's label, a string constant; NULL hides the coordinates */
    Cell cell;
    int32_t frame;
} Coordinates;

/* What the bar shows that the model does not know. */
typedef struct {
    const Language *language;
    int32_t best;
    int32_t best_time; /* the best time to the goal, in frames; 0 if no game has reached it */
    bool is_record;    /* this game's score has beaten an earlier best */
    char name[64];     /* such as "Garden 3"; empty in a person's plain game */
    const char *mode;  /* a string constant, or NULL in Classic */
    const char *pace;  /* a replay's speed, for its button; a string constant or NULL */
    const char *medal; /* the next medal, such as "Gold at"; a string constant or NULL */
    int32_t medal_score;
    Match match;
    int32_t ghost_score;
    bool is_racing;
    bool races_friend;
    bool has_stars; /* if so, the flies to go and the stars replace the score and the clock */
    BarStar stars[BAR_STARS];
    Coordinates coordinates;
    int32_t count_in; /* 3, 2 or 1, or else 0 */
    Icon button;      /* the button in the corner */
    bool is_muted;
    bool is_unsaved;
} BarStatus;

/* Sets the status's name. The format is translated and then filled in as by printf. */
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
    const BarStar *star; /* drawn before the value, or NULL */
} Figure;

/* The row that holds the bar's contents. In a side bar, this is the row of buttons. */
Box bar_row(const Layout *layout);

/* The row of a side bar that is `place` rows below the buttons. */
Box bar_side_row(const Layout *layout, int32_t place);

/* Clears a strip of real pixels, clips drawing to it, and switches to units measured from its top
 * left. The caller must call canvas_restore afterwards. */
void bar_begin(Canvas *canvas, const Theme *theme, Box strip, double unit);

/* Calls bar_begin for the score bar, and mirrors the canvas if the layout is right-to-left. */
void bar_begin_score(Canvas *canvas, const Theme *theme, const Layout *layout);

/* Paints a button's face, and its icon if it has one. */
void bar_paint_button(Canvas *canvas, Box box, Icon icon, Colour face, Colour ink);

/* Paints the score at the left of the box, in the font size `size`. A match shows both scores, and
 * a garden shows the flies still to catch. Returns the width used. */
double bar_paint_score(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box box,
                       double size);

/* A figure that is a number. */
Figure bar_number(const char *label, int32_t number);

/* A figure that is words, or a time. */
Figure bar_words(const char *label, const char *words);

/* A figure that shows the cell, written as in JSON. */
Figure bar_cell(const Coordinates *coordinates);

/* A figure that shows the frame number. */
Figure bar_frame(const Language *language, const Coordinates *coordinates);

/* A figure that says that sound is off. */
Figure bar_muted(const Language *language);

/* A figure that shows the best score, or the best time to the goal. In a match it shows the
 * goal. */
Figure bar_best(const ScoreBar *bar);

/* The smallest width at which the figure's text need not shrink. */
double bar_figure_width(const Figure *figure, Canvas *canvas);

/* Paints the figure's label above its value. */
void bar_paint_figure(const Figure *figure, Canvas *canvas, const Theme *theme, Box box);

#endif
