/* The journey's map, and a garden's stars in the bar and in the result. */
#include "journey/gardens.h"
#include "support/check.h"
#include "support/sight.h"

static void open_map(Player *player, Viewport viewport) {
    fake_put(player->host, "progress.txt", span_of("snake progress 1\ngarden 1 2 900\nend\n"));
    player_start(player, "");
    player_resize(player, viewport);
    player_press(player, "G");
    player_choose(player, "The journey");
    player_look(player);
}

static Box box_of(const Player *player, int32_t item) {
    return panel_layout_pixels(player_panel_layout(player),
                               player_panel_layout(player)->items[item]);
}

static void arrows_follow_the_winding_path_as_it_is_drawn(void **state) {
    static const Viewport VIEWPORTS[] = {{320, 568, 1}, {520, 700, 1}, {1280, 800, 1}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        open_map(player, VIEWPORTS[i]);
        const Box *boxes = player_panel_layout(player)->items;
        for (int32_t at = player_panel(player)->focus; at < player_find(player, "24. "); at++) {
            Point way = {boxes[at + 1].x - boxes[at].x, boxes[at + 1].y - boxes[at].y};
            assert_true((way.x == 0) != (way.y == 0));
            const char *sideways = way.x > 0 ? "Right" : "Left";
            player_press(player, way.y > 0 ? "Down" : sideways);
            assert_int_equal(player_panel(player)->focus, at + 1);
        }
    }
}

static void the_snake_waits_at_the_next_garden_and_no_other(void **state) {
    Player *player = *state;
    open_map(player, (Viewport){1280, 800, 1});
    player_press(player, "Down");
    player_look(player);
    for (int32_t i = player_find(player, "1. "); i <= player_find(player, "24. "); i++) {
        int count = picture_count(&player->picture, box_of(player, i),
                                  theme_get(THEME_GARDEN)->snakes[PLAYER_ONE].head);
        assert_int_equal(count > 0, i == player_find(player, "2. Daisy"));
    }
}

static void a_stuck_player_is_told_of_the_way_past_and_can_take_it(void **state) {
    Player *player = *state;
    open_map(player, (Viewport){752, 620, 1});
    player_press(player, "Enter");
    player_finish_game(player, 1);
    assert_shows(player, "Stuck?");
    player_press(player, "G");
    player_choose(player, "The journey");
    player_click(player, "3. Lily Pond");
    assert_int_equal(player_setup_of_game(player).garden, 3);
}

/* The first garden cannot be lost. Its marks are 30 seconds and 2 flies. */
static void check_stars_slip_away(Player *player) {
    assert_contains(player_read_screen(player),
                    "3 to go. Star for time: By 0:30, 0:00. Star for flies missed: Missed, 0/2.");
    player_press(player, "Up");
    int warnings[BAR_STARS] = {0};
    for (BarStatus before = player_bar(player); player->model->frame < 45 * FRAMES_PER_SECOND;) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        BarStatus bar = player_bar(player);
        int32_t in_reach = 1;
        for (int i = 0; i < BAR_STARS; i++) {
            assert_true(bar.stars[i].percent_left <= before.stars[i].percent_left);
            in_reach += bar.stars[i].percent_left > 0;
            warnings[i] += bar.stars[i].is_slipping;
        }
        assert_int_equal(in_reach, garden_stars(1, player->model->frame, player->model->missed));
        before = bar;
    }
    assert_true(warnings[0] > 0 && warnings[1] > 0);
    assert_contains(player_read_screen(player), "Star for time lost");
    assert_int_equal(
        picture_count(&player->picture, player_layout(player)->bar, theme_get(THEME_GARDEN)->spark),
        0);
}

static void the_bar_shows_the_stars_in_reach_also_in_a_race(void **state) {
    Player *player = *state;
    player_start(player, "garden=1");
    check_stars_slip_away(player);
    player_finish_game(player, INT32_MAX);
    player_choose_for_game(player, "Race its ghost");
    assert_non_null(player_ghost(player));
    check_stars_slip_away(player);
    player_finish_game(player, INT32_MAX);
    assert_string_equal(player_panel(player)->items[0].text, "1 of 3 stars");
}

/* Counts the thirds of the row of stars that have gold in their middle. */
static int count_large_stars(Player *player) {
    player_look(player);
    Box row = box_of(player, 0);
    int count = 0;
    for (int side = -1; side <= 1; side++) {
        Point centre = {box_centre(row).x + 0.86 * row.height * side, box_centre(row).y};
        count += picture_count(&player->picture, box_around(centre, floor(row.height / 4)),
                               theme_get(THEME_GARDEN)->spark) > 0;
    }
    return count;
}

static void reach_result(Player *player, const char *flags) {
    player_start(player, flags);
    player_catch(player, INT32_MAX);
    while (!player_is_on(player, "result")) {
        player_wait(player, 0.02);
    }
}

static void stars_arrive_one_by_one_with_their_sound(void **state) {
    Player *player = *state;
    reach_result(player, "garden=1");
    assert_true(fake_has_played(player->host, SOUND_THREE_STARS, 60));
    player_wait(player, 0.18);
    for (int stars = 1; stars <= MOST_STARS; stars++) {
        assert_int_equal(count_large_stars(player), stars);
        player_wait(player, STAR_MILLISECONDS / 1000.0);
    }
}

static void with_reduced_motion_they_are_there_at_once_and_still(void **state) {
    Player *player = *state;
    reach_result(player, "garden=1 motion=reduced");
    assert_int_equal(count_large_stars(player), MOST_STARS);
    uint32_t first = sight_look(player);
    player_wait(player, 0.4);
    assert_int_equal(sight_look(player), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(arrows_follow_the_winding_path_as_it_is_drawn),
        PLAYER_TEST(the_snake_waits_at_the_next_garden_and_no_other),
        PLAYER_TEST(a_stuck_player_is_told_of_the_way_past_and_can_take_it),
        PLAYER_TEST(the_bar_shows_the_stars_in_reach_also_in_a_race),
        PLAYER_TEST(stars_arrive_one_by_one_with_their_sound),
        PLAYER_TEST(with_reduced_motion_they_are_there_at_once_and_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
