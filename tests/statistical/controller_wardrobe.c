/* The wardrobe: what earns a look, how it is stored, and that every look is easy to see. */
#include "journey/days.h"
#include "records/progress.h"
#include "storage/backup/export.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/sight.h"
#include "view/art/outfits.h"

static bool wears(Player *player, Look look) {
    player_repaint_all(player);
    player_look(player);
    Colour body = outfit_colours(theme_get(THEME_GARDEN), look).body;
    return picture_count(&player->picture, player_layout(player)->board, body) > 0;
}

static void choose_look(Player *player, const char *name) {
    player_press(player, "G");
    player_choose(player, "Wardrobe");
    player_choose(player, name);
    player_press(player, "Escape Escape");
}

static void only_an_earned_look_is_worn(void **state) {
    Player *player = *state;
    fake_put(player->host, "progress.txt",
             span_of("snake progress 2\ngarden 1 3 9\ngarden 2 2 9\nlook Royal\nend\n"));
    player_start(player, "seed=1");
    choose_look(player, "Blossom");
    assert_true(wears(player, LOOK_ORIGINAL));
    player_press(player, "G");
    player_choose(player, "Wardrobe");
    assert_shows(player, "Win 1 more star to wear Blossom");

    fake_put(player->host, "progress.txt",
             span_of("snake progress 1\ngarden 1 3 9\ngarden 2 3 9\nend\n"));
    player_start(player, "seed=1");
    choose_look(player, "Blossom");
    assert_true(wears(player, LOOK_BLOSSOM));
    player_start(player, "seed=1");
    assert_true(wears(player, LOOK_BLOSSOM) && !wears(player, LOOK_ORIGINAL));
}

static void medals_and_the_last_garden_earn_their_looks(void **state) {
    Progress progress = {0};
    for (int32_t day = 0; day < 3; day++) {
        assert_int_equal(progress_still_needed(&progress, LOOK_SAILOR), 3 - day);
        int32_t date = 20270101 + day;
        progress_merge_day(&progress,
                           (DayRecord){date, day_medals(date).scores[MEDAL_BRONZE + day], 1});
        progress_merge_day(&progress, (DayRecord){date + 10, 0, 1});
    }
    assert_int_equal(progress_still_needed(&progress, LOOK_SAILOR), 0);
    assert_int_equal(progress_still_needed(&progress, LOOK_GOLDEN), 2);
    assert_int_equal(progress_still_needed(&progress, LOOK_ROYAL), 1);
    progress_merge_garden(&progress, GARDEN_COUNT, (GardenRecord){1, 9});
    assert_int_equal(progress_still_needed(&progress, LOOK_ROYAL), 0);
    progress_free(&progress);
}

static void a_won_match_counts_even_from_an_old_last_replay(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "G");
    player_choose(player, "A rival");
    player_choose(player, "Easy");
    for (int round = 0; player_bar(player).match.wins[PLAYER_ONE] < MATCH_WINS; round++) {
        assert_true(round < 30);
        assert_null(fake_file(player->host, "progress.txt"));
        player_press(player, "Space");
        player_wait(player, 1.6);
        player_finish_game(player, INT32_MAX);
    }
    assert_string_equal(fake_file(player->host, "progress.txt"),
                        "snake progress 2\nbeaten easy\nend\n");
    fake_put(player->host, "progress.txt", span_of("snake progress 1\nend\n"));
    player_start(player, "seed=1");
    choose_look(player, "Sporty");
    assert_true(wears(player, LOOK_SPORTY));
}

static void a_look_travels_in_the_records_file_unless_one_was_chosen_here(void **state) {
    Player *player = *state;
    Text file = {0};
    Problem problem;
    fake_put(player->host, "progress.txt",
             span_of("snake progress 2\nbeaten hard\nlook Pirate\nend\n"));
    assert_true(backup_export(&(Store){player->host}, &file, &problem));
    for (int has_chosen = 0; has_chosen <= 1; has_chosen++) {
        player_start_afresh(player, "seed=1");
        if (has_chosen) {
            choose_look(player, "Plum");
        }
        snake_open_file(player->snake, "records.txt", text_span(&file));
        player_wait(player, 1);
        assert_true(wears(player, has_chosen ? LOOK_PLUM : LOOK_PIRATE));
        assert_contains(fake_file(player->host, "progress.txt"), "beaten hard");
    }
    text_free(&file);
}

static void expect_seen_on(SnakeColours snake, Colour ground) {
    sight_expect_contrast(snake.body, ground, 2);
    sight_expect_contrast(snake.head, ground, 1.9);
}

static double distance(Colour a, Colour b) {
    double sum = 0;
    for (int shift = 8; shift < 32; shift += 8) {
        sum += pow((double)(a >> shift & 0xFF) - (b >> shift & 0xFF), 2);
    }
    return sqrt(sum);
}

static void every_look_shows_on_every_ground_and_beside_the_second_snake(void **state) {
    for (Look look = LOOK_ORIGINAL + 1; look < LOOK_COUNT; look++) {
        for (int id = 0; id < THEMES; id++) {
            Theme theme = outfit_dress(theme_get((ThemeId)id), look);
            SnakeColours worn = theme.snakes[PLAYER_ONE];
            expect_seen_on(worn, theme.ground);
            expect_seen_on(worn, theme.ground_alternate);
            sight_expect_contrast(worn.body, theme.ground, id == THEME_HIGH_CONTRAST ? 4.5 : 2);
            sight_expect_contrast(worn.head, worn.body, 1.2);
            assert_in_range(distance(worn.body, theme.snakes[PLAYER_TWO].body), 75, 500);
            assert_true(worn.stripes == 0 && theme.snakes[PLAYER_TWO].stripes != 0);
            assert_null(theme_ghost_colours(&theme, 1).hat);
        }
        for (int32_t i = 0; i < 4 * GARDEN_COUNT; i++) {
            const Landscape *land = scenery_of_garden(1 + i / 4)->landscape;
            expect_seen_on(outfit_colours(theme_get(THEME_GARDEN), look),
                           (i % 4 < 2 ? land->field : land->verge)[i % 2]);
        }
    }
}

static void hats_and_spots_leave_no_trace_when_repainted(void **state) {
    Easel *easel = *state;
    for (Look look = 0; look < LOOK_COUNT; look++) {
        Rules rules = easel_small_rules();
        rules.mode = look % 2 == 0 ? MODE_PORTALS : MODE_CLASSIC;
        snake_model_start(&easel->model, &rules, 1);
        snake_model_set_pilot(&easel->model, autopilot_begin(&easel->autopilots[0]));
        easel_show(easel, THEME_GARDEN, MOTION_SMOOTH, (Viewport){401, 383, 1});
        easel->scene.look = look;
        for (int picture = 0; picture < 50; picture++) {
            easel_advance(easel, 70000, 0);
            easel_compare(easel);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(only_an_earned_look_is_worn),
        cmocka_unit_test(medals_and_the_last_garden_earn_their_looks),
        PLAYER_TEST(a_won_match_counts_even_from_an_old_last_replay),
        PLAYER_TEST(a_look_travels_in_the_records_file_unless_one_was_chosen_here),
        cmocka_unit_test(every_look_shows_on_every_ground_and_beside_the_second_snake),
        EASEL_TEST(hats_and_spots_leave_no_trace_when_repainted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
