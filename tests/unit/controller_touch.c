/* Steering by finger. Bearings are in degrees, clockwise from up. */
#include "support/check.h"
#include "support/player.h"

static const Point MIDDLE = {376, 340};

static Point toward(Point from, double bearing, double length) {
    double angle = bearing * acos(-1) / 180;
    return (Point){from.x + length * sin(angle), from.y - length * cos(angle)};
}

/* Moves the thumb two pixels at a time, and returns where it ends. */
static Point drag(Player *player, Point from, double bearing, int length) {
    for (int moved = 2; moved <= length; moved += 2) {
        player_point(player, POINTER_MOVE, toward(from, bearing, moved), THUMB);
    }
    return toward(from, bearing, length);
}

/* No time passes in these tests, so every turn stays in the queue. */
static void start_with_thumb_down(Player *player) {
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_point(player, POINTER_DOWN, MIDDLE, THUMB);
}

static void expect_turns(const Player *player, int32_t count, Direction last) {
    assert_int_equal(player->model->players[PLAYER_ONE].turns.count, count);
    assert_int_equal(player_heading(player), last);
}

static void expect_turn_for(const Player *player, int bearing) {
    if (abs(bearing) < 35 || abs(bearing) > 145) {
        expect_turns(player, 0, DIRECTION_UP);
    } else {
        expect_turns(player, 1, bearing > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT);
    }
}

static void a_straight_swipe_turns_once_if_it_leans_and_within_18_pixels(void **state) {
    Player *player = *state;
    for (int bearing = -180; bearing < 180; bearing += 4) {
        start_with_thumb_down(player);
        Point thumb = drag(player, MIDDLE, bearing, 18);
        expect_turn_for(player, bearing);
        drag(player, thumb, bearing, 200);
        expect_turn_for(player, bearing);
    }
}

static void a_flick_with_no_event_between_its_ends_turns_too(void **state) {
    Player *player = *state;
    start_with_thumb_down(player);
    player_point(player, POINTER_UP, toward(MIDDLE, -50, 60), THUMB);
    expect_turns(player, 1, DIRECTION_LEFT);
}

static void a_slanting_stroke_that_wobbles_does_not_climb_like_stairs(void **state) {
    Player *player = *state;
    for (int bearing = 36; bearing <= 144; bearing += 6) {
        start_with_thumb_down(player);
        Point thumb = MIDDLE;
        for (int piece = 0; piece < 10; piece++) {
            thumb = drag(player, thumb, bearing + (piece % 2 == 0 ? 15 : -15), 20);
        }
        expect_turns(player, 1, DIRECTION_RIGHT);
    }
}

/* The lead-in moves the corners about among the pieces in which a stroke is read. */
static void each_corner_of_a_stroke_turns_wherever_it_falls(void **state) {
    Player *player = *state;
    for (int lead_in = 0; lead_in <= 40; lead_in += 2) {
        for (int bearing = 0; bearing <= 180; bearing += 180) {
            start_with_thumb_down(player);
            Point thumb = drag(player, drag(player, MIDDLE, 0, lead_in), 90, 50);
            drag(player, thumb, bearing, 50);
            expect_turns(player, 2, bearing == 0 ? DIRECTION_UP : DIRECTION_DOWN);
        }
    }
}

static void a_rounded_stroke_makes_a_u_turn_however_steeply_it_begins(void **state) {
    Player *player = *state;
    for (int first = 0; first <= 140; first += 10) {
        start_with_thumb_down(player);
        Point thumb = drag(player, MIDDLE, first, 18);
        for (int bearing = first; bearing < 180; bearing += 10) {
            thumb = drag(player, thumb, bearing, 6);
        }
        drag(player, thumb, 180, 40);
        expect_turns(player, 2, DIRECTION_DOWN);
    }
}

static void a_swipe_counts_while_other_fingers_rest_come_and_go(void **state) {
    Player *player = *state;
    const Point edge = {5, 500};
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_point(player, POINTER_DOWN, edge, OTHER_THUMB);
    player_point(player, POINTER_DOWN, MIDDLE, THUMB);
    Point thumb = drag(player, MIDDLE, 90, 10);
    player_point(player, POINTER_UP, edge, OTHER_THUMB);
    player_point(player, POINTER_DOWN, edge, OTHER_THUMB);
    drag(player, thumb, 90, 10);
    expect_turns(player, 1, DIRECTION_RIGHT);
    player_point(player, POINTER_MOVE, toward(edge, 180, 30), OTHER_THUMB);
    expect_turns(player, 2, DIRECTION_DOWN);
}

static void in_relative_steering_a_finger_turns_as_it_lands_and_only_then(void **state) {
    Player *player = *state;
    const Point left_half = {100, 300};
    player_start(player, "seed=1 steering=relative");
    player_press(player, "Space");
    player_look(player);
    player_point(player, POINTER_DOWN, left_half, THUMB);
    expect_turns(player, 1, DIRECTION_LEFT);
    player_point(player, POINTER_UP, drag(player, left_half, 45, 40), THUMB);
    expect_turns(player, 1, DIRECTION_LEFT);
}

static void a_double_tap_that_starts_the_game_is_no_turn(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 steering=relative");
    player_look(player);
    player_tap(player, MIDDLE, THUMB);
    player_tap(player, MIDDLE, THUMB);
    assert_string_equal(player_screen(player), "playing");
    expect_turns(player, 0, DIRECTION_UP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_straight_swipe_turns_once_if_it_leans_and_within_18_pixels),
        PLAYER_TEST(a_flick_with_no_event_between_its_ends_turns_too),
        PLAYER_TEST(a_slanting_stroke_that_wobbles_does_not_climb_like_stairs),
        PLAYER_TEST(each_corner_of_a_stroke_turns_wherever_it_falls),
        PLAYER_TEST(a_rounded_stroke_makes_a_u_turn_however_steeply_it_begins),
        PLAYER_TEST(a_swipe_counts_while_other_fingers_rest_come_and_go),
        PLAYER_TEST(in_relative_steering_a_finger_turns_as_it_lands_and_only_then),
        PLAYER_TEST(a_double_tap_that_starts_the_game_is_no_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
