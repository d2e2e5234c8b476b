#include "view/steering_buttons.h"

#include "view/shapes.h"

enum { FACE_MARGIN = 2, EDGE = 4, NEAR_MISS = 12 }; /* in the layout's units */

Box steering_button_box(const Layout *layout, Steering steering, int player, Direction key) {
    Box box = layout->button_sets[player];
    bool is_relative = steering == STEERING_RELATIVE;
    double width = box.width / (is_relative ? 2 : 3);
    if (key == DIRECTION_LEFT || key == DIRECTION_RIGHT) {
        return (Box){box.x + (key == DIRECTION_RIGHT) * (box.width - width), box.y, width,
                     box.height};
    }
    box.height /= 2;
    return is_relative ? (Box){0}
                       : (Box){box.x + width, box.y + (key == DIRECTION_DOWN) * box.height, width,
                               box.height};
}

/* With two sets, each has a rim in the colour of its snake. */
void steering_buttons_paint(Canvas *canvas, const Theme *theme, const Layout *layout,
                            Steering steering) {
    double unit = layout->unit;
    for (int player = 0; player < layout->button_set_count; player++) {
        Colour rim =
            layout->button_set_count > 1 ? theme->snakes[player].body : theme->bar_soft_ink;
        for (int key = 0; key < DIRECTION_COUNT; key++) {
            Box face = box_inset(steering_button_box(layout, steering, player, (Direction)key),
                                 FACE_MARGIN * unit);
            if (face.width > 0) {
                fill_rounded_box(canvas, face, 14 * unit, theme->bar_button);
                outline_rounded_box(canvas, face, 14 * unit, 2 * unit, rim);
                draw_chevron(canvas, box_centre(face), (Direction)key, 22 * unit, theme->bar_ink);
            }
        }
    }
}

SteeringHit steering_buttons_hit(const Layout *layout, Steering steering, Point point) {
    int player = layout->button_set_count > 1 && point.x >= layout->window.width / 2;
    Box set = layout->button_sets[player];
    Point nearest = {clamp(point.x, set.x + 1, set.x + set.width - 1),
                     clamp(point.y, set.y + 1, set.y + set.height - 1)};
    bool is_near = box_contains(box_inset(set, -NEAR_MISS * layout->unit), point);
    for (int key = 0; is_near && key < DIRECTION_COUNT; key++) {
        Box box = steering_button_box(layout, steering, player, (Direction)key);
        if (box_contains(box, nearest)) {
            return (SteeringHit){true, box_contains(box_inset(box, EDGE * layout->unit), point),
                                 player, (Direction)key};
        }
    }
    return (SteeringHit){0};
}
