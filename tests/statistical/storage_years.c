/* Records that grow over the years: what a fly costs, what gives way, and what the screens show. */
#include "formats/backup.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "storage/backup/export.h"
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"
#include "support/scenario.h"

static void open_in_menu(Player *player, const char *label) {
    player_press(player, "Escape");
    player_choose(player, label);
}

static Text export_of(Player *player) {
    Store store = {player->host};
    Text file = {0};
    Problem problem;
    assert_true(backup_export(&store, &file, &problem));
    store_free(&store);
    return file;
}

static const char *import_into(Player *player, const Text *file) {
    snake_open_file(player->snake, "mine.txt", text_span(file));
    return player->host->warning;
}

static bool has_replay(Player *player, GameId id) {
    return audit_outcome(player->host, FILE_REPLAY, id).frames > 0;
}

static GameId finish_another(Player *player, int32_t flies) {
    player_press(player, "R");
    player_finish_game(player, flies);
    return player_game_id(player);
}

/* ---- Size ---- */

static void a_fly_leaves_the_scores_file_alone_and_a_kill_still_loses_nothing(void **state) {
    Player *player = *state;
    fake_put_sample(player->host, "scores.txt", "scores.txt");
    uint32_t before = span_hash(span_of(fake_file(player->host, "scores.txt")));
    int rows = fake_count_scores(player->host);
    player_start(player, "seed=1 speed=9");
    player_catch(player, 3);
    assert_int_equal(span_hash(span_of(fake_file(player->host, "scores.txt"))), before);

    player_start(player, "seed=2 speed=9");
    assert_int_equal(player_best(player), 3);
    Text file = export_of(player);
    assert_contains(file.bytes, "|3 2026-12-24");
    text_free(&file);
    player_finish_game(player, 1);
    assert_int_equal(fake_count_scores(player->host), rows + 2);
    assert_null(fake_file(player->host, "new-scores.txt"));
}

static void a_browser_packs_replays_and_the_desktop_unpacks_them(void **state) {
    Player *browser = *state;
    Player *desktop = player_new();
    char name[80];
    browser->host->is_browser = true;
    player_start(browser, "seed=1");
    player_finish_game(browser, 9);
    snprintf(name, sizeof name, "replays/%s", player_game_id(browser).name);
    const char *whole = fake_file(browser->host, "replays/last.replay");
    assert_true(4 * strlen(fake_file(browser->host, name)) < strlen(whole));

    Text file = export_of(browser);
    assert_contains(file.bytes, "\n|Snk1");
    player_start(desktop, "");
    import_into(desktop, &file);
    assert_string_equal(fake_file(desktop->host, name), whole);
    text_free(&file);
    player_free(desktop);
}

static void put_huge_replay(Host *host, const char *name) {
    Replay replay = {.rules = scenario_rules(), .outcome.frames = 400000};
    Text text = {0};
    Problem problem;
    for (int32_t frame = 1; frame <= replay.outcome.frames; frame++) {
        key_script_add(&replay.turns[PLAYER_ONE], frame, DIRECTION_RIGHT);
    }
    assert_true(replay_text_write(&replay, &text, &problem));
    fake_put(host, name, text_span(&text));
    text_free(&text);
    replay_free(&replay);
}

static void an_export_over_the_limit_leaves_out_the_least_replay_and_counts_it(void **state) {
    Player *player = *state;
    fake_put(player->host, "scores.txt",
             span_of("snake scores 1\n9 2026-01-01 a speed=3\n8 2026-01-01 b speed=3\n"
                     "1 2026-01-01 c speed=4\nend\n"));
    fake_put(player->host, "progress.txt", span_of("snake progress 1\ngarden 1 3 99\nend\n"));
    put_huge_replay(player->host, "replays/a");
    put_huge_replay(player->host, "replays/b");
    put_huge_replay(player->host, "replays/c");
    player_start(player, "");
    open_in_menu(player, "Scores and saves");
    player_choose(player, "Save my records");
    assert_contains(player_notice(player), "the least replays first: 1.");
    const char *file = text_string(&player->host->download);
    assert_in_range(strlen(file), 1, BACKUP_FILE_LIMIT);
    assert_true(strstr(file, "|8 2026-01-01 b ") && strstr(file, "|garden 1 3 99|"));
    assert_true(strstr(file, "\nreplay a\n") && strstr(file, "\nreplay c\n"));
    assert_null(strstr(file, "\nreplay b\n"));
}

static void a_scores_file_over_its_limit_keeps_its_rows(void **state) {
    Player *player = *state;
    Text file = {0};
    text_add(&file, span_of("snake scores 1\n17 2026-01-01 old.replay width=24 height=18\n"));
    text_print(&file, "%*s\nend\n", SCORES_FILE_LIMIT, "");
    fake_put(player->host, "scores.txt", text_span(&file));
    player_start(player, "");
    assert_contains(player->host->warning, "larger than the limit");
    assert_int_equal(strlen(fake_file(player->host, "scores.txt.unreadable")), file.length);
    player_start(player, "");
    assert_int_equal(player_best(player), 17);
    text_free(&file);
}

/* ---- Full storage ---- */

static void the_least_replay_gives_way_to_a_score_and_the_player_is_told(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    GameId record = finish_another(player, 9);
    GameId least = finish_another(player, 6);
    GameId second = finish_another(player, 8);
    for (int i = 0; i < 3; i++) {
        finish_another(player, 7);
    }
    player->host->room = fake_used(player->host);
    GameId latest = finish_another(player, 10);
    assert_int_equal(audit_row(player->host, latest), 10);
    assert_int_equal(audit_row(player->host, least), 6);
    assert_false(has_replay(player, least));
    assert_true(has_replay(player, latest) && has_replay(player, record));
    assert_true(has_replay(player, second));
    assert_contains(player_notice(player), "replays of your lowest best scores");
    assert_lacks(player, "not saved");
}

static void a_replay_gives_way_to_a_setting_and_to_a_day(void **state) {
    Player *player = *state;
    for (int is_day = 0; is_day <= 1; is_day++) {
        player_start_afresh(player, "seed=1");
        GameId record = finish_another(player, 9);
        GameId least = finish_another(player, 8);
        host_remove(player->host, LAST_REPLAY);
        player->host->unlocked_changes = 0;
        player->host->room = fake_used(player->host);
        if (is_day) {
            player_play_for(player, "day=today", 1.1);
        } else {
            player_open_options(player, "Game");
            player_step(player, "Speed", +1);
        }
        assert_non_null(fake_file(player->host, is_day ? "progress.txt" : "settings.ini"));
        assert_true(has_replay(player, record) && !has_replay(player, least));
        assert_int_equal(player->host->unlocked_changes, 0);
    }
}

static void replays_are_not_spent_on_a_disk_that_stays_full(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    for (int i = 0; i < 40; i++) {
        char name[32];
        Text text = {0};
        snprintf(name, sizeof name, "replays/old-%d", i);
        text_print(&text, "%3000s", "");
        fake_put(player->host, name, text_span(&text));
        text_free(&text);
        const char *rows = fake_file(player->host, "scores.txt");
        text_print(&text, "%s1 2026-01-01 old-%d width=%d\nend\n",
                   rows != NULL ? rows : "snake scores 1\n", i, 30 + i);
        fake_put(player->host, "scores.txt", text_span(&text));
        text_free(&text);
    }
    player->host->room = 1;
    player_finish_game(player, 3);
    player_wait(player, 60);
    assert_in_range(fake_count(player->host, "replays/old-"), 30, 39);
}

static void every_screen_says_what_is_unsaved_until_it_is_saved(void **state) {
    Player *player = *state;
    player->host->room = 1;
    player_start(player, "day=today");
    player_finish_game(player, 1);
    player_press(player, "R");
    assert_true(player_bar(player).is_unsaved);
    open_in_menu(player, "Scores and saves");
    player_choose(player, "Best scores");
    assert_contains(player_read_screen(player), "Not saved yet");
    player_press(player, "Escape Escape");
    player_choose(player, "More games");
    assert_shows(player, "not saved yet");
    player_choose(player, "The journey");
    assert_shows(player, "not saved yet");
    player->host->room = 0;
    snake_set_attention(player->snake, true);
    player_wait(player, 0);
    assert_lacks(player, "not saved yet");
    assert_false(player_bar(player).is_unsaved);
}

static void the_notice_goes_once_there_is_room(void **state) {
    Player *player = *state;
    player->host->room = 1;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    assert_contains(player_notice(player), "Cannot save");
    player->host->room = 0;
    player_wait(player, 4);
    assert_null(player_notice(player));
}

/* ---- One score, and one best ---- */

static void a_turned_board_has_the_same_best_on_every_screen(void **state) {
    const char *const boards[] = {"seed=1 width=24 height=18", "seed=1 width=18 height=24"};
    Player *player = *state;
    for (int first = 0; first <= 1; first++) {
        player_start_afresh(player, boards[first]);
        player_finish_game(player, 5);
        player_start(player, boards[!first]);
        assert_int_equal(player_best(player), 5);
        player_finish_game(player, 1);
        assert_shows(player, "Number 2 of your best");
        finish_another(player, 5);
        assert_shows(player, "A tie with your record");
        player_choose(player, "More games");
        assert_contains(player_read_screen(player), "Classic: Best 5");
        player_choose(player, "Best scores");
        assert_shows(player, "#3   1");
        assert_lacks(player, "Choose another game");
        assert_contains(fake_file(player->host, "scores.txt"), "width=18 height=24");
        assert_contains(fake_file(player->host, "scores.txt"), "width=24 height=18");
    }
}

/* It circles a board that wraps until it is shut in, and then sheds. */
static int32_t play_until_it_has_shed(Player *player, Text *export_at_peak) {
    int32_t peak = 0;
    for (int turn = 0; turn < 5000 && snake_model_score(player->model, PLAYER_ONE) >= peak;
         turn++) {
        static const char *const KEYS[] = {"Up", "Left", "Down", "Right"};
        if (snake_model_score(player->model, PLAYER_ONE) > peak) {
            peak = snake_model_score(player->model, PLAYER_ONE);
            snake_interrupt(player->snake);
            text_free(export_at_peak);
            *export_at_peak = export_of(player);
        }
        player_press(player, KEYS[turn / 3 % 4]);
        player_wait(player, 0.1);
    }
    return peak;
}

static void a_score_that_falls_is_one_score_with_its_whole_replay(void **state) {
    Player *player = *state;
    Text early = {0};
    player_start(player, "seed=1 mode=peaceful scoring=length-squared width=6 height=6 speed=24 "
                         "max-flies=10 length-increment=9");
    int32_t peak = play_until_it_has_shed(player, &early);
    open_in_menu(player, "End this game");
    player_wait(player, 3);
    int32_t score = snake_model_score(player->model, PLAYER_ONE);
    assert_true(score < peak);
    assert_shows(player, "A new record!");
    assert_int_equal(player_best(player), score);
    assert_contains(import_into(player, &early), "add nothing");
    GameId id = player_game_id(player);
    assert_int_equal(audit_row(player->host, id), score);
    Outcome replay = audit_outcome(player->host, FILE_REPLAY, id);
    assert_int_equal(replay.frames, player->model->frame);
    assert_int_equal(replay.players[PLAYER_ONE].state, STATE_RETIRED);
    text_free(&early);
}

/* ---- What an import says ---- */

static void every_unfinished_game_that_an_import_counts_is_offered(void **state) {
    Player *here = *state;
    Player *there = player_new();
    there->host->draws = 1000;
    for (int32_t flies = 1; flies <= 6; flies++) {
        player_start(there, "seed=1");
        player_catch(there, flies);
    }
    Text file = export_of(there);
    player_start(here, "");
    assert_contains(import_into(here, &file), "Unfinished games: 6.");
    open_in_menu(here, "Scores and saves");
    player_choose(here, "Unfinished games");
    assert_shows(here, "Score 1");
    assert_shows(here, "Score 6");
    text_free(&file);
    player_free(there);
}

static void a_greeting_above_a_records_file_or_a_replay_is_named_as_the_cause(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    Text records = export_of(player);
    const char *const files[] = {records.bytes, fake_file(player->host, "replays/last.replay")};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Text file = {0};
        text_print(&file, "Hello!\n\n%s", files[i]);
        assert_contains(import_into(player, &file),
                        i == 0 ? "text above \"snake records\", which is in line 3"
                               : "text above \"snake replay\"");
        text_free(&file);
    }
    text_free(&records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_fly_leaves_the_scores_file_alone_and_a_kill_still_loses_nothing),
        PLAYER_TEST(a_browser_packs_replays_and_the_desktop_unpacks_them),
        PLAYER_TEST(an_export_over_the_limit_leaves_out_the_least_replay_and_counts_it),
        PLAYER_TEST(a_scores_file_over_its_limit_keeps_its_rows),
        PLAYER_TEST(the_least_replay_gives_way_to_a_score_and_the_player_is_told),
        PLAYER_TEST(a_replay_gives_way_to_a_setting_and_to_a_day),
        PLAYER_TEST(replays_are_not_spent_on_a_disk_that_stays_full),
        PLAYER_TEST(every_screen_says_what_is_unsaved_until_it_is_saved),
        PLAYER_TEST(the_notice_goes_once_there_is_room),
        PLAYER_TEST(a_turned_board_has_the_same_best_on_every_screen),
        PLAYER_TEST(a_score_that_falls_is_one_score_with_its_whole_replay),
        PLAYER_TEST(every_unfinished_game_that_an_import_counts_is_offered),
        PLAYER_TEST(a_greeting_above_a_records_file_or_a_replay_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
