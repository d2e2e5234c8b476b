/* Storage that is blocked, full, cut off by a kill or damaged, and what the player is told. */
#include "formats/habits_text.h"
#include "formats/unfinished_text.h"
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

static void start_afresh(Player *player, const char *flags) {
    player_kill(player);
    fake_reset(player->host);
    player_start(player, flags);
}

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
        start_afresh(player, "seed=1");
        player_finish_game(player, 2);
        player->host->room = fake_used(player->host) + spare;
        player_press(player, "R");
        player_finish_game(player, 1);
        GameId id = player_game_id(player);
        assert_int_equal(audit_row(player->host, id), snake_model_score(player->model));
        assert_lacks(player, "not saved");
        if (fake_file(player->host, "replays/last.replay") != NULL) {
            audit_rows_have_replays(player->host);
        }
    }
}

static void a_kill_after_any_change_leaves_no_row_without_its_replay(void **state) {
    Player *player = *state;
    for (int changes = 1; changes == 1 || player->host->dies_after == 0; changes++) {
        start_afresh(player, "seed=1 max-flies=10 speed=12");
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

/* ---- The list of unfinished games, and the habits ---- */

static void put_sample(Player *player, const char *name) {
    Text sample = sample_read(name);
    fake_put(player->host, name, text_span(&sample));
    text_free(&sample);
}

static void the_samples_of_unfinished_games_and_habits_open(void **state) {
    Player *player = *state;
    put_sample(player, "habits.txt");
    put_sample(player, "unfinished.txt");
    put_sample(player, "unfinished/2026-12-25-0000000a.replay");
    put_sample(player, "unfinished/2026-12-25-0000000b.replay");
    player_start(player, "");
    assert_true(player->model->rules.mode == MODE_PORTALS && player->model->frame > 0);
    assert_true(player_bar(player).is_muted);
    assert_int_equal(snake_window_state(player->snake).height, 700);
    player_press(player, "Escape");
    player_choose(player, "Unfinished games");
    player_choose(player, "Score 2");
    assert_int_equal(player->model->frame, 247);
    assert_int_equal(player->host->warning_count, 0);
}

static void the_sample_of_a_tabs_game_opens(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    put_sample(player, "tab");
    player_start(player, "reload");
    assert_int_equal(player->model->frame, 247);
}

static void a_list_cut_at_any_byte_is_set_aside_and_its_whole_lines_are_kept(void **state) {
    Player *player = *state;
    Text sample = sample_read("unfinished.txt");
    size_t first_entry_end = (size_t)(strstr(sample.bytes, "fed\n") - sample.bytes) + strlen("fed");
    for (size_t length = 0; length + 1 < sample.length; length++) {
        fake_put(player->host, "unfinished.txt", (Span){sample.bytes, length});
        player_start(player, "");
        assert_contains(player_notice(player), "set aside");
        assert_int_equal(strlen(fake_file(player->host, "unfinished.txt.unreadable")), length);
        assert_int_equal(audit_unfinished(player->host).count > 0, length >= first_entry_end);
        player_kill(player);
        fake_reset(player->host);
    }
    text_free(&sample);
}

static void habits_cut_at_any_byte_keep_their_whole_lines(void **state) {
    Player *player = *state;
    Text sample = sample_read("habits.txt");
    for (size_t length = 0; length < sample.length; length++) {
        fake_put(player->host, "habits.txt", (Span){sample.bytes, length});
        player_start(player, "");
        assert_int_equal(player->host->warning_count, length < strlen("snake habits 1"));
        assert_int_equal(player_bar(player).is_muted, length >= strlen("snake habits 1\nmuted 1"));
        player_kill(player);
        fake_reset(player->host);
    }
    text_free(&sample);
}

static void rewrite_list(Span file, Text *written) {
    UnfinishedList list;
    Problem problem;
    assert_true(unfinished_text_parse(file, &list, &problem));
    unfinished_text_write(&list, written);
}

static void rewrite_habits(Span file, Text *written) {
    Habits habits = {0};
    Problem problem;
    assert_true(habits_text_parse(file, &habits, &problem));
    habits_text_write(&habits, written);
}

static void assert_same_in_every_form(const char *name, void (*rewrite)(Span, Text *)) {
    Text sample = sample_read(name);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text resaved = sample_resave(sample.bytes, form);
        Text written = {0};
        rewrite(text_span(&resaved), &written);
        assert_memory_equal(written.bytes, sample.bytes, sample.length);
        text_free(&resaved);
        text_free(&written);
    }
    text_free(&sample);
}

static void both_read_the_same_however_an_editor_saved_them(void **state) {
    assert_same_in_every_form("unfinished.txt", rewrite_list);
    assert_same_in_every_form("habits.txt", rewrite_habits);
}

static void newer_ones_are_left_alone_and_scores_are_still_entered(void **state) {
    Player *player = *state;
    fake_put(player->host, "unfinished.txt", span_of("snake unfinished 2\n"));
    fake_put(player->host, "habits.txt", span_of("snake habits 2\n"));
    player_start(player, "");
    assert_contains(player_notice(player), "a newer Snake wrote it");
    player_press(player, "M");
    player_finish_game(player, 2);
    assert_string_equal(fake_file(player->host, "unfinished.txt"), "snake unfinished 2\n");
    assert_string_equal(fake_file(player->host, "habits.txt"), "snake habits 2\n");
    assert_int_equal(fake_count_scores(player->host), 1);
    assert_int_equal(player->host->warning_count, 2);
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
        PLAYER_TEST(the_samples_of_unfinished_games_and_habits_open),
        PLAYER_TEST(the_sample_of_a_tabs_game_opens),
        PLAYER_TEST(a_list_cut_at_any_byte_is_set_aside_and_its_whole_lines_are_kept),
        PLAYER_TEST(habits_cut_at_any_byte_keep_their_whole_lines),
        PLAYER_TEST(both_read_the_same_however_an_editor_saved_them),
        PLAYER_TEST(newer_ones_are_left_alone_and_scores_are_still_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
