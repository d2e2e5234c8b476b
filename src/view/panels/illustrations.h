/* The small pictures on panels: the steering keys, a fly's ring, and a maze's preview. */
#ifndef SNAKE_VIEW_PANELS_ILLUSTRATIONS_H
#define SNAKE_VIEW_PANELS_ILLUSTRATIONS_H

#include "view/panels/panel.h"
#include "view/theme.h"

/* Draws the panel's key caps in clusters, as they lie on a keyboard. */
void illustrate_keys(Canvas *canvas, const Theme *theme, const Panel *panel, Box box);

/* Draws a board from above, with the snake at its start. */
void illustrate_maze(Canvas *canvas, const Theme *theme, const Maze *maze, Box box);

/* Draws a fly three times, to show its timer ring running out. */
void illustrate_rings(Canvas *canvas, const Theme *theme, Box box);

#endif
