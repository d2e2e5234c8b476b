/* How each look of the wardrobe is drawn: its colours, its spots and its hat. */
#ifndef SNAKE_VIEW_ART_OUTFITS_H
#define SNAKE_VIEW_ART_OUTFITS_H

#include "journey/looks.h"
#include "view/theme.h"

/* The first snake of a theme, wearing a look. */
SnakeColours outfit_colours(const Theme *theme, Look look);

/* The theme with its first snake in that look. If the second snake's colour would be too close, it
 * takes the colour that the first has given up. Only the second is ever striped. */
Theme outfit_dress(const Theme *theme, Look look);

#endif
