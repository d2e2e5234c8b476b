/* The rules of a round of two snakes, and a match of them. */
#include "base/memory.h"
#include "options/mazes.h"
#include "options/rounds.h"
#include "records/match.h"
#include "support/check.h"
#include "support/scenario.h"

static void expect_ending(const SnakeModel *model, GameState first, GameState second, int winner) {
    assert_int_equal(model->players[PLAYER_ONE].state, first);
    assert_int_equal(model->players[PLAYER_TWO].state, second);
    assert_int_equal(snake_model_has_won(model, PLAYER_ONE), winner == 1);
    assert_int_equal(snake_model_has_won(model, PLAYER_TWO), winner == 2);
}

static void each_snake_has_its_own_turn_queue(void **state) {
    scenario_draw(*state, "*..... ...... .H..S. .^..^.");
    scenario_play(*state, "LrUu..");
    scenario_expect(*state, "*..... H....S ^....^ ......");
    expect_ending(*state, STATE_PLAYING, STATE_PLAYING, 0);
}

static void a_head_that_meets_a_body_stays_put_while_the_other_moves(void **state) {
    scenario_draw(*state, "*..... ...S.. .>H^.. ...^.. ...^..");
    scenario_play(*state, "..");
    scenario_expect(*state, "*..S.. ...^.. .>H^.. ...^.. ......");
    expect_ending(*state, STATE_HIT_OTHER, STATE_SURVIVED, 2);
}

static void a_head_that_enters_the_cell_that_the_other_head_leaves_meets_its_neck(void **state) {
    scenario_draw(*state, "*..... ..HS<. ..^...");
    scenario_play(*state, ".");
    expect_ending(*state, STATE_SURVIVED, STATE_HIT_OTHER, 1);
}

static void two_heads_in_one_cell_draw_and_neither_eats(void **state) {
    scenario_draw(*state, "...... >H*S<. ......");
    scenario_play(*state, ".");
    scenario_expect(*state, "...... >H*S<. ......");
    expect_ending(*state, STATE_HIT_OTHER, STATE_HIT_OTHER, 0);
}

static void heads_that_swap_cells_draw_even_with_no_necks(void **state) {
    const char *const pictures[] = {"*..... .>HS<. ......", "*..... ..HS.. ......"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        scenario_draw(*state, pictures[i]);
        scenario_play(*state, "Rl.");
        scenario_expect(*state, pictures[i]);
        expect_ending(*state, STATE_HIT_OTHER, STATE_HIT_OTHER, 0);
    }
}

static void heads_meet_across_an_edge_that_wraps(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*..... H<..>S ......");
    model->rules.walls = WALLS_WRAP;
    scenario_play(model, ".");
    expect_ending(model, STATE_HIT_OTHER, STATE_HIT_OTHER, 0);
}

static void tails_leave_before_heads_enter(void **state) {
    scenario_draw(*state, "*..... .>H... .S<...");
    scenario_play(*state, "Du.");
    scenario_expect(*state, "*..... .Sv... .^H...");
    expect_ending(*state, STATE_PLAYING, STATE_PLAYING, 0);
}

static void the_tail_of_a_growing_snake_is_in_the_way(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*..... >H>S.. ......");
    model->players[PLAYER_TWO].growth_owed = 1;
    scenario_play(model, ".");
    expect_ending(model, STATE_HIT_OTHER, STATE_SURVIVED, 2);
}

static void a_tail_leaves_even_if_its_own_head_then_crashes(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*..... ..>H>S ......");
    scenario_play(model, ".");
    expect_ending(model, STATE_SURVIVED, STATE_HIT_WALL, 1);
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), (Cell){4, 1}));
    assert_int_equal(model->players[PLAYER_TWO].body.length, 2);
}

static void two_crashes_of_any_kind_draw(void **state) {
    scenario_draw(*state, "*...S. >>v.^. .H<... ......");
    scenario_play(*state, "U.");
    expect_ending(*state, STATE_HIT_SELF, STATE_HIT_WALL, 0);
    scenario_draw(*state, "*..... >H#S<. ......");
    scenario_play(*state, ".");
    expect_ending(*state, STATE_HIT_WALL, STATE_HIT_WALL, 0);
}

static void the_goal_wins_alone_and_draws_together(void **state) {
    SnakeModel *model = *state;
    const char *const pictures[] = {"*H*... ...... ..*S..", "*H*... ...... ...S..",
                                    "*H.... ...... ..*S.."};
    for (int winner = 0; winner < 3; winner++) {
        scenario_draw(model, pictures[winner]);
        model->rules.goal = 1;
        scenario_play(model, "Rl.");
        expect_ending(model, winner == 2 ? STATE_SURVIVED : STATE_GOAL_REACHED,
                      winner == 1 ? STATE_SURVIVED : STATE_GOAL_REACHED, winner);
        assert_int_equal(snake_model_score(model, PLAYER_TWO), winner != 1);
    }
}

static void a_crash_ends_the_round_before_the_goal_counts(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, ">H*... ...... ....>S");
    model->rules.goal = 1;
    scenario_play(model, ".");
    expect_ending(model, STATE_SURVIVED, STATE_HIT_WALL, 1);
}

static void a_game_for_one_has_no_player_two_and_no_winner(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*..... .H..S. .^..^.");
    scenario_draw(model, "...... >H*... ......");
    model->rules.goal = 1;
    scenario_play(model, "l.");
    assert_int_equal(model->players[PLAYER_TWO].turns.count, 0);
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_GOAL_REACHED);
    assert_false(snake_model_has_won(model, PLAYER_ONE));
}

static void count_event(void *context, const SnakeModel *model, ModelEvent event) {
    ((int(*)[EVENT_KIND_COUNT])context)[event.player][event.kind]++;
}

static void events_say_which_snake_and_the_round_ends_once(void **state) {
    int counts[MAX_PLAYERS][EVENT_KIND_COUNT] = {0};
    scenario_draw(*state, "*..... .H.*S. .^..^.");
    snake_model_observe(*state, (Observer){count_event, counts});
    scenario_play(*state, "l...u");
    assert_int_equal(counts[PLAYER_ONE][EVENT_STEERED], 0);
    assert_int_equal(counts[PLAYER_TWO][EVENT_STEERED], 1);
    assert_int_equal(counts[PLAYER_ONE][EVENT_MOVED], 1);
    assert_int_equal(counts[PLAYER_TWO][EVENT_MOVED], 2);
    assert_int_equal(counts[PLAYER_ONE][EVENT_ATE], 0);
    assert_int_equal(counts[PLAYER_TWO][EVENT_ATE], 1);
    assert_int_equal(counts[PLAYER_ONE][EVENT_ENDED] + counts[PLAYER_TWO][EVENT_ENDED], 1);
}

static Rules round_rules(Maze maze) {
    Rules rules = scenario_rules();
    rules.maze = maze;
    rules.opponent = OPPONENT_PERSON;
    return rules;
}

static void an_open_board_starts_them_a_third_of_the_way_in(void **state) {
    SnakeModel *model = *state;
    for (int32_t width = MIN_SIDE; width <= MAX_SIDE; width++) {
        Rules rules = round_rules((Maze){width, 6 + width % 9});
        rules.initial_length = 1 + width % (rules.maze.height - 2);
        snake_model_start(model, &rules, 1);
        int32_t row = rules.maze.height - rules.initial_length;
        assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), (Cell){width / 3, row}));
        assert_true(cell_equals(serpent_head(&model->players[PLAYER_TWO]),
                                (Cell){width - 1 - width / 3, row}));
    }
}

static void every_built_in_maze_gives_both_a_clear_run_at_every_length(void **state) {
    SnakeModel *model = *state;
    Problem problem;
    for (int32_t maze = 1; maze <= BUILT_IN_MAZES; maze++) {
        Rules rules = round_rules(mazes_get(maze));
        for (rules.initial_length = 1; rules.initial_length <= maze_longest_start(&rules.maze);
             rules.initial_length++) {
            assert_true(rounds_check(&rules, &problem));
            snake_model_start(model, &rules, 1);
            scenario_play(model, rules.initial_length <= 3 ? "....." : ".");
            expect_ending(model, STATE_PLAYING, STATE_PLAYING, 0);
            assert_int_equal(serpent_head(&model->players[PLAYER_ONE]).x +
                                 serpent_head(&model->players[PLAYER_TWO]).x,
                             rules.maze.width - 1);
        }
    }
}

static void a_lopsided_maze_moves_both_starts_or_is_refused(void **state) {
    SnakeModel *model = *state;
    Problem problem;
    Rules rules = round_rules((Maze){7, 8});
    maze_add_wall(&rules.maze, (Cell){4, 2});
    snake_model_start(model, &rules, 1);
    assert_int_equal(serpent_head(&model->players[PLAYER_ONE]).x, 1);
    maze_add_wall(&rules.maze, (Cell){1, 7});
    maze_add_wall(&rules.maze, (Cell){6, 4});
    assert_false(rounds_check(&rules, &problem));
    assert_contains(problem.text, "no room for two snakes");
}

static void nobody_starts_on_floor_that_is_sealed_off(void **state) {
    Problem problem;
    Rules rules = round_rules((Maze){7, 6});
    for (int32_t y = 0; y < 6; y++) {
        maze_add_wall(&rules.maze, (Cell){2, y});
    }
    assert_false(rounds_check(&rules, &problem));
}

static Direction mirrored(Direction way) {
    return way % 2 == 1 ? direction_opposite(way) : way;
}

static void expect_mirror_images(const SnakeModel *a, int player, const SnakeModel *b) {
    const Body *own = &a->players[player].body;
    const Body *image = &b->players[other_player(player)].body;
    assert_int_equal(a->players[player].state, b->players[other_player(player)].state);
    assert_int_equal(snake_model_has_won(a, player), snake_model_has_won(b, other_player(player)));
    assert_int_equal(own->length, image->length);
    for (int32_t age = 0; age < own->length; age++) {
        Cell cell = body_segment(own, age).cell;
        assert_int_equal(board_at(&a->board, cell), CONTENT_SNAKE);
        assert_true(cell_equals(body_segment(image, age).cell,
                                (Cell){a->board.width - 1 - cell.x, cell.y}));
    }
}

/* Chance is no mirror of itself, so the image is given the mirror of the other's flies. */
static void mirror_flies(const SnakeModel *model, SnakeModel *image) {
    while (image->swarm.count > 0) {
        swarm_remove(&image->swarm, &image->board, image->swarm.flies[0].cell);
    }
    for (int32_t i = 0; i < model->swarm.count; i++) {
        Fly fly = model->swarm.flies[i];
        fly.cell.x = model->board.width - 1 - fly.cell.x;
        swarm_add(&image->swarm, &image->board, &fly);
    }
}

static bool is_blunder(const SnakeModel *model, const Serpent *snake, Direction way) {
    Cell cell = rules_neighbour(&model->rules, serpent_head(snake), way);
    return content_is_wall(board_at(&model->board, cell)) || serpent_stays_on(snake, cell);
}

/* Each snake mostly keeps off the walls and itself, so that the two live to meet. */
static void press_mirrored_keys(SnakeModel *model, SnakeModel *image, Random *random) {
    for (int player = PLAYER_ONE; player <= PLAYER_TWO; player++) {
        const Serpent *snake = &model->players[player];
        Direction way = (Direction)random_between(random, 0, 3);
        for (int tries = 0; tries < 3 && is_blunder(model, snake, way); tries++) {
            way = (Direction)random_between(random, 0, 3);
        }
        Direction key = turn_queue_key_toward(&snake->turns, model->rules.steering, way);
        if (snake_model_move_is_due(model)) {
            snake_model_steer(model, player, key);
            snake_model_steer(image, other_player(player), mirrored(key));
        }
    }
}

static void mirrored_keys_give_a_mirrored_round(void **state) {
    SnakeModel *model = *state;
    SnakeModel *image = memory_new(sizeof *image);
    int endings[STATE_COUNT] = {0};
    for (uint32_t seed = 1; seed <= 1500; seed++) {
        Random random = random_start(seed, 99);
        Rules rules = scenario_random_rules(&random);
        rules.opponent = OPPONENT_PERSON;
        rules.goal = random_between(&random, 0, 3);
        if (seed % 2 == 0) {
            rules.maze = (Maze){MIN_SIDE, MIN_SIDE};
            rules.initial_length = random_between(&random, 1, 2);
        }
        snake_model_start(model, &rules, seed);
        snake_model_start(image, &rules, seed);
        while (snake_model_is_playing(model) && model->frame < 500) {
            mirror_flies(model, image);
            press_mirrored_keys(model, image, &random);
            snake_model_step(model);
            snake_model_step(image);
            expect_mirror_images(model, PLAYER_ONE, image);
            expect_mirror_images(model, PLAYER_TWO, image);
        }
        endings[model->players[PLAYER_ONE].state]++;
    }
    const GameState expected[] = {STATE_HIT_WALL, STATE_HIT_SELF, STATE_HIT_OTHER,
                                  STATE_GOAL_REACHED, STATE_SURVIVED};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(endings[expected[i]] >= 20);
    }
    free(image);
}

static void a_match_is_first_to_three_and_draws_count_for_nobody(void **state) {
    const char *const rounds[] = {"*.H.S. ...... ......", "*...S. ..H... ......",
                                  "*.H... ....S. ......"};
    const int winners[] = {1, 0, 2, 2, 0, 1, 0, 2};
    Match match = {0};
    for (size_t i = 0; i < COUNT_OF(winners); i++) {
        assert_false(match_is_over(match));
        scenario_draw(*state, rounds[winners[i]]);
        Match unfinished = match_after(match, ((SnakeModel *)*state)->players[PLAYER_ONE].state,
                                       ((SnakeModel *)*state)->players[PLAYER_TWO].state);
        assert_memory_equal(&unfinished, &match, sizeof match);
        scenario_play(*state, ".");
        match = match_after(match, ((SnakeModel *)*state)->players[PLAYER_ONE].state,
                            ((SnakeModel *)*state)->players[PLAYER_TWO].state);
    }
    assert_int_equal(match.wins[PLAYER_ONE], 2);
    assert_int_equal(match.wins[PLAYER_TWO], 3);
    assert_true(match_is_over(match));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(each_snake_has_its_own_turn_queue),
        MODEL_TEST(a_head_that_meets_a_body_stays_put_while_the_other_moves),
        MODEL_TEST(a_head_that_enters_the_cell_that_the_other_head_leaves_meets_its_neck),
        MODEL_TEST(two_heads_in_one_cell_draw_and_neither_eats),
        MODEL_TEST(heads_that_swap_cells_draw_even_with_no_necks),
        MODEL_TEST(heads_meet_across_an_edge_that_wraps),
        MODEL_TEST(tails_leave_before_heads_enter),
        MODEL_TEST(the_tail_of_a_growing_snake_is_in_the_way),
        MODEL_TEST(a_tail_leaves_even_if_its_own_head_then_crashes),
        MODEL_TEST(two_crashes_of_any_kind_draw),
        MODEL_TEST(the_goal_wins_alone_and_draws_together),
        MODEL_TEST(a_crash_ends_the_round_before_the_goal_counts),
        MODEL_TEST(a_game_for_one_has_no_player_two_and_no_winner),
        MODEL_TEST(events_say_which_snake_and_the_round_ends_once),
        MODEL_TEST(an_open_board_starts_them_a_third_of_the_way_in),
        MODEL_TEST(every_built_in_maze_gives_both_a_clear_run_at_every_length),
        MODEL_TEST(a_lopsided_maze_moves_both_starts_or_is_refused),
        MODEL_TEST(nobody_starts_on_floor_that_is_sealed_off),
        MODEL_TEST(mirrored_keys_give_a_mirrored_round),
        MODEL_TEST(a_match_is_first_to_three_and_draws_count_for_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
