/* The gardens stay as released, and are as hard as they are meant to be. */
#include "journey/gardens.h"
#include "support/check.h"
#include "support/person.h"
#include "support/sample.h"

enum { ATTEMPTS = 20, PATIENCE = 300 * FRAMES_PER_SECOND };

static int32_t stars_of(int32_t number, Outcome outcome) {
    bool is_finished = outcome.players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    return is_finished ? garden_stars(number, outcome.frames, outcome.missed) : 0;
}

/* A replay holds its rules, walls and seed, so this also pins those. */
static void a_replay_proves_each_gardens_three_stars(void **state) {
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        char name[32];
        snprintf(name, sizeof name, "journey/%02d.replay", number);
        Replay proof = sample_replay(name);
        Problem problem;
        assert_true(replay_verify(&proof, &problem));
        Rules rules = garden_rules(number, STEERING_ABSOLUTE);
        assert_true(rules_equal(&proof.rules, &rules));
        assert_int_equal(proof.seed, garden_seed(number));
        assert_int_equal(stars_of(number, proof.outcome), MOST_STARS);
        replay_free(&proof);
    }
}

static void the_names_and_marks_stay_as_released(void **state) {
    Text released = sample_read("journey/marks.txt");
    Text marks = {0};
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        const Garden *garden = garden_get(number);
        assert_in_range(strlen(garden->name), 1, 18);
        assert_in_range(strlen(garden->tip), 1, 60);
        text_print(&marks, "%d %d %s\n", garden->marks.seconds, garden->marks.most_missed,
                   garden->name);
    }
    assert_string_equal(marks.bytes, released.bytes);
    text_free(&marks);
    text_free(&released);
}

static void each_mark_earns_a_star_of_its_own(void **state) {
    Marks marks = garden_get(7)->marks;
    int32_t frames = marks.seconds * FRAMES_PER_SECOND;
    assert_int_equal(garden_stars(7, frames, marks.most_missed), 3);
    assert_int_equal(garden_stars(7, frames + 1, marks.most_missed), 2);
    assert_int_equal(garden_stars(7, frames, marks.most_missed + 1), 2);
    assert_int_equal(garden_stars(7, frames + 1, marks.most_missed + 1), 1);
}

typedef struct {
    int32_t finished;
    int32_t perfect;
} Tally;

static Tally attempt_garden(int32_t number, Skill skill) {
    Rules rules = garden_rules(number, STEERING_ABSOLUTE);
    Tally tally = {0};
    for (uint32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        Replay game = person_play(skill, attempt, &rules, garden_seed(number), PATIENCE);
        tally.finished += stars_of(number, game.outcome) > 0;
        tally.perfect += stars_of(number, game.outcome) == MOST_STARS;
        replay_free(&game);
    }
    return tally;
}

static void a_child_finishes_the_first_and_the_last_is_hard(void **state) {
    assert_int_equal(attempt_garden(1, SKILL_CHILD).finished, ATTEMPTS);
    assert_in_range(attempt_garden(GARDEN_COUNT, SKILL_GOOD).finished, 1, ATTEMPTS / 2);
}

static void three_stars_are_within_a_good_players_reach(void **state) {
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        assert_in_range(attempt_garden(number, SKILL_GOOD).perfect, 1, ATTEMPTS);
    }
}

static void a_casual_player_finishes_the_first_half_but_often_misses_a_star(void **state) {
    Tally all = {0};
    for (int32_t number = 1; number <= GARDEN_COUNT / 2; number++) {
        Tally tally = attempt_garden(number, SKILL_CASUAL);
        assert_in_range(tally.finished, ATTEMPTS / 3, ATTEMPTS);
        all.finished += tally.finished;
        all.perfect += tally.perfect;
    }
    assert_in_range(all.perfect, all.finished / 3, all.finished * 3 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_proves_each_gardens_three_stars),
        cmocka_unit_test(the_names_and_marks_stay_as_released),
        cmocka_unit_test(each_mark_earns_a_star_of_its_own),
        cmocka_unit_test(a_child_finishes_the_first_and_the_last_is_hard),
        cmocka_unit_test(three_stars_are_within_a_good_players_reach),
        cmocka_unit_test(a_casual_player_finishes_the_first_half_but_often_misses_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
