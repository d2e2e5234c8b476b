/* The bar's pixels must follow the score and the other figures. */
#include "support/check.h"
#include "support/sample.h"
#include "support/sight.h"

/* The score has the left third to itself. */
static Box score_box(const Player *player) {
    Box box = player_layout(player)->bar;
    box.width = floor(box.width / 3);
    return box;
}

static uint32_t look_at_score(Player *player) {
    player_look(player);
    return picture_hash_in(&player->picture, score_box(player));
}

static uint32_t look_at_bar(Player *player) {
    player_look(player);
    return picture_hash_in(&player->picture, player_layout(player)->bar);
}

static void the_score_is_inked_and_changes_just_when_the_models_does(void **state) {
    Player *player = *state;
    for (int id = 0; id < option_choice_count(OPTION_THEME); id++) {
        Colour ink = sight_start_in_theme(player, id, "autopilot seed=1 speed=24")->bar_ink;
        uint32_t shown = look_at_score(player);
        for (int32_t score = 0; score < 3; score = snake_model_score(player->model, PLAYER_ONE)) {
            player_wait(player, 0.125);
            uint32_t before = shown;
            shown = look_at_score(player);
            assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_PLAYING);
            assert_int_equal(shown != before,
                             snake_model_score(player->model, PLAYER_ONE) != score);
            assert_true(picture_count(&player->picture, score_box(player), ink) > 100);
        }
    }
}

static void the_length_the_record_and_muting_each_show_beside_the_score(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Space");
    uint32_t plain = look_at_bar(player);
    uint32_t score = look_at_score(player);
    player_press(player, "M");
    assert_int_not_equal(look_at_bar(player), plain);
    player_press(player, "M");
    assert_int_equal(look_at_bar(player), plain);

    player_start(player, "seed=1 initial-length=5");
    player_press(player, "Space");
    assert_int_not_equal(look_at_bar(player), plain);
    assert_int_equal(look_at_score(player), score);

    Text scores = sample_read("scores.txt");
    fake_put(player->host, "scores.txt", text_span(&scores));
    text_free(&scores);
    player_start(player, "seed=1");
    player_press(player, "Space");
    assert_int_not_equal(look_at_bar(player), plain);
    assert_int_equal(look_at_score(player), score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_score_is_inked_and_changes_just_when_the_models_does),
        PLAYER_TEST(the_length_the_record_and_muting_each_show_beside_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
