/* The medals of each day's garden: before, during and after a try, and on the calendar. */
#include "base/calendar.h"
#include "support/check.h"
#include "support/player.h"

/* The fake host's date. */
enum { TODAY = 20261224 };

static int32_t score_for(int32_t date, Medal medal) {
    return day_medals(date).scores[medal];
}

/* Gold, nothing and bronze on the three days before today, and `best` today. */
static void put_days(Player *player, int32_t best) {
    Text file = {0};
    text_print(&file,
               "snake progress 1\nday 2026-11-30 %d 1\nday 2026-12-21 %d 1\nday 2026-12-22 1 1\n"
               "day 2026-12-23 %d 1\nday 2026-12-24 %d 2\nend\n",
               score_for(20261130, MEDAL_SILVER), score_for(20261221, MEDAL_GOLD),
               score_for(20261223, MEDAL_SILVER) - 1, best);
    fake_put(player->host, "progress.txt", text_span(&file));
    text_free(&file);
}

static void the_targets_show_before_play_and_the_bar_has_the_next(void **state) {
    Player *player = *state;
    char targets[80];
    snprintf(targets, sizeof targets, "Bronze at %d, silver at %d, gold at %d. No medal won",
             score_for(TODAY, MEDAL_BRONZE), score_for(TODAY, MEDAL_SILVER),
             score_for(TODAY, MEDAL_GOLD));
    player_start(player, "day=today");
    assert_contains(player_read_screen(player), targets);
    player_catch(player, 1);
    assert_string_equal(player_bar(player).medal, "Bronze at");
    while (snake_model_score(player->model, PLAYER_ONE) < score_for(TODAY, MEDAL_BRONZE)) {
        player_catch(player, player->model->players[PLAYER_ONE].eaten + 1);
    }
    assert_string_equal(player_bar(player).medal, "Silver at");
    assert_int_equal(player_bar(player).medal_score, score_for(TODAY, MEDAL_SILVER));
    player_finish_game(player, 0);
    assert_shows(player, "Bronze won");
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "2026-12-24. Bronze, 1 try, 1 day in a row)");
    player_press(player, "Escape G");
    assert_contains(player_panel(player)->items[player_find(player, "Today")].card.sentence,
                    "Bronze medal");
}

static void a_day_that_keeps_no_score_claims_no_medal(void **state) {
    Player *player = *state;
    player_start(player, "day=2027-01-01");
    player_finish_game(player, score_for(20270101, MEDAL_BRONZE));
    assert_int_not_equal(day_medal_for(20270101, snake_model_score(player->model, PLAYER_ONE)),
                         MEDAL_NONE);
    assert_shows(player, "Medals are won only on the day itself");
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "(The garden of 2027-01-01)");
}

static void the_line_of_a_lesser_try_gives_the_score_that_won_the_medal(void **state) {
    Player *player = *state;
    put_days(player, 99);
    player_start(player, "day=today");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "Gold with a best of 99, 3 tries, 4 days in a row)");
}

static void the_calendar_gives_each_days_medal_and_the_streak(void **state) {
    Player *player = *state;
    put_days(player, 99);
    player_start(player, "");
    player_press(player, "Escape");
    player_choose_in_records(player, "Calendar of medals");
    assert_shows(player, "4 days in a row");
    assert_contains(player_read_screen(player), "Gold: 21, 24. Bronze: 23. No medal: 22.");
    uint32_t december = picture_hash(&player->picture);
    player_step(player, "Month", -1);
    player_step(player, "Month", -1);
    assert_contains(player_read_screen(player), "Silver: 30.");
    assert_int_not_equal(picture_hash(&player->picture), december);
    assert_int_equal(calendar_weekday(TODAY), 3); /* a Thursday */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_targets_show_before_play_and_the_bar_has_the_next),
        PLAYER_TEST(a_day_that_keeps_no_score_claims_no_medal),
        PLAYER_TEST(the_line_of_a_lesser_try_gives_the_score_that_won_the_medal),
        PLAYER_TEST(the_calendar_gives_each_days_medal_and_the_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
