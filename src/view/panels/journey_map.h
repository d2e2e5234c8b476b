/* The map of the journey: a path that winds through a panel's ITEM_PLACE items. */
#ifndef SNAKE_VIEW_PANELS_JOURNEY_MAP_H
#define SNAKE_VIEW_PANELS_JOURNEY_MAP_H

#include "view/panels/panel.h"
#include "view/theme.h"

/* Paints the land and the path under the places, given each item's box. A panel with no places
 * gets nothing. */
void journey_map_paint_land(Canvas *canvas, const Theme *theme, const Panel *panel,
                            const Box *boxes);

/* Paints one garden, with its name and stars. The snake waits at the one that is highlighted. */
void journey_map_paint_place(Canvas *canvas, const Theme *theme, const Panel *panel,
                             const PanelItem *item, Box box);

#endif
