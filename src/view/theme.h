/* The colours of each theme. In all of them head, body and fly differ in greyscale, and each ink
 * has a contrast of at least 4.5:1 with what it is written on. */
#ifndef SNAKE_VIEW_THEME_H
#define SNAKE_VIEW_THEME_H

#include "model/event.h"
#include "options/option_table.h"
#include "view/canvas.h"

/* A colour of 0 leaves that detail out. */
typedef struct {
    bool is_plain;   /* the assignment's picture: squares that move cell by cell */
    bool is_ghostly; /* its snake is only a shape, with no expression */

    Colour window, bar_ink, bar_soft_ink, bar_button;
    Colour ground, ground_alternate, tuft, wall, wall_top, edge, danger, stone, stone_rim;
    Colour head, body, outline, sheen, spots, stripes, shadow;
    Colour second_head, second_body, second_outline, second_stripes, ghost, ghost_outline;
    Colour fly, wing, halo, time_left, time_short, spark;
    Colour card, card_edge, ink, soft_ink, alert_ink, button, primary, primary_ink, focus;
} Theme;

/* The theme with that id. */
const Theme *theme_get(ThemeId id);

/* The theme with that seat's snake as its snake. The second has other colours, and stripes. */
Theme theme_for_seat(const Theme *theme, int seat);

/* The theme with a ghost as its snake. `presence` falls from 1 to 0 as that fades away. */
Theme theme_for_ghost(const Theme *theme, double presence);

#endif
