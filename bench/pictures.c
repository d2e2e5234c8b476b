/* Measures the view. */
#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "journey/gardens.h"
#include "measuring.h"
#include "subjects.h"
#include "support/easel.h"
#include "view/board/ending.h"

#include <stdio.h>
#include <stdlib.h>

enum { PICTURES = 480, CRASH_PICTURES = ENDING_DURATION * FRAMES_PER_SECOND / MICROSECONDS };

static const Viewport USUAL = {752, 620, 1};
static const Viewport HUGE_SCREEN = {3840, 2160, 2};
static const char LARGEST[] = "autopilot seed=1 walls=wrap width=200 height=200";

/* In milliseconds. */
typedef struct {
    double median;
    double slow;
    double whole;
} Cost;

static double milliseconds_to_paint(Player *player) {
    double start = seconds();
    player_look(player);
    return (seconds() - start) * 1000;
}

/* The game must be running, and something must steer it. */
static Cost cost_of_play(Player *player) {
    double times[PICTURES];
    double whole[ROUNDS];
    for (int picture = 0; picture < PICTURES; picture++) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        times[picture] = milliseconds_to_paint(player);
    }
    for (int round = 0; round < ROUNDS; round++) {
        player_repaint_all(player);
        whole[round] = milliseconds_to_paint(player);
    }
    require_alive(player->model);
    return (Cost){percentile(times, PICTURES, 50), percentile(times, PICTURES, 99),
                  percentile(whole, ROUNDS, 50)};
}

static void print(const char *name, Cost cost) {
    printf("| a picture, %s | median %.2f ms, 99th percentile %.2f ms; whole %.1f ms |\n", name,
           cost.median, cost.slow, cost.whole);
}

/* On a new canvas, so that no shape is remembered from the last game. */
static Player *start(Player *player, const char *flags, int32_t length, Viewport viewport) {
    picture_free(&player->picture);
    player_start(player, flags);
    player_resize(player, viewport);
    if (length > 0) {
        grow(player->model, length);
        player_repaint_all(player);
        player_look(player);
    }
    return player;
}

static void measure_boards(Player *player) {
    print("24×18", cost_of_play(start(player, "autopilot seed=1", 0, USUAL)));
    print(
        "20×20, length 380",
        cost_of_play(start(player, "autopilot seed=1 walls=wrap width=20 height=20", 380, USUAL)));
    print(
        "66×66, length 2,000",
        cost_of_play(start(player, "autopilot seed=1 walls=wrap width=66 height=66", 2000, USUAL)));
    print("200×200, length 10,000",
          cost_of_play(start(player, LARGEST, 10000, (Viewport){832, 880, 1})));
    print("24×18 at 3840×2160", cost_of_play(start(player, "autopilot seed=1", 0, HUGE_SCREEN)));
    print("200×200, length 10,000, at 3840×2160",
          cost_of_play(start(player, LARGEST, 10000, HUGE_SCREEN)));
}

static void measure_without_cache(Player *player) {
    start(player, "autopilot seed=1", 0, USUAL);
    cairo_canvas_bypass_cache(player->picture.canvas);
    print("24×18, without the shape cache", cost_of_play(player));
    start(player, LARGEST, 10000, HUGE_SCREEN);
    cairo_canvas_bypass_cache(player->picture.canvas);
    print("200×200, length 10,000, at 3840×2160, without the shape cache", cost_of_play(player));
}

static void measure_costliest_mode(Player *player) {
    char name[80] = "";
    Cost most = {0};
    for (const Choice *mode = OPTION_TABLE[OPTION_MODE].choices; mode->token != NULL; mode++) {
        char flags[80];
        snprintf(flags, sizeof flags, "autopilot seed=1 max-flies=10 mode=%s", mode->token);
        Cost cost = cost_of_play(start(player, flags, 0, USUAL));
        if (cost.median > most.median) {
            most = cost;
            snprintf(name, sizeof name, "the costliest mode with 10 flies: %s", mode->label);
        }
    }
    print(name, most);
}

/* The player sets off another way than the ghost, so that the two do not share their cells. */
static void measure_ghost(Player *player) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    player_finish_game(start(player, "seed=1", 0, USUAL), 30);
    player_choose_for_game(player, "Race its ghost");
    player_press(player, "Left");
    player_wait(player, 0.5);
    snake_model_set_pilot(player->model, autopilot_begin(autopilot));
    print("with a ghost", cost_of_play(player));
    require_alive(player_ghost(player));
    player_kill(player);
    free(autopilot);
}

static Easel *easel_of_garden(int32_t number, const Scenery *scenery) {
    Easel *easel = memory_new(sizeof *easel);
    Rules rules = garden_rules(number, STEERING_ABSOLUTE);
    rules.goal = 0; /* so that the game lasts */
    snake_model_start(&easel->model, &rules, garden_seed(number));
    snake_model_set_pilot(&easel->model, autopilot_begin(&easel->autopilots[0]));
    easel_show(easel, THEME_GARDEN, MOTION_STANDARD, USUAL);
    easel->scene.scenery = scenery;
    return easel;
}

static double milliseconds_to_repaint(Easel *easel) {
    double start = seconds();
    repainter_paint(&easel->repainter, &easel->view, easel->partial.canvas, &easel->scene);
    return (seconds() - start) * 1000;
}

/* A garden's cost on the plain board and in its scenery. The two take turns, so that whatever else
 * the machine does slows both alike. */
static void cost_garden(int32_t number, Cost costs[2]) {
    void *easels[] = {easel_of_garden(number, NULL),
                      easel_of_garden(number, scenery_of_garden(number))};
    const Easel *first = easels[0];
    double times[2][PICTURES];
    double whole[2][ROUNDS];
    size_t count = 0;
    for (; count < PICTURES && snake_model_is_playing(&first->model); count++) {
        for (int i = 0; i < 2; i++) {
            easel_advance(easels[i], MICROSECONDS / FRAMES_PER_SECOND + 1, 0);
            times[i][count] = milliseconds_to_repaint(easels[i]);
        }
    }
    for (int i = 0; i < 2; i++) {
        for (int round = 0; round < ROUNDS; round++) {
            repainter_forget(&((Easel *)easels[i])->repainter);
            whole[i][round] = milliseconds_to_repaint(easels[i]);
        }
        costs[i] = (Cost){percentile(times[i], count, 50), percentile(times[i], count, 99),
                          percentile(whole[i], ROUNDS, 50)};
        easel_teardown(&easels[i]);
    }
}

static void measure_costliest_scenery(void) {
    char name[120] = "";
    Cost most = {0};
    double most_times = 0;
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        Cost costs[2];
        cost_garden(number, costs);
        double times = costs[1].median / costs[0].median;
        if (times > most_times) {
            most_times = times;
            most = costs[1];
            snprintf(name, sizeof name,
                     "the costliest scenery: %s, %.2f× the same game on the plain board",
                     garden_get(number)->name, times);
        }
    }
    print(name, most);
}

/* Lowers each picture's time to this crash's. */
static void time_crash(Player *player, double times[CRASH_PICTURES]) {
    while (snake_model_is_playing(player->model)) {
        player_look(player);
        snake_model_set_pilot(player->model, (Pilot){0});
        snake_model_steer(player->model, PLAYER_ONE, DIRECTION_LEFT);
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    for (int picture = 0; picture < CRASH_PICTURES; picture++) {
        double time = milliseconds_to_paint(player);
        times[picture] = times[picture] > 0 ? fmin(time, times[picture]) : time;
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
}

static void measure_crash(Player *player, const char *name, const char *flags, int32_t length) {
    double times[CRASH_PICTURES] = {0};
    for (int run = 0; run < 3; run++) {
        time_crash(start(player, flags, length, HUGE_SCREEN), times);
    }
    printf("| a picture of the crash at 3840×2160, %s | median %.1f ms, most %.1f ms |\n", name,
           percentile(times, CRASH_PICTURES, 50), percentile(times, CRASH_PICTURES, 100));
}

void measure_pictures(Player *player) {
    measure_boards(player);
    measure_costliest_mode(player);
    measure_costliest_scenery();
    measure_ghost(player);
    start(player, "autopilot seed=1 rival=hard goal=100", 0, USUAL);
    print("with two snakes", cost_of_play(player));
    measure_without_cache(player);
    measure_crash(player, "24×18", "autopilot seed=1", 0);
    measure_crash(player, "200×200, length 10,000", LARGEST, 10000);
}
