/* What holds over many seeded games of Classic, and how fair its flies are. */
#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "formats/json.h"
#include "options/mazes.h"
#include "support/check.h"
#include "support/scenario.h"

static void check_body_and_flies(const SnakeModel *model) {
    bool is_taken[MAX_SIDE * 20] = {false};
    for (int32_t age = 0; age < model->players[PLAYER_ONE].body.length; age++) {
        Segment segment = body_segment(&model->players[PLAYER_ONE].body, age);
        assert_true(maze_contains(&model->rules.maze, segment.cell));
        assert_false(is_taken[cell_index(segment.cell)]);
        assert_false(maze_is_wall(&model->rules.maze, segment.cell));
        is_taken[cell_index(segment.cell)] = true;
        if (age + 1 < model->players[PLAYER_ONE].body.length) {
            Cell behind = body_segment(&model->players[PLAYER_ONE].body, age + 1).cell;
            assert_true(
                cell_equals(rules_neighbour(&model->rules, behind, segment.heading), segment.cell));
        }
    }
    assert_in_range(model->swarm.count, model->players[PLAYER_ONE].state != STATE_FILLED,
                    model->rules.max_flies);
    for (int32_t i = 0; i < model->swarm.count; i++) {
        Fly fly = model->swarm.flies[i];
        assert_false(is_taken[cell_index(fly.cell)] || maze_is_wall(&model->rules.maze, fly.cell));
        assert_in_range(fly.frames_left, 1, fly.lifetime);
        is_taken[cell_index(fly.cell)] = true;
    }
    assert_int_equal(model->players[PLAYER_ONE].body.length +
                         model->players[PLAYER_ONE].growth_owed,
                     model->rules.initial_length +
                         model->players[PLAYER_ONE].eaten * model->rules.length_increment);
    assert_int_equal(model->board.free_count + model->players[PLAYER_ONE].body.length +
                         model->swarm.count,
                     model->board.reachable_count);
}

/* The autopilot with a shaky hand. Returns a hash of the trace. */
static uint32_t play_checked_game(SnakeModel *model, uint32_t seed) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    Random random = random_start(seed, 99);
    Rules rules = scenario_random_rules(&random);
    Text trace = {0};
    snake_model_start(model, &rules, seed);
    snake_model_set_pilot(model, autopilot_begin(autopilot));
    while (snake_model_is_playing(model) && model->frame < 500) {
        if (random_between(&random, 0, 80) == 0) {
            snake_model_steer(model, PLAYER_ONE, (Direction)random_between(&random, 0, 3));
        }
        snake_model_step(model);
        check_body_and_flies(model);
        json_write_frame(model, &trace);
    }
    uint32_t hash = span_hash(text_span(&trace));
    text_free(&trace);
    free(autopilot);
    return hash;
}

static void random_games_keep_the_invariants_and_repeat_exactly(void **state) {
    for (uint32_t seed = 1; seed <= 150; seed++) {
        SnakeModel *fresh = memory_new(sizeof *fresh);
        assert_int_equal(play_checked_game(*state, seed), play_checked_game(fresh, seed));
        free(fresh);
    }
}

typedef struct {
    int32_t eaten;
    int32_t missed;
    int32_t frames_with[MAX_FLIES + 1];
} Tally;

static Tally tally_twenty_games(SnakeModel *model, const Rules *rules) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= 20; seed++) {
        snake_model_start(model, rules, seed);
        snake_model_set_pilot(model, autopilot_begin(autopilot));
        while (snake_model_is_playing(model) &&
               model->pace.moves < rules->maze.width * rules->maze.height) {
            snake_model_step(model);
            tally.frames_with[model->swarm.count]++;
        }
        tally.eaten += model->players[PLAYER_ONE].eaten;
        tally.missed += model->missed;
    }
    free(autopilot);
    return tally;
}

static void flies_are_fair_and_their_count_varies(void **state) {
    const Cell sizes[] = {{16, 12}, {24, 18}, {40, 30}};
    const int32_t speeds[] = {3, 8, 24};
    const int32_t crowds[] = {1, 3, 10};
    for (int combination = 0; combination < 27; combination++) {
        Rules rules = scenario_rules();
        rules.maze.width = sizes[combination / 9].x;
        rules.maze.height = sizes[combination / 9].y;
        rules.speed = speeds[combination / 3 % 3];
        rules.max_flies = crowds[combination % 3];
        Tally tally = tally_twenty_games(*state, &rules);
        int per_mille = 1000 * tally.eaten / (tally.eaten + tally.missed);
        print_message("%dx%d, speed %d, max-flies %d: %.1f%% eaten\n", rules.maze.width,
                      rules.maze.height, rules.speed, rules.max_flies, per_mille / 10.0);
        assert_in_range(per_mille, 550, 979);
        for (int32_t count = 1; count <= rules.max_flies; count++) {
            assert_true(tally.frames_with[count] > 0);
        }
    }
}

static void the_autopilot_plays_every_maze_with_either_walls(void **state) {
    Rules rules = scenario_rules();
    for (int32_t variant = 0; variant < 2 * BUILT_IN_MAZES; variant++) {
        rules.maze = mazes_get(1 + variant / 2);
        rules.walls = (Walls)(variant % 2);
        Tally tally = tally_twenty_games(*state, &rules);
        assert_true(tally.eaten > 20 * 15 && tally.eaten > tally.missed);
    }
}

static void flies_land_evenly_on_a_crowded_board(void **state) {
    SnakeModel *model = *state;
    int landings[3] = {0};
    Random random = random_start(1, 1);
    scenario_draw(model, "...H<< v<<<<^ >>>>>^");
    for (int fly = 0; fly < 9000; fly++) {
        Cell cell = board_pick_free(&model->board, &random);
        assert_true(cell.y == 0 && cell.x < 3);
        landings[cell.x]++;
    }
    for (int x = 0; x < 3; x++) {
        assert_in_range(landings[x], 2850, 3150);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(random_games_keep_the_invariants_and_repeat_exactly),
        MODEL_TEST(flies_are_fair_and_their_count_varies),
        MODEL_TEST(the_autopilot_plays_every_maze_with_either_walls),
        MODEL_TEST(flies_land_evenly_on_a_crowded_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
