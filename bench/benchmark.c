/* Measures the model, the view and the controller in memory, and prints rows of a Markdown table.
 * scripts/bench runs it; docs/performance.md describes each figure. */
#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "base/memory.h"
#include "formats/replay_text.h"
#include "measuring.h"
#include "options/options.h"
#include "options/rounds.h"
#include "pictures.h"
#include "records/seeker.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 1000000, LONG_GAME = 100000, HOUR = 3600 * FRAMES_PER_SECOND };

static void step(SnakeModel *model) {
    snake_model_step(model);
}

static void place_and_remove_fly(SnakeModel *model) {
    swarm_remove(&model->swarm, &model->board, model->swarm.flies[0].cell);
    swarm_attract(&model->swarm, &model->board, &model->rules, model->pace.speed);
}

static double nanoseconds_for(void (*work)(SnakeModel *), int32_t length) {
    SnakeModel *model = memory_new(sizeof *model);
    Rules rules = {.maze = {MAX_SIDE, MAX_SIDE},
                   .walls = WALLS_WRAP,
                   .speed = FRAMES_PER_SECOND,
                   .initial_length = 1,
                   .max_flies = 1};
    double times[ROUNDS];
    snake_model_start(model, &rules, 1);
    grow(model, length);
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        for (int i = 0; i < MOVES; i++) {
            work(model);
        }
        times[round] = (seconds() - start) * 1e9 / MOVES;
    }
    require_alive(model);
    free(model);
    return percentile(times, ROUNDS, 50);
}

static void measure_model(void) {
    double short_move = nanoseconds_for(step, 10);
    double long_move = nanoseconds_for(step, 10000);
    printf("| a move at length 10 | %.0f ns |\n", short_move);
    printf("| a move at length 10,000 | %.0f ns, %.2f× |\n", long_move, long_move / short_move);
    printf("| placing a fly on an empty board | %.0f ns |\n",
           nanoseconds_for(place_and_remove_fly, 1));
    printf("| placing a fly with 10 of 40,000 cells free | %.0f ns |\n",
           nanoseconds_for(place_and_remove_fly, MAX_CELLS - 10));
}

static void measure_memory(Player *player) {
    size_t most[2] = {0};
    player_start(player, "size=small speed=24");
    player_resize(player, (Viewport){752, 620, 1});
    for (int game = 0; game < 1000; game++) {
        player_finish_game(player, 2);
        player_look(player);
        player_press(player, "Enter");
        player_look(player);
        size_t used = mallinfo2().uordblks + mallinfo2().hblkhd;
        most[game / 500] = used > most[game / 500] ? used : most[game / 500];
    }
    printf("| most heap in use in games 1–500, and 501–1,000 | %zu KiB, %zu KiB |\n",
           most[0] / 1024, most[1] / 1024);
}

/* Two turns a second, as a person makes. The staircase misses itself on a board of 199×200. */
static void zigzag(void *context, SnakeModel *model) {
    snake_model_steer(model, model->frame / 12 % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_UP);
}

static void measure_resume(Player *player) {
    Text file = {0};
    Problem problem;
    double times[ROUNDS];
    player_start(player, "seed=1 width=199 height=200 walls=wrap");
    snake_model_set_pilot(player->model, (Pilot){zigzag, NULL});
    while (player->model->frame < HOUR && player->model->state == STATE_PLAYING) {
        snake_model_step(player->model);
    }
    require_alive(player->model);
    replay_text_write(player_recording(player), &file, &problem);
    fake_put(player->host, "saved-game.replay", text_span(&file));
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        player_start(player, "");
        times[round] = (seconds() - start) * 1000;
    }
    printf("| resuming a game of %d minutes (%zu KiB) | %.1f ms |\n",
           player->model->frame * 60 / HOUR, file.length / 1024, percentile(times, ROUNDS, 50));
    text_free(&file);
}

/* The frame before a bookmark is the furthest from one. */
static void measure_seeking(const char *name, Rules rules) {
    SnakeModel *model = memory_new(sizeof *model);
    Replay replay = {0};
    Seeker seeker = {0};
    snake_model_observe(model, replay_recorder(&replay));
    snake_model_start(model, &rules, 1);
    while (model->frame < HOUR && model->state == STATE_PLAYING) {
        snake_model_step(model);
    }
    require_alive(model);
    double start = seconds();
    seeker_open(&seeker, &replay);
    snake_model_forget_observers(model);
    seeker_seek(&seeker, model, HOUR);
    double opening = seconds() - start;
    double slowest = 0;
    for (int32_t frame = HOUR - 1; frame > 0; frame -= seeker.spacing) {
        start = seconds();
        seeker_seek(&seeker, model, frame);
        double time = seconds() - start;
        slowest = time > slowest ? time : slowest;
    }
    printf("| the slowest seek in an hour of %s | %.1f ms, after %.0f ms to open it |\n", name,
           slowest * 1000, opening * 1000);
    seeker_close(&seeker);
    replay_free(&replay);
    free(model);
}

static void measure_seeks(void) {
    Rules rules = {.maze = {MAX_SIDE, MAX_SIDE},
                   .walls = WALLS_WRAP,
                   .speed = FRAMES_PER_SECOND,
                   .initial_length = 1,
                   .length_increment = 1,
                   .max_flies = MAX_FLIES};
    measure_seeking("Classic, 200×200", rules);
    rules.mode = MODE_PORTALS;
    rules.maze = (Maze){MIN_SIDE, MIN_SIDE};
    measure_seeking("Portals, 6×6", rules);
}

static void measure_rivals(SnakeModel *model, Autopilot *autopilot) {
    enum { MEETINGS = 200 };
    Rival *rival = memory_new(sizeof *rival);
    Options options = options_default();
    Rules rules = options_to_rules(&options);
    rules.goal = ROUND_GOAL;
    for (rules.opponent = OPPONENT_EASY; rules.opponent <= OPPONENT_HARD; rules.opponent++) {
        int wins = 0;
        for (uint32_t seed = 1; seed <= MEETINGS; seed++) {
            snake_model_start(model, &rules, seed);
            snake_model_set_pilot(model, autopilot_begin(autopilot));
            rival_join(rival, model);
            while (model->state == STATE_PLAYING && model->frame < HOUR) {
                snake_model_step(model);
            }
            wins += seat_has_won(model, SEAT_SECOND);
        }
        printf("| the %s rival's wins against the autopilot | %d of %d, %.1f%% |\n",
               OPPONENT_NAMES[rules.opponent], wins, MEETINGS, 100.0 * wins / MEETINGS);
    }
    free(rival);
}

/* Lowers each frame's time to this game's. */
static void time_frames(SnakeModel *model, double times[LONG_GAME]) {
    while (model->frame < LONG_GAME) {
        double *time = &times[model->frame];
        double start = seconds();
        snake_model_step(model);
        double taken = seconds() - start;
        *time = *time == 0 || taken < *time ? taken : *time;
        require_alive(model);
    }
}

/* Each game is played thrice, or its slowest move would be one that another program held up. */
static void measure_thinking(SnakeModel *model, Autopilot *autopilot, int32_t side) {
    const size_t games = 3;
    Options options = options_default();
    Rules rules = options_to_rules(&options);
    rules.maze = (Maze){side, side};
    rules.speed = FRAMES_PER_SECOND;
    double *times = memory_new(games * LONG_GAME * sizeof *times);
    for (size_t run = 0; run < 3 * games; run++) {
        snake_model_start(model, &rules, (uint32_t)(1 + run % games));
        snake_model_set_pilot(model, autopilot_begin(autopilot));
        time_frames(model, times + run % games * LONG_GAME);
    }
    printf("| the autopilot's slowest move on %d×%d | %.1f ms |\n", side, side,
           1000 * percentile(times, games * LONG_GAME, 100));
    free(times);
}

static void measure_computer_players(void) {
    SnakeModel *model = memory_new(sizeof *model);
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    measure_rivals(model, autopilot);
    measure_thinking(model, autopilot, MAX_SIDE / 2);
    measure_thinking(model, autopilot, MAX_SIDE);
    free(autopilot);
    free(model);
}

/* With the argument "pictures" it measures only those. */
int main(int count, char *arguments[]) {
    void *player = NULL;
    player_setup(&player);
    measure_pictures(player);
    if (count < 2 || strcmp(arguments[1], "pictures") != 0) {
        measure_model();
        measure_memory(player);
        measure_resume(player);
        measure_seeks();
        measure_computer_players();
    }
    return player_teardown(&player);
}
