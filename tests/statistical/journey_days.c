/* Each day's garden can be played, differs from the last, and stays as released. */
#include "base/calendar.h"
#include "journey/days.h"
#include "records/rule_set.h"
#include "support/check.h"
#include "support/person.h"
#include "support/scenario.h"

enum { FIRST_DAY = 20270101, TWO_YEARS_ON = 20290101, MINUTE = 60 * FRAMES_PER_SECOND };
enum { ENOUGH_FLIES = 10 };

static int32_t day_after(int32_t date) {
    do {
        date++;
    } while (!calendar_has((uint32_t)date));
    return date;
}

static void start_day(SnakeModel *model, int32_t date) {
    Rules rules = day_rules(date, STEERING_ABSOLUTE);
    snake_model_start(model, &rules, DAY_SEED_BASE + (uint32_t)date);
}

static bool a_person_catches_enough(const Rules *rules, uint32_t seed) {
    bool has_enough = false;
    for (uint32_t attempt = 0; attempt < 3 && !has_enough; attempt++) {
        Replay game = person_play(SKILL_GOOD, attempt, rules, seed, MINUTE);
        has_enough = game.outcome.players[PLAYER_ONE].eaten >= ENOUGH_FLIES;
        replay_free(&game);
    }
    return has_enough;
}

/* The autopilot can trap itself among hedges. A person then shows that the day is not at fault. */
static void each_day_of_two_years_gives_ten_flies_in_a_minute(void **state) {
    SnakeModel *model = *state;
    int32_t blunders = 0;
    for (int32_t date = FIRST_DAY; date < TWO_YEARS_ON; date = day_after(date)) {
        start_day(model, date);
        scenario_autoplay_until(model, MINUTE);
        if (model->players[PLAYER_ONE].eaten < ENOUGH_FLIES) {
            blunders++;
            assert_true(a_person_catches_enough(&model->rules, model->seed));
        }
    }
    assert_in_range(blunders, 0, 3);
}

static void each_day_leaves_half_a_second_for_the_first_turn(void **state) {
    SnakeModel *model = *state;
    for (int32_t date = FIRST_DAY; date < TWO_YEARS_ON; date = day_after(date)) {
        start_day(model, date);
        scenario_play_until(model, MINUTE);
        assert_in_range(model->frame, FRAMES_PER_SECOND / 2, MINUTE);
    }
}

static void mode_maze_and_speed_all_change_overnight(void **state) {
    for (int32_t date = FIRST_DAY; date < TWO_YEARS_ON; date = day_after(date)) {
        Rules today = day_rules(date, STEERING_ABSOLUTE);
        Rules tomorrow = day_rules(day_after(date), STEERING_ABSOLUTE);
        assert_int_not_equal(today.mode, tomorrow.mode);
        assert_int_not_equal(today.speed, tomorrow.speed);
        assert_false(maze_equals(&today.maze, &tomorrow.maze));
    }
}

/* tests/samples/journey/days.txt spells a few of them out. */
static void ten_years_of_days_stay_as_released(void **state) {
    Text days = {0};
    for (int32_t date = FIRST_DAY; date < FIRST_DAY + 100000; date = day_after(date)) {
        Rules rules = day_rules(date, STEERING_ABSOLUTE);
        RuleSet set = rule_set_of(&rules);
        rule_set_write(&set, &days);
    }
    assert_int_equal(span_hash(text_span(&days)), 0xb64d078a);
    text_free(&days);
}

static void medals_rise_and_each_is_won_at_its_score(void **state) {
    for (int32_t date = FIRST_DAY; date < TWO_YEARS_ON; date = day_after(date)) {
        DayMedals medals = day_medals(date);
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            assert_true(medals.scores[medal] >= medals.scores[medal - 1] + 3);
            assert_int_equal(day_medal_for(date, medals.scores[medal]), medal);
            assert_int_equal(day_medal_for(date, medals.scores[medal] - 1), medal - 1);
        }
    }
}

/* On how many of a hundred days one try wins the medal. */
static int32_t days_won(Skill skill, Medal medal) {
    int32_t won = 0;
    for (int32_t date = FIRST_DAY, day = 0; day < 100; date = day_after(date), day++) {
        Rules rules = day_rules(date, STEERING_ABSOLUTE);
        Replay game = person_play(skill, 0, &rules, DAY_SEED_BASE + (uint32_t)date, 5 * MINUTE);
        won += day_medal_for(date, game.outcome.score) >= medal;
        replay_free(&game);
    }
    return won;
}

static void bronze_takes_a_beginner_a_few_tries_and_gold_a_good_game(void **state) {
    assert_in_range(days_won(SKILL_CASUAL, MEDAL_BRONZE), 30, 55);
    assert_in_range(days_won(SKILL_GOOD, MEDAL_GOLD), 8, 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(each_day_of_two_years_gives_ten_flies_in_a_minute),
        MODEL_TEST(each_day_leaves_half_a_second_for_the_first_turn),
        cmocka_unit_test(mode_maze_and_speed_all_change_overnight),
        cmocka_unit_test(ten_years_of_days_stay_as_released),
        cmocka_unit_test(medals_rise_and_each_is_won_at_its_score),
        cmocka_unit_test(bronze_takes_a_beginner_a_few_tries_and_gold_a_good_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
