#include "controller/input/swipe.h"

/* A stroke that leans 35° or more to one side of the snake's heading is a turn to that side. */
static const double LEAST_LEAN = 0.57;
/* A second turn in one stroke needs a bend of 45°. Otherwise a diagonal stroke would zigzag. */
static const double LEAST_BEND = 0.7;
/* A piece within 15° of the new direction is also a second turn. This happens when the first turn
 * was read halfway round a corner. */
static const double SQUARE_LEAN = 0.966;

static double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

bool swipe_follow(Swipe *swipe, Point point, Direction heading, Direction *meant) {
    Point moved = point_along(point, swipe->anchor, -1);
    double length = sqrt(dot(moved, moved));
    if (length < SWIPE_DISTANCE) {
        return false;
    }
    Point way = {moved.x / length, moved.y / length};
    Direction right = direction_clockwise(heading);
    double lean = dot(way, point_toward(right));
    swipe->anchor = point;
    bool goes_on = swipe->has_turned && dot(way, swipe->turn_way) > LEAST_BEND;
    if (goes_on && fabs(lean) < SQUARE_LEAN) {
        return false;
    }
    if (fabs(lean) < LEAST_LEAN) {
        *meant = heading; /* straight on, which only starts a waiting game */
        return true;
    }
    swipe->has_turned = true;
    swipe->turn_way = way;
    *meant = lean > 0 ? right : direction_opposite(right);
    return true;
}
