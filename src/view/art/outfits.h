/* How each look of the wardrobe is drawn: its colours, its spots and its hat. */
#ifndef SNAKE_VIEW_ART_OUTFITS_H
#define SNAKE_VIEW_ART_OUTFITS_H

#include "journey/looks.h"
#include "view/theme.h"

/* The colours of the theme's first snake when it wears this look. */
SnakeColours outfit_colours(const Theme *theme, Look look);

/* Returns the theme with its first snake wearing this look. If the second snake's colour is then
 * too similar, it takes the first snake's original colour. Only the second snake is ever
 * striped. */
Theme outfit_dress(const Theme *theme, Look look);

#endif
