#include "controller/input/swipe.h"

/* A snake can only turn to one side, so a stroke that leans 35° or more that way means the turn. */
static const double LEAST_LEAN = 0.57;
/* Once it has turned, a stroke must bend by 45°. Otherwise a slanting one would climb like stairs.
 */
static const double LEAST_BEND = 0.7;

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
    if (swipe->has_turned && dot(way, swipe->turn_way) > LEAST_BEND) {
        return false;
    }
    if (fabs(lean) < LEAST_LEAN) {
        *meant = heading; /* which starts a game that waits, and changes no other */
        return true;
    }
    swipe->has_turned = true;
    swipe->turn_way = way;
    *meant = lean > 0 ? right : direction_opposite(right);
    return true;
}
