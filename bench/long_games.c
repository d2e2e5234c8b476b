/* Measures what could grow with time: the heap, and going back into an hour of play. */
#include "base/memory.h"
#include "formats/replay_text.h"
#include "measuring.h"
#include "records/seeker.h"
#include "subjects.h"
#include "support/scenario.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

void measure_memory(Player *player) {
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
    snake_model_steer(model, PLAYER_ONE,
                      model->frame / 12 % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_UP);
}

void measure_resume(Player *player) {
    Text file = {0};
    Problem problem;
    double times[ROUNDS];
    player_start(player, "seed=1 width=199 height=200 walls=wrap");
    snake_model_set_pilot(player->model, (Pilot){zigzag, NULL});
    scenario_play_until(player->model, HOUR);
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
    scenario_play_until(model, HOUR);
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

void measure_seeks(void) {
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
