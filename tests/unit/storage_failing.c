/* Storage that is blocked, full or cut off by a kill, and what the player is told. */
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"

static bool says_unsaved(const Player *player) {
    bool is_in_dialog = player_find(player, "not saved") != NO_ITEM;
    assert_int_equal(player_bar(player).is_unsaved, is_in_dialog);
    return is_in_dialog;
}

static void each_unsaved_score_says_so_and_is_written_once_there_is_room(void **state) {
    Player *player = *state;
    player->host->room = 1;
    player_start(player, "");
    for (int32_t flies = 1; flies <= 2; flies++) {
        player_press(player, "R");
        player_finish_game(player, flies);
        assert_true(says_unsaved(player));
    }
    player->host->room = 0;
    player_wait(player, 4);
    player_wait(player, 0);
    assert_false(says_unsaved(player));
    assert_int_equal(fake_count_scores(player->host), 2);
    audit_rows_have_replays(player->host);
}

static void quitting_tries_an_unsaved_score_again(void **state) {
    Player *player = *state;
    player->host->is_read_only = true;
    player_start(player, "");
    player_finish_game(player, 1);
    player->host->is_read_only = false;
    snake_quit(player->snake);
    assert_int_equal(fake_count_scores(player->host), 1);
}

static void a_notice_stays_until_it_has_been_painted(void **state) {
    Player *player = *state;
    player->host->is_read_only = true;
    player_start(player, "speed=1");
    player_press(player, "Space");
    player_wait(player, 2);
    player_look(player); /* nothing is shown to a player who is steering */
    assert_true(player_bar(player).is_unsaved);
    player_press(player, "Escape Escape Escape");
    assert_contains(player_notice(player), "Cannot save");
    player_look(player);
    player_press(player, "Escape");
    assert_null(player_notice(player));
}

static void storage_that_fails_a_second_time_gives_a_second_notice(void **state) {
    Player *player = *state;
    player_start(player, "");
    for (int times = 1; times <= 2; times++) {
        player->host->is_read_only = true;
        player_finish_game(player, 1);
        assert_contains(player_notice(player), "Cannot save");
        player_look(player);
        player->host->is_read_only = false;
        player_wait(player, 4);
        player_press(player, "R");
        assert_null(player_notice(player));
    }
}

static void in_nearly_full_storage_the_score_comes_first_and_its_replay_next(void **state) {
    Player *player = *state;
    for (size_t spare = 0; spare <= 600; spare += 40) {
        player_start_afresh(player, "seed=1");
        player_finish_game(player, 2);
        player->host->room = fake_used(player->host) + spare;
        player_press(player, "R");
        player_finish_game(player, 1);
        GameId id = player_game_id(player);
        assert_int_equal(audit_row(player->host, id), snake_model_score(player->model, PLAYER_ONE));
        assert_lacks(player, "not saved");
        if (fake_file(player->host, "replays/last.replay") != NULL) {
            audit_rows_have_replays(player->host);
        }
    }
}

static void a_kill_after_any_change_leaves_no_row_without_its_replay(void **state) {
    Player *player = *state;
    for (int changes = 1; changes == 1 || player->host->dies_after == 0; changes++) {
        player_start_afresh(player, "seed=1 max-flies=10 speed=12");
        GameId id = player_game_id(player);
        player->host->dies_after = changes;
        player_finish_game(player, 2);
        int changes_left = player->host->dies_after;
        player->host->dies_after = 0;
        player_kill(player);
        assert_true(audit_outcome(player->host, FILE_REPLAY, id).score >=
                    audit_row(player->host, id));
        player_start(player, "max-flies=10 speed=12");
        if (player->model->frame > 0) {
            player_finish_game(player, 3);
            assert_int_equal(fake_count_scores(player->host), 1);
        }
        audit_rows_have_replays(player->host);
        assert_int_equal(player->host->warning_count, 0);
        player->host->dies_after = changes_left;
    }
}

static void files_that_will_not_open_stay_and_are_added_to_later(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_finish_game(player, 1);
    player_press(player, "R");
    player_catch(player, 2);
    int files = fake_count(player->host, "");
    player->host->opens_nothing = true;
    player_start(player, "");
    player_finish_game(player, 3);
    assert_true(says_unsaved(player));
    assert_int_equal(fake_count(player->host, ""), files);
    player->host->opens_nothing = false;
    player_wait(player, 4);
    assert_int_equal(fake_count_scores(player->host), 3);
    assert_int_equal(audit_unfinished(player->host).count, 1);
    audit_rows_have_replays(player->host);
}

static void unwritable_storage_gives_one_notice_and_the_best_score_lasts(void **state) {
    Player *player = *state;
    player->host->is_read_only = true;
    player_start(player, "seed=1");
    player_finish_game(player, 3);
    assert_contains(player_notice(player), "No space left on device");
    player_look(player);
    player_press(player, "Enter");
    player_finish_game(player, 1);
    assert_true(player_best(player) >= 3);
    assert_null(player_notice(player));
    assert_int_equal(player->host->warning_count, 1);
}

static void a_score_that_equals_an_unsaved_one_is_a_tie(void **state) {
    Player *player = *state;
    player->host->is_read_only = true;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_choose(player, "Play again");
    player_finish_game(player, 1);
    assert_shows(player, "A tie with your record");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_unsaved_score_says_so_and_is_written_once_there_is_room),
        PLAYER_TEST(quitting_tries_an_unsaved_score_again),
        PLAYER_TEST(a_notice_stays_until_it_has_been_painted),
        PLAYER_TEST(storage_that_fails_a_second_time_gives_a_second_notice),
        PLAYER_TEST(in_nearly_full_storage_the_score_comes_first_and_its_replay_next),
        PLAYER_TEST(a_kill_after_any_change_leaves_no_row_without_its_replay),
        PLAYER_TEST(files_that_will_not_open_stay_and_are_added_to_later),
        PLAYER_TEST(unwritable_storage_gives_one_notice_and_the_best_score_lasts),
        PLAYER_TEST(a_score_that_equals_an_unsaved_one_is_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
