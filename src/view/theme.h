/* The colours of each theme. In every theme the head, body and fly differ even in greyscale, and
 * each ink (text colour) has a contrast of at least 4.5:1 with its background. */
#ifndef SNAKE_VIEW_THEME_H
#define SNAKE_VIEW_THEME_H

#include "options/option_table.h"
#include "view/scenery/figure.h"

/* The shape of the spots on a snake's neck. */
typedef enum { MARKING_DIAMONDS, MARKING_DOTS, MARKING_HEARTS, MARKING_STARS } Marking;

/* A colour of 0 leaves that detail out, here and in a Theme. */
typedef struct {
    Colour head, body, outline, sheen, spots, stripes, shadow;
    Marking marking;
    const Stroke *hat; /* or NULL */
    bool is_ghost;     /* a ghost is only a shape, with no expression */
} SnakeColours;

typedef struct {
    ThemeId id;
    bool is_plain;      /* the assignment's look: squares that move cell by cell */
    bool shows_scenery; /* gardens have their own look */

    Colour window, bar_ink, bar_soft_ink, bar_button;
    Colour ground, ground_alternate, tuft, wall, wall_top, edge, danger, stone, stone_rim;
    Colour preview_wall; /* for walls in a maze's preview, which have no lit top */
    SnakeColours snakes[MAX_PLAYERS];
    Colour ghost, ghost_outline;
    Colour fly, wing, halo, time_left, time_short, spark;
    Colour card, card_edge, ink, soft_ink, alert_ink, button, primary, primary_ink, focus;
} Theme;

/* The theme with that id. */
const Theme *theme_get(ThemeId id);

/* The colours of a ghost. `presence` falls from 1 to 0 as it fades away. */
SnakeColours theme_ghost_colours(const Theme *theme, double presence);

#endif
