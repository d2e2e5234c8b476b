/* Challenge codes: what they hold, how long they are, and what is refused. */
#include "formats/challenge_code.h"
#include "formats/packed_game.h"
#include "formats/range_coder.h"
#include "formats/replay_text.h"
#include "journey/days.h"
#include "support/check.h"
#include "support/person.h"
#include "support/sample.h"
#include "support/scenario.h"

enum { TWO_MINUTES = 120 * FRAMES_PER_SECOND };

static Text code_of(const Replay *game) {
    Text code = {0};
    Problem problem;
    if (!challenge_code_write(game, &code, &problem)) {
        fail_msg("%s", problem.text);
    }
    return code;
}

/* Fails unless the text holds the game, down to the bytes of its replay file. */
static void expect_game(const char *text, const Replay *game) {
    Replay read = {0};
    Text files[2] = {0};
    Problem problem;
    if (!challenge_code_read(span_of(text), &read, &problem)) {
        fail_msg("%s, in %s", problem.text, text);
    }
    assert_true(replay_text_write(game, &files[0], &problem));
    assert_true(replay_text_write(&read, &files[1], &problem));
    assert_string_equal(files[0].bytes, files[1].bytes);
    text_free(&files[0]);
    text_free(&files[1]);
    replay_free(&read);
}

static size_t expect_round_trip(const Replay *game) {
    Text code = code_of(game);
    size_t length = code.length;
    expect_game(code.bytes, game);
    text_free(&code);
    return length;
}

static Problem expect_refused(Span text, const char *cause) {
    Replay game = {.seed = 5};
    Problem problem;
    assert_false(challenge_code_read(text, &game, &problem));
    assert_contains(problem.text, cause);
    assert_int_equal(game.seed, 5);
    return problem;
}

static void expect_no_code(const Replay *game, const char *cause) {
    Text line = {0};
    Problem problem;
    assert_false(challenge_line_write(game, (ChallengeWords){"", ""}, &line, &problem));
    assert_false(challenge_code_write(game, &line, &problem));
    assert_contains(problem.text, cause);
    assert_int_equal(line.length, 0);
}

static void mash_keys(SnakeModel *model, Random *random) {
    for (int32_t frames = random_between(random, 0, 400); frames > 0; frames--) {
        snake_model_step(model);
        while (random_between(random, 0, 2) == 0) {
            snake_model_steer(model, PLAYER_ONE,
                              (Direction)random_between(random, 0, DIRECTION_COUNT - 1));
        }
        if (random_between(random, 0, 20) == 0 && snake_model_is_playing(model)) {
            snake_model_cancel_turns(model, PLAYER_ONE);
        }
    }
}

static void any_game_comes_back_whole(void **state) {
    SnakeModel *model = *state;
    Replay game = {0};
    int32_t cancels = 0;
    int32_t endings[STATE_COUNT] = {0};
    snake_model_observe(model, replay_recorder(&game));
    for (uint32_t round = 0; round < 280; round++) {
        Random random = random_start(round, 0);
        Rules rules = scenario_random_rules(&random);
        rules.mode = (Mode)(round % MODE_COUNT);
        rules.goal = round % 3 == 0 ? 1 : NO_GOAL;
        snake_model_start(model, &rules, random_next(&random));
        mash_keys(model, &random);
        if (round % 2 == 0) {
            snake_model_retire(model);
        }
        expect_round_trip(&game);
        endings[model->players[PLAYER_ONE].state]++;
        for (size_t i = 0; i < game.turns[PLAYER_ONE].count; i++) {
            cancels += game.turns[PLAYER_ONE].presses[i].key == CANCEL_KEY;
        }
    }
    assert_true(cancels > 0 && endings[STATE_RETIRED] > 0 && endings[STATE_PLAYING] > 0 &&
                endings[STATE_GOAL_REACHED] > 0);
    replay_free(&game);
}

static void two_minutes_of_a_person_fit_500_characters(void **state) {
    int32_t survivals = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Rules rules = daily_game_rules((Steering)(seed % 2));
        Replay game = person_play(SKILL_GOOD, 0, &rules, UINT32_MAX - seed, TWO_MINUTES);
        survivals += game.outcome.frames == TWO_MINUTES;
        assert_in_range(expect_round_trip(&game), 1, 500);
        replay_free(&game);
    }
    assert_true(survivals >= 2);
}

/* The simulated person turns about once a second, and a real one may do so far more often. */
static void two_minutes_of_four_turns_a_second_fit_500_characters(void **state) {
    Replay game = {.rules = daily_game_rules(STEERING_RELATIVE), .outcome = {TWO_MINUTES}};
    Random random = random_start(1, 0);
    while (game.turns[PLAYER_ONE].count < 480) {
        key_script_add(&game.turns[PLAYER_ONE], random_between(&random, 1, TWO_MINUTES),
                       random_next(&random) % 2 == 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    }
    key_script_sort(&game.turns[PLAYER_ONE]);
    Text code = code_of(&game);
    assert_in_range(code.length, 1, 500);
    text_free(&code);
    replay_free(&game);
}

static void two_minutes_of_the_autopilot_at_any_speed_fit_500_characters(void **state) {
    SnakeModel *model = *state;
    Rules rules = daily_game_rules(STEERING_ABSOLUTE);
    Replay game = {0};
    snake_model_observe(model, replay_recorder(&game));
    for (rules.speed = 4; rules.speed <= FRAMES_PER_SECOND; rules.speed += 4) {
        snake_model_start(model, &rules, 1);
        scenario_autoplay_until(model, TWO_MINUTES);
        assert_int_equal(model->frame, TWO_MINUTES);
        assert_in_range(expect_round_trip(&game), 1, 500);
    }
    replay_free(&game);
}

static void the_largest_and_most_tangled_maze_fits(void **state) {
    SnakeModel *model = *state;
    Rules rules = daily_game_rules(STEERING_ABSOLUTE);
    Random random = random_start(1, 0);
    Replay game = {0};
    rules.maze = (Maze){MAX_SIDE, MAX_SIDE};
    for (int32_t index = 0; index < MAX_CELLS - 3 * MAX_SIDE; index++) {
        if (random_next(&random) % 2 == 0) {
            maze_add_wall(&rules.maze, cell_from_index((uint16_t)index));
        }
    }
    snake_model_observe(model, replay_recorder(&game));
    snake_model_start(model, &rules, 1);
    expect_round_trip(&game);
}

static void a_game_beyond_a_limit_is_too_long(void **state) {
    Replay game = {.rules = daily_game_rules(STEERING_ABSOLUTE)};
    game.outcome.frames = PACKED_FRAME_LIMIT + 1;
    expect_no_code(&game, "too long for a code (over 100000 frames)");
    game.outcome.frames--;
    Random random = random_start(1, 0);
    for (int32_t frame = 1; frame < PACKED_FRAME_LIMIT; frame += random_between(&random, 1, 9)) {
        key_script_add(&game.turns[PLAYER_ONE], frame, (Direction)random_between(&random, 0, 3));
    }
    expect_no_code(&game, "too long for a code (over 8000 characters)");
    for (game.turns[PLAYER_ONE].count = 0; game.turns[PLAYER_ONE].count <= PACKED_TURN_LIMIT;) {
        key_script_add(&game.turns[PLAYER_ONE], 1, DIRECTION_UP);
    }
    expect_no_code(&game, "too long for a code (over 100000 turns)");
    replay_free(&game);
}

static void a_code_is_found_among_other_words(void **state) {
    static const char *const AROUND[][2] = {{"https://example.org/Snk/?a=1#", "."},
                                            {"[play](http://x/#", ")"},
                                            {"snake-game --challenge ", " see you at 5"},
                                            {"--challenge", "\r\nBye"},
                                            {"Snk1 Snkzzzz _", "_!"},
                                            {"\xEF\xBB\xBF“", "”"}};
    Replay game = sample_replay("own-maze.replay");
    Text code = code_of(&game);
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        Text text = {0};
        text_print(&text, "%s%s%s", AROUND[i][0], code.bytes, AROUND[i][1]);
        expect_game(text.bytes, &game);
        text_free(&text);
    }
    text_free(&code);
    replay_free(&game);
}

static void a_code_survives_wrapping_at_any_width(void **state) {
    static const char *const BREAKS[] = {"\n", "\r\n> > ", " \t", "%20%3E%20", "\xE2\x80\x8B"};
    Replay game = sample_replay("own-maze.replay");
    Text code = code_of(&game);
    for (size_t width = 1; width < 80; width++) {
        Text text = {0};
        for (size_t at = 0; at < code.length; at += width) {
            text_print(&text, "%s%.*s", BREAKS[width % COUNT_OF(BREAKS)], (int)width,
                       code.bytes + at);
        }
        expect_game(text.bytes, &game);
        text_free(&text);
    }
    text_free(&code);
    replay_free(&game);
}

static void a_cut_or_a_change_anywhere_is_refused(void **state) {
    Replay game = sample_replay("own-maze.replay");
    Text code = code_of(&game);
    for (size_t at = 0; at < code.length; at++) {
        char original = code.bytes[at];
        expect_refused((Span){code.bytes, at}, "cut off");
        code.bytes[at] = original == '0' ? '1' : '0';
        bool is_in_length = at >= 4 && at < 7; /* which may then promise more */
        expect_refused(text_span(&code), is_in_length ? "the code is " : "damaged");
        code.bytes[at] = '!';
        expect_refused(text_span(&code), at + 1 < code.length ? "damaged" : "cut off");
        code.bytes[at] = original;
    }
    text_add(&code, span_of("A"));
    expect_refused(text_span(&code), "damaged");
    text_free(&code);
    replay_free(&game);
}

static void a_false_score_is_refused_even_with_a_good_check(void **state) {
    Replay game = sample_replay("own-maze.replay");
    game.outcome.score++;
    Text code = code_of(&game);
    expect_refused(text_span(&code),
                   "changed Snake wrote the code: it does not play out as recorded");
    text_free(&code);
    replay_free(&game);
}

/* A code with a good check, of an open board with these numbers for its rules and outcome. */
static Problem expect_forgery_refused(char version, const int32_t numbers[18], const char *cause) {
    Text body = {0};
    Text code = {0};
    RangeCoder coder = range_coder_writer(&body);
    range_coder_bits(&coder, 32, 1);
    for (int32_t i = 0; i < 18; i++) {
        if (i == 11) {
            range_coder_bit(&coder, NULL, false);
        }
        range_coder_number(&coder, numbers[i]);
    }
    text_print(&code, "Snk%c", version);
    digits_write((uint32_t)body.length + 12, 3, &code);
    text_add(&code, text_span(&body));
    digits_write(span_hash(text_span(&code)), 5, &code);
    Problem problem = expect_refused(text_span(&code), cause);
    text_free(&body);
    text_free(&code);
    return problem;
}

static void a_forged_code_cannot_pass_the_limits(void **state) {
    static const struct {
        int32_t place;
        int32_t number;
        const char *cause;
    } FORGERIES[] = {{0, 201, "width cannot be 201"},
                     {1, 0, "height cannot be 0"},
                     {3, 0, "speed cannot be 0"},
                     {4, 17, "initial-length accepts"},
                     {9, 99, "a newer or changed Snake wrote the code: mode cannot be 99"},
                     {11, 99, "maze cannot be 99"},
                     {12, INT32_MAX, "too long"},
                     {17, 99, "state cannot be 99"},
                     {12, 5000, "does not end with its game"}};
    for (size_t i = 0; i < COUNT_OF(FORGERIES); i++) {
        int32_t numbers[18] = {24, 18, 0, 8, 3, 2, 3};
        numbers[FORGERIES[i].place] = FORGERIES[i].number;
        assert_false(expect_forgery_refused('1', numbers, FORGERIES[i].cause).is_newer_format);
    }
    assert_true(expect_forgery_refused('3', (int32_t[18]){0}, "a newer Snake").is_newer_format);
    Text flood = {0};
    text_print(&flood, "%*s", CHALLENGE_TEXT_LIMIT + 1, "");
    expect_refused(text_span(&flood), "too long to be a challenge");
    text_free(&flood);
}

static void expect_line(ChallengeWords words, const char *start) {
    Replay game = sample_replay("own-maze.replay");
    Text code = code_of(&game);
    Text line = {0};
    Problem problem;
    assert_true(challenge_line_write(&game, words, &line, &problem));
    assert_memory_equal(line.bytes, start, strlen(start));
    assert_string_equal(line.bytes + strlen(start), code.bytes);
    expect_game(line.bytes, &game);
    text_free(&line);
    text_free(&code);
    replay_free(&game);
}

static void the_friendly_line_is_one_line_with_a_link_or_a_command(void **state) {
    expect_line((ChallengeWords){"I scored 7 in Snake (Stones, fast).", "https://example.org/"},
                "I scored 7 in Snake (Stones, fast). Can you beat it? https://example.org/#");
    expect_line((ChallengeWords){"I scored 7 in Snake (%s\n#Snk1\x1b)."},
                "I scored 7 in Snake (%s?#Snk1?). Can you beat it? Paste this line into Snake, or "
                "run: snake-game --challenge ");
}

static void the_pinned_answer_has_its_notes_and_is_still_written(void **state) {
    Text pinned = sample_read("challenges/answer.txt");
    Text written = {0};
    Replay game = sample_replay("mazes/court.replay");
    Challenge read = {0};
    Problem problem;
    assert_true(
        challenge_write(&game, &(ChallengeNotes){"Court", {true, 6, 170}}, &written, &problem));
    text_add(&written, span_of("\n"));
    assert_string_equal(written.bytes, pinned.bytes);
    assert_true(challenge_read(text_span(&pinned), &read, &problem));
    assert_string_equal(read.notes.maze_name, "Court");
    assert_true(read.notes.answer.is_answer);
    assert_int_equal(read.notes.answer.score, 6);
    assert_int_equal(read.notes.answer.time, 170);
    replay_free(&game);
    replay_free(&read.game);
    text_free(&pinned);
    text_free(&written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pinned_answer_has_its_notes_and_is_still_written),
        MODEL_TEST(any_game_comes_back_whole),
        cmocka_unit_test(two_minutes_of_a_person_fit_500_characters),
        cmocka_unit_test(two_minutes_of_four_turns_a_second_fit_500_characters),
        MODEL_TEST(two_minutes_of_the_autopilot_at_any_speed_fit_500_characters),
        MODEL_TEST(the_largest_and_most_tangled_maze_fits),
        cmocka_unit_test(a_game_beyond_a_limit_is_too_long),
        cmocka_unit_test(a_code_is_found_among_other_words),
        cmocka_unit_test(a_code_survives_wrapping_at_any_width),
        cmocka_unit_test(a_cut_or_a_change_anywhere_is_refused),
        cmocka_unit_test(a_false_score_is_refused_even_with_a_good_check),
        cmocka_unit_test(a_forged_code_cannot_pass_the_limits),
        cmocka_unit_test(the_friendly_line_is_one_line_with_a_link_or_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
