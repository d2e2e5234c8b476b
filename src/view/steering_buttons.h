/* The buttons to steer by, for a player who cannot swipe. A set has Left and Right at its sides,
 * and Up above Down between them. Relative steering has only Left and Right. */
#ifndef SNAKE_VIEW_STEERING_BUTTONS_H
#define SNAKE_VIEW_STEERING_BUTTONS_H

#include "view/layout.h"
#include "view/theme.h"

typedef struct {
    bool is_hit;
    bool is_well_inside; /* not at an edge, where a shaky finger would keep switching buttons */
    int player;
    Direction key;
} SteeringHit;

/* The box of a player's button, in real pixels. It is empty if the steering has no such button. */
Box steering_button_box(const Layout *layout, Steering steering, int player, Direction key);

/* Paints every set that the layout has. */
void steering_buttons_paint(Canvas *canvas, const Theme *theme, const Layout *layout,
                            Steering steering);

/* The button at a real pixel, or one that it only just misses. */
SteeringHit steering_buttons_hit(const Layout *layout, Steering steering, Point point);

#endif
