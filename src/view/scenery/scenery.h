/* How each garden looks: its landscape, its walls and its props. A scenery is only data, and
 * changes no rule. Whatever lies on the ground is flat and close to the ground in brightness, and
 * only walls, stones, flies and snakes stand out from it. */
#ifndef SNAKE_VIEW_SCENERY_SCENERY_H
#define SNAKE_VIEW_SCENERY_SCENERY_H

#include "view/scenery/figure.h"
#include "view/theme.h"

typedef enum { PATTERN_CHEQUER, PATTERN_ROWS, PATTERN_PAVING } Pattern;

typedef struct {
    Colour side, top;
    Colour bed;           /* a hollow in the top, as of a pot; or 0 */
    double roundness;     /* the radius of its corners, in cells */
    const Stroke *figure; /* on every cell */
    const Stroke *accent; /* on a few cells, or NULL */
} WallStyle;

/* A figure that is scattered over the board. */
typedef struct {
    const Stroke *figure; /* or NULL */
    double size;          /* in cells */
    int32_t in_field;     /* the percentage of places in the board's middle that have one */
    int32_t in_verge;     /* the same, near the board's edge */
} Scatter;

/* A figure that appears in a cell now and then, moves a little and fades. */
typedef struct {
    const Stroke *figure;
    double first_size, last_size; /* in cells */
    Point drift;                  /* likewise */
} Life;

/* What several gardens share. */
typedef struct {
    Colour field[2]; /* the middle of the board, in the two shades of its pattern */
    Colour verge[2]; /* the uneven band around the field */
    Pattern pattern;
    bool is_dark;
    Colour window, button; /* around the board */
    Colour edge, trim;
    double trim_length; /* a dash's length along the edge, in widths of the edge; 0 makes dots */
    const WallStyle *walls;
    Scatter texture;
    Life life;
} Landscape;

/* A large figure that appears once on a board. */
typedef struct {
    const Stroke *figure; /* or NULL */
    Point offset;         /* from the middle of the board, in cells */
} Landmark;

typedef struct {
    const Landscape *landscape;
    Scatter large; /* at most 3 cells across */
    Scatter small; /* at most 1 */
    Landmark landmark;
    const WallStyle *walls; /* or NULL for the landscape's */
} Scenery;

/* The scenery of the garden with this number, from 1. */
const Scenery *scenery_of_garden(int32_t number);

/* The scenery for a date given as YYYYMMDD. Its landscape differs from the day before's. */
const Scenery *scenery_of_day(int32_t date);

/* The style of the scenery's walls. */
const WallStyle *scenery_walls(const Scenery *scenery);

/* The theme, with the scenery's colours for the window and the bar. */
Theme scenery_window_theme(const Scenery *scenery, const Theme *theme);

/* The theme, with the scenery's ground, walls and edge, and with flies, stones and arrows that show
 * on that ground. */
Theme scenery_board_theme(const Scenery *scenery, const Theme *theme);

/* Fills a box with a rounded patch of the scenery's ground, in cells about `cell` across. */
void scenery_paint_patch(Canvas *canvas, const Scenery *scenery, Box box, double cell);

/* Paints the scenery's main prop as large as fits the box. Its colours suit the scenery's
 * ground. */
void scenery_paint_prop(Canvas *canvas, const Scenery *scenery, Box box);

#endif
