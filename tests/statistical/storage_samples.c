/* Each kind of stored file as the game finds it: whole, cut off, or from a newer Snake. */
#include "formats/ui_state.h"
#include "formats/unfinished_text.h"
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

static void put_sample(Player *player, const char *name) {
    fake_put_sample(player->host, name, name);
}

/* Starts afresh, with one file that is the first `length` bytes of a sample. */
static void start_with_cut(Player *player, const char *name, const Text *sample, size_t length) {
    player_kill(player);
    fake_reset(player->host);
    fake_put(player->host, name, (Span){sample->bytes, length});
    player_start(player, "");
}

static void the_samples_of_scores_and_a_saved_game_open(void **state) {
    Player *player = *state;
    put_sample(player, "scores.txt");
    put_sample(player, "saved-game.replay");
    player_start(player, "");
    assert_int_equal(player->host->warning_count, 0);
    assert_int_equal(player->model->frame, 300);
    assert_int_equal(player_best(player), 17);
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
    player_choose_in_records(player, "Unfinished games");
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

static void rewrite_list(Span file, Text *written) {
    UnfinishedList list;
    Problem problem;
    assert_true(unfinished_text_parse(file, &list, &problem));
    unfinished_text_write(&list, written);
}

static void rewrite_habits(Span file, Text *written) {
    UiState habits = {0};
    Problem problem;
    assert_true(ui_state_parse(file, &habits, &problem));
    ui_state_write(&habits, written);
}

static void assert_same_in_every_form(const char *name, void (*rewrite)(Span, Text *)) {
    Text sample = sample_read(name);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text resaved = sample_resave(sample.bytes, form);
        Text written = {0};
        rewrite(text_span(&resaved), &written);
        assert_string_equal(written.bytes, sample.bytes);
        text_free(&resaved);
        text_free(&written);
    }
    text_free(&sample);
}

static void the_list_and_habits_read_the_same_however_an_editor_saved_them(void **state) {
    assert_same_in_every_form("unfinished.txt", rewrite_list);
    assert_same_in_every_form("habits.txt", rewrite_habits);
}

static void scores_or_a_saved_game_cut_at_any_byte_are_set_aside_with_a_message(void **state) {
    Player *player = *state;
    const char *const names[][2] = {{"scores.txt", "scores.txt.unreadable"},
                                    {"saved-game.replay", "saved-game.replay.unreadable"}};
    for (size_t file = 0; file < COUNT_OF(names); file++) {
        Text sample = sample_read(names[file][0]);
        for (size_t length = 0; length + 1 < sample.length; length++) {
            start_with_cut(player, names[file][0], &sample, length);
            assert_contains(player_notice(player), "set aside");
            assert_int_equal(strlen(fake_file(player->host, names[file][1])), length);
        }
        text_free(&sample);
    }
}

static void settings_cut_at_any_byte_still_start_and_stay(void **state) {
    Player *player = *state;
    Text sample = sample_read("settings.ini");
    for (size_t length = 0; length <= sample.length; length++) {
        start_with_cut(player, "settings.ini", &sample, length);
        assert_int_equal(strlen(fake_file(player->host, "settings.ini")), length);
        assert_in_range(player->host->warning_count, 0, 1);
    }
    assert_int_equal(player->model->rules.speed, 12);
    text_free(&sample);
}

static void whole_scores_are_rescued_from_a_damaged_file(void **state) {
    Player *player = *state;
    Text sample = sample_read("scores.txt");
    fake_put(player->host, "scores.txt", (Span){sample.bytes, sample.length - 20});
    player_start(player, "");
    player_start(player, "");
    assert_int_equal(fake_count_scores(player->host), 3);
    assert_int_equal(player->host->warning_count, 1);
    text_free(&sample);
}

static void a_list_cut_at_any_byte_is_set_aside_and_its_whole_lines_are_kept(void **state) {
    Player *player = *state;
    Text sample = sample_read("unfinished.txt");
    size_t first_entry_end = (size_t)(strstr(sample.bytes, "fed\n") - sample.bytes) + strlen("fed");
    for (size_t length = 0; length + 1 < sample.length; length++) {
        start_with_cut(player, "unfinished.txt", &sample, length);
        assert_contains(player_notice(player), "set aside");
        assert_int_equal(strlen(fake_file(player->host, "unfinished.txt.unreadable")), length);
        assert_int_equal(audit_unfinished(player->host).count > 0, length >= first_entry_end);
    }
    text_free(&sample);
}

static void habits_cut_at_any_byte_keep_their_whole_lines(void **state) {
    Player *player = *state;
    Text sample = sample_read("habits.txt");
    for (size_t length = 0; length < sample.length; length++) {
        start_with_cut(player, "habits.txt", &sample, length);
        assert_int_equal(player->host->warning_count, length < strlen("snake habits 1"));
        assert_int_equal(player_bar(player).is_muted, length >= strlen("snake habits 1\nmuted 1"));
    }
    text_free(&sample);
}

static void newer_scores_and_a_newer_saved_game_are_left_alone(void **state) {
    Player *player = *state;
    fake_put(player->host, "scores.txt", span_of("snake scores 99\n"));
    fake_put(player->host, "saved-game.replay", span_of("snake replay 99\n"));
    player_start(player, "");
    assert_contains(player_notice(player), "a newer Snake wrote it");
    player_finish_game(player, 2);
    assert_string_equal(fake_file(player->host, "scores.txt"), "snake scores 99\n");
    assert_string_equal(fake_file(player->host, "saved-game.replay"), "snake replay 99\n");
    assert_int_equal(player->host->warning_count, 2);
}

static void a_newer_list_and_habits_are_left_alone_and_scores_are_still_entered(void **state) {
    Player *player = *state;
    fake_put(player->host, "unfinished.txt", span_of("snake unfinished 3\n"));
    fake_put(player->host, "habits.txt", span_of("snake habits 2\n"));
    player_start(player, "");
    assert_contains(player_notice(player), "a newer Snake wrote it");
    player_press(player, "M");
    player_finish_game(player, 2);
    assert_string_equal(fake_file(player->host, "unfinished.txt"), "snake unfinished 3\n");
    assert_string_equal(fake_file(player->host, "habits.txt"), "snake habits 2\n");
    assert_int_equal(fake_count_scores(player->host), 1);
    assert_int_equal(player->host->warning_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_samples_of_scores_and_a_saved_game_open),
        PLAYER_TEST(the_samples_of_unfinished_games_and_habits_open),
        PLAYER_TEST(the_sample_of_a_tabs_game_opens),
        cmocka_unit_test(the_list_and_habits_read_the_same_however_an_editor_saved_them),
        PLAYER_TEST(scores_or_a_saved_game_cut_at_any_byte_are_set_aside_with_a_message),
        PLAYER_TEST(settings_cut_at_any_byte_still_start_and_stay),
        PLAYER_TEST(whole_scores_are_rescued_from_a_damaged_file),
        PLAYER_TEST(a_list_cut_at_any_byte_is_set_aside_and_its_whole_lines_are_kept),
        PLAYER_TEST(habits_cut_at_any_byte_keep_their_whole_lines),
        PLAYER_TEST(newer_scores_and_a_newer_saved_game_are_left_alone),
        PLAYER_TEST(a_newer_list_and_habits_are_left_alone_and_scores_are_still_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
