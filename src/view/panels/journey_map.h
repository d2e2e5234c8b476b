/* The map of the journey: a path that winds through a panel's ITEM_PLACE items. */
#ifndef SNAKE_VIEW_PANELS_JOURNEY_MAP_H
#define SNAKE_VIEW_PANELS_JOURNEY_MAP_H

#include "view/panels/panel.h"
#include "view/theme.h"

/* Paints the land and the path that lie under the gardens. `boxes` has the box of each item. Does
 * nothing if the panel has no ITEM_PLACE. */
void journey_map_paint_land(Canvas *canvas, const Theme *theme, const Panel *panel,
                            const Box *boxes);

/* Paints one garden, with its name and stars. The highlighted garden also shows the snake. */
void journey_map_paint_place(Canvas *canvas, const Theme *theme, const Panel *panel,
                             const PanelItem *item, Box box);

#endif
