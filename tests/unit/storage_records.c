/* The records file: saving it, merging it, and refusing it. */
#include "formats/backup.h"
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

#define HALL "#        #\n"
#define ROOM(mark) "##########\n" HALL HALL HALL "#   " mark "    #\n" HALL HALL "##########\n"

/* A second player, on a device of their own. */
static Player *elsewhere(void) {
    Player *player = player_new();
    player->host->draws = 1000;
    return player;
}

static Span save(Player *player) {
    do { /* a menu that was open already may still show the same message */
        player_press(player, "Escape");
    } while (!player_is_on(player, "menu"));
    player_choose_in_records(player, "Save my records");
    assert_contains(player->host->warning,
                    "Your records are in downloads/snake-records-2026-12-24");
    return text_span(&player->host->download);
}

static const char *open_records(Player *player, Span file) {
    player->host->warning[0] = '\0';
    snake_open_file(player->snake, "mine.txt", file);
    player_look(player);
    return player->host->warning;
}

static const char *open_part(Player *player, PartKind kind, const char *contents) {
    Backup backup = {0};
    Text file = {0};
    Problem problem;
    text_add(&backup_begin_part(&backup, kind, span_of(""))->contents, span_of(contents));
    assert_true(backup_write(&backup, &file, &problem));
    open_records(player, text_span(&file));
    backup_free(&backup);
    text_free(&file);
    return player->host->warning;
}

static uint32_t hash_of_files(const Player *player) {
    uint32_t hash = 0;
    for (int i = 0; i < MAX_FAKE_FILES; i++) {
        const FakeFile *file = &player->host->files[i];
        if (file->name[0] != '\0') {
            hash += span_hash(span_of(file->name)) * (span_hash(text_span(&file->contents)) | 1);
        }
    }
    return hash;
}

static void the_sample_opens_whole_however_it_was_saved_and_only_once(void **state) {
    Text sample = sample_read("records.txt");
    for (int form = -1; form < SAVED_FORMS; form++) {
        Player *player = elsewhere();
        Text file = form < 0 ? sample_read("records.txt") : sample_resave(sample.bytes, form);
        player_start(player, "");
        assert_contains(open_records(player, text_span(&file)),
                        "New best scores: 5. Unfinished games: 3. Mazes: 2.");
        assert_int_equal(fake_count(player->host, "replays/"), 5);
        assert_int_equal(fake_count(player->host, "maze-names/file-1346166293"), 1);
        assert_contains(fake_file(player->host, "progress.txt"), "day 2027-01-31 41 3");
        assert_int_equal(player_style(player).theme, THEME_DUSK);
        assert_int_equal(player->model->rules.maze.width, 10);
        assert_int_equal(player->host->unlocked_changes, 0);
        uint32_t first = hash_of_files(player);
        assert_contains(open_records(player, text_span(&sample)), "add nothing");
        assert_int_equal(hash_of_files(player), first);
        text_free(&file);
        player_free(player);
    }
    text_free(&sample);
}

static void two_devices_that_swap_files_have_everything_of_both(void **state) {
    Player *players[] = {*state, elsewhere()};
    for (int i = 0; i < 2; i++) {
        Host *host = players[i]->host;
        fake_put(host, "settings.ini",
                 span_of(i ? "speed = 8\nvolume = 5\nsize = small\n" : "speed = 9\nwidth = 30\n"));
        fake_put(host, "mazes/room.txt", span_of(i ? ROOM("<") : ROOM(">")));
        player_start(players[i], "seed=1 speed=8 size=medium");
        player_finish_game(players[i], 1 + i);
    }
    for (int turn = 0; turn < 4; turn++) {
        const char *said = open_records(players[(turn + 1) % 2], save(players[turn % 2]));
        assert_contains(said, turn < 2 ? "New best scores: 1" : "add nothing");
    }
    for (int i = 0; i < 2; i++) {
        assert_int_equal(fake_count_scores(players[i]->host), 2);
        assert_int_equal(fake_count(players[i]->host, "replays/2026"), 2);
        assert_int_equal(fake_count(players[i]->host, "mazes/"), 2);
        assert_string_equal(fake_file(players[i]->host, "mazes/room-2.txt"),
                            i ? ROOM(">") : ROOM("<"));
    }
    assert_string_equal(fake_file(players[0]->host, "settings.ini"),
                        "speed = 9\nwidth = 30\nvolume = 5\n");
    assert_string_equal(fake_file(players[1]->host, "settings.ini"),
                        "speed = 8\nvolume = 5\nsize = small\n");
    player_free(players[1]);
}

static void a_game_goes_on_elsewhere_and_comes_back(void **state) {
    Player *here = *state;
    Player *there = elsewhere();
    Text early = {0};
    player_start(here, "seed=1");
    player_catch(here, 1);
    text_add(&early, save(here));
    player_start(there, "");
    open_records(there, text_span(&early));
    assert_int_equal(player_best(there), 1);
    player_start(there, "");
    player_catch(there, 3);

    open_records(here, save(there));
    assert_int_equal(here->model->frame, there->model->frame);
    assert_int_equal(fake_count_scores(here->host), 1);
    assert_contains(fake_file(here->host, "scores.txt"), "\n3 2026");
    assert_contains(open_records(there, text_span(&early)), "add nothing");

    player_finish_game(here, 4);
    assert_contains(open_records(here, text_span(&early)), "add nothing");
    assert_int_equal(fake_count(here->host, "unfinished/"), 0);
    text_free(&early);
    player_free(there);
}

static void an_eleventh_score_is_counted_and_keeps_its_replay(void **state) {
    Player *player = *state;
    Text scores = {0};
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    text_add(&scores, span_of("snake scores 1\n"));
    for (int i = 0; i < 10; i++) {
        text_print(&scores, "%d 2026-01-01 game-%d.replay width=24 height=18\n", 50 + i, i);
    }
    text_add(&scores, span_of("end\n"));
    assert_contains(open_part(player, PART_SCORES, scores.bytes), "no room: 1.");
    assert_contains(player->host->warning, "Your 1 of 2026-12-24 has left the top ten of Classic.");
    assert_int_equal(fake_count_scores(player->host), 10);
    assert_int_equal(fake_count(player->host, "replays/2026"), 1);
    text_free(&scores);
}

static void a_file_that_is_not_sound_changes_nothing(void **state) {
    static const char *const FAULTS[][2] = {
        {"snake records 3\n", "a newer Snake wrote it"},
        {"snake records 1\nscores\n|snake sco", "cut off"},
        {"snake records 1\n|stray|\n", "line 2: expected a heading"},
        {"snake records 1\nmaze ../../x\n", "line 2: 'maze ../../x' has a name that is not"},
        {"snake records 1\nreplay ../x\n", "not allowed"},
        {"snake records 1\nmaze-name /etc/x\n", "not allowed"},
        {"snake records 1\ngame\n", "not allowed"}};
    Player *player = *state;
    Text file = sample_read("records.txt");
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    uint32_t before = hash_of_files(player);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_contains(open_records(player, span_of(FAULTS[i][0])), FAULTS[i][1]);
    }
    assert_contains(open_part(player, PART_SCORES, "snake scores 99\n"), "its scores: a newer");
    assert_contains(open_part(player, PART_PROGRESS, "snake progress 1\nx\nend\n"),
                    "its progress: line 2");
    for (size_t at = strlen("snake records 1\n"); at < file.length; at++) {
        Backup backup = {0};
        Problem problem;
        char was = file.bytes[at];
        file.bytes[at] = '~';
        assert_false(backup_parse(text_span(&file), &backup, &problem));
        backup_free(&backup);
        file.bytes[at] = was;
    }
    strstr(file.bytes, "|25 ")[1] = '9';
    assert_contains(open_records(player, text_span(&file)), "Cannot open mine.txt: it is damaged");
    while (file.length <= BACKUP_FILE_LIMIT) {
        text_print(&file, "%1000000s", "");
    }
    assert_contains(open_records(player, text_span(&file)), "larger than the limit of 16 MiB");
    assert_int_equal(hash_of_files(player), before);
    text_free(&file);
}

static void a_path_in_the_settings_is_not_followed(void **state) {
    Player *player = *state;
    player_start(player, "");
    open_part(player, PART_SETTINGS, "maze = /etc/passwd\nspeed = 8\n");
    assert_string_equal(fake_file(player->host, "settings.ini"), "speed = 8\n");
}

static void a_newer_file_here_is_neither_merged_into_nor_left_out(void **state) {
    Player *player = *state;
    Text file = sample_read("records.txt");
    fake_put(player->host, "progress.txt", span_of("snake progress 9\n"));
    player_start(player, "");
    uint32_t before = hash_of_files(player);
    assert_contains(open_records(player, text_span(&file)), "a newer Snake");
    assert_int_equal(hash_of_files(player), before);
    player_press(player, "Escape");
    player_choose_in_records(player, "Save my records");
    assert_contains(player->host->warning, "Cannot save your records: Cannot read your progress");
    text_free(&file);
}

static void a_merge_that_runs_out_of_room_is_finished_by_the_next(void **state) {
    Text file = sample_read("records.txt");
    Player *whole = *state;
    player_start(whole, "");
    open_records(whole, text_span(&file));
    size_t scores_size = strlen(fake_file(whole->host, "scores.txt"));
    for (size_t room = 100; room < fake_used(whole->host) - 100; room += 300) {
        Player *player = elsewhere();
        player_start(player, "");
        player->host->room = room;
        assert_contains(open_records(player, text_span(&file)), "No space left on device");
        assert_int_equal(fake_count_scores(player->host), room >= scores_size ? 5 : 0);
        player->host->room = 0;
        open_records(player, text_span(&file));
        assert_int_equal(hash_of_files(player), hash_of_files(whole));
        player_free(player);
    }
    text_free(&file);
}

static void a_score_that_storage_refused_is_in_the_file(void **state) {
    Player *player = *state;
    Player *other = elsewhere();
    player->host->is_read_only = true;
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    player_start(other, "");
    open_records(other, save(player));
    assert_int_equal(fake_count_scores(other->host), 1);
    assert_int_equal(fake_count(other->host, "replays/2026"), 1);
    player_free(other);
}

static void a_game_that_ended_here_without_another_fly_stays_ended(void **state) {
    Player *player = *state;
    Text early = {0};
    player_start(player, "seed=1");
    player_catch(player, 1);
    text_add(&early, save(player));
    player_press(player, "Escape Escape");
    player_finish_game(player, 1);
    assert_contains(player_read_screen(player), "Score 1. Best 1.");
    assert_contains(open_records(player, text_span(&early)), "add nothing");
    assert_int_equal(fake_count(player->host, "unfinished/"), 0);
    text_free(&early);
}

static void a_game_that_first_ate_elsewhere_is_offered_here(void **state) {
    Player *here = *state;
    Player *there = elsewhere();
    player_play_for(here, "seed=1", 0.2);
    player_start(there, "");
    open_records(there, save(here));
    player_start(there, "");
    player_catch(there, 2);
    player_start(here, "seed=2");
    open_records(here, save(there));
    player_press(here, "Escape");
    player_choose_in_records(here, "Unfinished games");
    assert_shows(here, "Score 2");
    player_free(there);
}

static void a_score_that_was_raised_elsewhere_brings_its_replay(void **state) {
    Player *here = *state;
    Player *there = elsewhere();
    player_start(here, "seed=1");
    player_catch(here, 1);
    player_start(there, "");
    open_records(there, save(here));
    player_start(there, "");
    player_finish_game(there, 4);
    open_records(here, save(there));
    assert_contains(fake_file(here->host, "scores.txt"), "\n4 2026");
    audit_rows_have_replays(here->host);
    player_free(there);
}

static void another_game_with_the_same_identity_does_not_replace_this_one(void **state) {
    Player *here = *state;
    Player *there = player_new(); /* whose host draws the same random numbers */
    player_start(here, "seed=1");
    player_catch(here, 1);
    player_start(there, "seed=2");
    player_catch(there, 3);
    assert_string_equal(player_game_id(here).name, player_game_id(there).name);
    open_records(here, save(there));
    player_start(here, "");
    assert_int_equal(here->model->seed, 1);
    player_free(there);
}

static void a_game_for_which_the_list_has_no_room_is_counted(void **state) {
    Player *here = *state;
    Player *there = elsewhere();
    for (int game = 0; game < 6; game++) {
        player_start(here, "seed=1");
        player_catch(here, 1);
    }
    player_start(there, "seed=1");
    player_catch(there, 2);
    assert_contains(open_records(here, save(there)), "no room: 1.");
    assert_int_equal(fake_count(here->host, "unfinished/"), 6);
    player_free(there);
}

static void merged_progress_counts_at_once(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    open_part(player, PART_PROGRESS, "snake progress 1\nday 2026-12-24 41 3\nend\n");
    assert_int_equal(player_best(player), 41);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_opens_whole_however_it_was_saved_and_only_once),
        PLAYER_TEST(two_devices_that_swap_files_have_everything_of_both),
        PLAYER_TEST(a_game_goes_on_elsewhere_and_comes_back),
        PLAYER_TEST(an_eleventh_score_is_counted_and_keeps_its_replay),
        PLAYER_TEST(a_file_that_is_not_sound_changes_nothing),
        PLAYER_TEST(a_path_in_the_settings_is_not_followed),
        PLAYER_TEST(a_newer_file_here_is_neither_merged_into_nor_left_out),
        PLAYER_TEST(a_merge_that_runs_out_of_room_is_finished_by_the_next),
        PLAYER_TEST(a_score_that_storage_refused_is_in_the_file),
        PLAYER_TEST(a_game_that_ended_here_without_another_fly_stays_ended),
        PLAYER_TEST(a_game_that_first_ate_elsewhere_is_offered_here),
        PLAYER_TEST(a_score_that_was_raised_elsewhere_brings_its_replay),
        PLAYER_TEST(another_game_with_the_same_identity_does_not_replace_this_one),
        PLAYER_TEST(a_game_for_which_the_list_has_no_room_is_counted),
        PLAYER_TEST(merged_progress_counts_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
