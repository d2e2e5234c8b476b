/* A game stays what it is until the player leaves it, and its screens say what that is. */
#include "formats/challenge_code.h"
#include "support/check.h"
#include "support/player.h"

/* The code of a game with that many flies, for the caller to free. */
static Text code_of(const char *flags, int32_t flies) {
    Player *friend = player_new();
    Text code = {0};
    player_start(friend, flags);
    player_finish_game(friend, flies);
    assert_true(challenge_code_write(player_recording(friend), &code, &(Problem){0}));
    player_free(friend);
    return code;
}

static int32_t score_in(const Text *code) {
    Replay game = {0};
    assert_true(challenge_code_read(text_span(code), &game, &(Problem){0}));
    int32_t score = game.outcome.score;
    replay_free(&game);
    return score;
}

static void choose_in_menu(Player *player, const char *label) {
    player_press(player, "Escape");
    player_choose(player, label);
}

static void assert_racing(Player *player, const Text *code) {
    char mark[40];
    snprintf(mark, sizeof mark, "Score to beat: %d.", score_in(code));
    assert_int_equal(player->model->frame, 0);
    assert_contains(player_read_screen(player), mark);
    assert_string_equal(player_bar(player).name, "Challenge");
}

static void a_link_with_the_seed_of_a_paused_game_opens_the_challenge(void **state) {
    Player *player = *state;
    Text first = code_of("day=today", 2);
    Text second = code_of("day=today", 6);
    player_start(player, "day=today");
    player_catch(player, 1);
    player_start_with_challenge(player, "", first.bytes);
    assert_racing(player, &first);
    player_catch(player, 3);
    player_start_with_challenge(player, "", second.bytes);
    assert_racing(player, &second);
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Unfinished games");
    assert_shows(player, "A challenge: The garden of 2026-12-24");
    player_press(player, "Down Enter");
    assert_int_equal(player_setup_of_game(player).kind, GAME_DAY);
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    text_free(&first);
    text_free(&second);
}

static void a_race_keeps_its_own_ghost_through_a_reload(void **state) {
    Player *player = *state;
    Text low = code_of("seed=4", 2);
    Text high = code_of("seed=4", 9);
    char verdict[40];
    player->host->is_browser = true;
    player_start_with_challenge(player, "", low.bytes);
    player_catch(player, 1);
    snake_open_challenge(player->snake, text_span(&high));
    player_start(player, "reload");
    assert_racing(player, &high);
    player_catch(player, 2);
    player_start_with_challenge(player, "reload", low.bytes);
    player_finish_game(player, 5);
    snprintf(verdict, sizeof verdict, "won by %d",
             score_in(&high) - player_recording(player)->outcome.score);
    assert_shows(player, verdict);

    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Unfinished games");
    player_focus(player, "Score 1");
    assert_shows(player, "A challenge: Classic");
    player_press(player, "Enter");
    player_press(player, "R");
    assert_racing(player, &low);
    assert_int_equal(fake_count(player->host, "ghosts/"), 1);
    text_free(&low);
    text_free(&high);
}

static void a_race_takes_its_ghost_along_in_the_records_file(void **state) {
    Player *player = *state;
    Player *other = player_new();
    Text code = code_of("seed=4", 5);
    player_start_with_challenge(player, "", code.bytes);
    player_catch(player, 1);
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Save my records");
    other->host->draws = 1000;
    player_start(other, "");
    snake_open_file(other->snake, "mine.txt", text_span(&player->host->download));
    player_start(other, "");
    assert_int_equal(player_ghost(other)->frame, player->model->frame);
    player_press(other, "R");
    assert_racing(other, &code);
    player_free(other);
    text_free(&code);
}

static void a_plain_game_with_a_gardens_seed_and_rules_stays_plain(void **state) {
    Player *player = *state;
    player_start(player,
                 "seed=7002 width=14 height=10 speed=4 length-increment=1 max-flies=2 goal=8");
    player_catch(player, 1);
    assert_int_equal(game_setup_recognise(player_recording(player)).garden, 2);
    player_start(player, "");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    assert_int_equal(player_setup_of_game(player).kind, GAME_PLAIN);
}

static void a_list_that_misnames_a_game_does_not_change_it(void **state) {
    static const char *const CLAIMS[] = {"garden 24", "match hard", "race own plain"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(CLAIMS); i++) {
        Text list = {0};
        player_start_afresh(player, "");
        player_catch(player, 1);
        text_print(&list, "snake unfinished 2\n%s open fed %s\nend\n", player_game_id(player).name,
                   CLAIMS[i]);
        fake_put(player->host, "unfinished.txt", text_span(&list));
        player_start(player, "");
        assert_true(player->model->frame > 0);
        assert_int_equal(player_setup_of_game(player).kind, GAME_PLAIN);
        text_free(&list);
    }
}

static void yesterdays_garden_gives_its_date_and_claims_nothing_for_today(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    player_catch(player, 1);
    player->host->days_passed = 1;
    player_start(player, "");
    assert_string_equal(player_bar(player).name, "2026-12-24");
    player_finish_game(player, 2);
    assert_shows(player, "The garden of 2026-12-24");
    assert_shows(player, "Your best of that day");
    assert_shows(player, "Today's garden is still waiting");
    assert_lacks(player, "in a row");
    player_choose(player, "Today's garden");
    assert_int_equal(player_setup_of_game(player).date, 20261225);
}

static void a_try_counts_from_its_first_move(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    player_press(player, "Up");
    player->host->days_passed = 1;
    player_finish_game(player, 1);
    assert_contains(fake_file(player->host, "progress.txt"), "day 2026-12-24 ");
}

static void another_days_garden_makes_no_claim_that_is_not_kept(void **state) {
    static const char *const DAYS[] = {"day=2020-02-02", "day=2030-03-03"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        player_start_afresh(player, DAYS[i]);
        player_finish_game(player, 1);
        assert_lacks(player, "Your best of");
        assert_null(fake_file(player->host, "progress.txt"));
    }
}

static void a_race_in_todays_garden_counts_from_its_first_move(void **state) {
    Player *player = *state;
    Text code = code_of("day=today", 2);
    player_start_with_challenge(player, "", code.bytes);
    player_press(player, "Up");
    player->host->days_passed = 1;
    player_finish_game(player, 1);
    assert_non_null(fake_file(player->host, "progress.txt"));
    assert_contains(fake_file(player->host, "progress.txt"), "day 2026-12-24 ");
    text_free(&code);
}

static void another_days_garden_shows_its_record_as_the_best(void **state) {
    Player *player = *state;
    player_start(player, "day=2020-02-02");
    player_finish_game(player, 2);
    int32_t record = player_recording(player)->outcome.score;
    assert_shows(player, "A new record");
    player_press(player, "R");
    assert_int_equal(player_best(player), record);
}

static void a_resumed_try_that_equals_the_days_best_is_a_tie(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    player_finish_game(player, 3);
    int32_t best = player_best(player);
    player_press(player, "R");
    player_catch(player, 3);
    while (player_recording(player)->outcome.score < best) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    player_press(player, "P");
    player_start(player, "");
    player_finish_game(player, 0);
    assert_shows(player, "A tie");
}

static void a_past_day_gains_no_best_or_medal_from_a_later_try(void **state) {
    static const char PROGRESS[] = "snake progress 1\nday 2026-12-20 1 1\nend\n";
    Player *player = *state;
    fake_put(player->host, "progress.txt", span_of(PROGRESS));
    player_start(player, "day=2026-12-20");
    assert_null(player_bar(player).medal);
    assert_contains(player_read_screen(player), "Medals are won only on the day itself");
    player_catch(player, 2);
    player_start(player, "");
    player_finish_game(player, 4);
    assert_lacks(player, "Your best of");
    assert_string_equal(fake_file(player->host, "progress.txt"), PROGRESS);
}

static void the_autopilot_plays_on_when_a_phone_gives_it_an_upright_board(void **state) {
    Player *player = *state;
    player_start(player, "autopilot");
    player_resize(player, (Viewport){360, 640, 1, .is_fixed = true});
    player_wait(player, 1);
    assert_int_equal(player->model->rules.maze.height, 24);
    assert_true(player->model->frame > 0);
}

static void no_option_or_speed_tab_drops_a_garden(void **state) {
    Player *player = *state;
    player_start(player, "garden=2");
    player_press(player, "G");
    player_choose(player, "Slow");
    player_press(player, "Escape");
    assert_string_equal(player_bar(player).name, "Garden 2");
    player_finish_game(player, 1);
    assert_shows(player, "Garden 2: Daisy Lawn");
    player_open_options(player, "Board");
    player_step(player, "Flies at once", +1);
    assert_shows(player, "This game keeps its own rules");
    player_press(player, "Escape Escape");
    player_choose(player, "Play again");
    assert_int_equal(player_setup_of_game(player).garden, 2);
    assert_int_equal(player->model->rules.max_flies, 2);
}

static void lose_round(Player *player) {
    player_press(player, "Space");
    player_wait(player, 1.6);
    player_press(player, "A");
    player_wait(player, 4);
}

static void options_say_when_a_rule_applies_to_a_match(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    lose_round(player);
    player_open_options(player, "Game");
    player_step(player, "Goal", +1);
    assert_shows(player, "It does not apply to a match");
    player_choose(player, "Game");
    player_step(player, "Speed", +1);
    assert_shows(player, "with the next match");
    player_press(player, "Escape Escape");
    lose_round(player);
    lose_round(player);
    assert_int_equal(player->model->rules.speed, SPEED_NORMAL);
    player_choose(player, "Rematch");
    assert_int_equal(player->model->rules.speed, SPEED_NORMAL + 1);
}

static void a_rematch_is_a_match_whatever_mode_was_chosen(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    lose_round(player);
    player_open_options(player, "Game");
    player_press(player, "Tab");
    player_step(player, "Mode", +1);
    player_press(player, "Escape Escape");
    assert_int_equal(player_chosen_rules(player).mode, MODE_RUSH);
    lose_round(player);
    lose_round(player);
    player_choose(player, "Rematch");
    assert_int_equal(player->model->player_count, 2);
    assert_int_equal(player->model->rules.mode, MODE_CLASSIC);
}

static void a_link_to_a_garden_that_is_not_open_keeps_its_stars(void **state) {
    Player *player = *state;
    Text code = code_of("garden=2", 1);
    player_start_with_challenge(player, "", code.bytes);
    player_finish_game(player, 8);
    assert_shows(player, "Finished in");
    assert_contains(fake_file(player->host, "progress.txt"), "garden 2 ");
    text_free(&code);
}

static void neither_r_nor_a_reload_leaves_a_match(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    player_start(player, "players=2");
    lose_round(player);
    lose_round(player);
    player_press(player, "Space");
    player_wait(player, 1.6);
    player_press(player, "R");
    assert_string_equal(player_screen(player), "playing");
    player_press(player, "A");
    while (player_is_on(player, "playing")) {
        player_wait(player, 0.1);
    }
    player_press(player, "R");
    player_start(player, "players=2 reload");
    assert_shows(player, "Player 2 wins the match");
    assert_shows(player, "0 – 3");
    assert_int_equal(fake_count(player->host, "unfinished/"), 0);
}

static void the_bar_names_the_rivals_level_and_a_computers_mode(void **state) {
    Player *player = *state;
    player_start(player, "rival=hard");
    assert_string_equal(player_bar(player).name, "Hard rival");
    assert_contains(player_read_screen(player), "You play the hard rival");
    player_start(player, "autopilot mode=peaceful");
    assert_string_equal(player_bar(player).name, "Autopilot");
    assert_string_equal(player_bar(player).mode, "Peaceful");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_link_with_the_seed_of_a_paused_game_opens_the_challenge),
        PLAYER_TEST(a_race_keeps_its_own_ghost_through_a_reload),
        PLAYER_TEST(a_race_takes_its_ghost_along_in_the_records_file),
        PLAYER_TEST(a_plain_game_with_a_gardens_seed_and_rules_stays_plain),
        PLAYER_TEST(a_list_that_misnames_a_game_does_not_change_it),
        PLAYER_TEST(yesterdays_garden_gives_its_date_and_claims_nothing_for_today),
        PLAYER_TEST(a_try_counts_from_its_first_move),
        PLAYER_TEST(another_days_garden_makes_no_claim_that_is_not_kept),
        PLAYER_TEST(a_race_in_todays_garden_counts_from_its_first_move),
        PLAYER_TEST(another_days_garden_shows_its_record_as_the_best),
        PLAYER_TEST(a_resumed_try_that_equals_the_days_best_is_a_tie),
        PLAYER_TEST(a_past_day_gains_no_best_or_medal_from_a_later_try),
        PLAYER_TEST(the_autopilot_plays_on_when_a_phone_gives_it_an_upright_board),
        PLAYER_TEST(no_option_or_speed_tab_drops_a_garden),
        PLAYER_TEST(options_say_when_a_rule_applies_to_a_match),
        PLAYER_TEST(a_rematch_is_a_match_whatever_mode_was_chosen),
        PLAYER_TEST(a_link_to_a_garden_that_is_not_open_keeps_its_stars),
        PLAYER_TEST(neither_r_nor_a_reload_leaves_a_match),
        PLAYER_TEST(the_bar_names_the_rivals_level_and_a_computers_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
