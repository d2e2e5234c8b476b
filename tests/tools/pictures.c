/* Plays a few games on the fake host and writes PNG files of them, for scripts/pictures. */
#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "journey/gardens.h"
#include "support/player.h"
#include "view/lettering.h"

#include <stdio.h>
#include <stdlib.h>

static const Viewport WINDOW = {752, 620, 1};
static const Viewport PHONE = {364, 620, 1, true};

static void write_picture(Player *player, const char *name, int number) {
    char file[40];
    snprintf(file, sizeof file, "%s-%03d.png", name, number);
    player_look(player);
    if (cairo_surface_write_to_png(player->picture.image, file) != CAIRO_STATUS_SUCCESS) {
        fprintf(stderr, "pictures: cannot write %s\n", file);
        exit(1);
    }
}

static void start(Player *player, Viewport viewport, const char *flags) {
    player_start(player, flags);
    player_resize(player, viewport);
}

static void play_on(Player *player, double seconds) {
    Autopilot *pilot = memory_new(sizeof *pilot);
    snake_model_set_pilot(player->model, autopilot_begin(pilot));
    player_wait(player, seconds);
    snake_model_set_pilot(player->model, (Pilot){0});
    free(pilot);
}

static void write_animation(Player *player) {
    enum { FRAMES = 7 * FRAMES_PER_SECOND };
    Autopilot *pilot = memory_new(sizeof *pilot);
    start(player, (Viewport){544, 464, 1}, "seed=3 size=small");
    player_catch(player, 4);
    snake_model_set_pilot(player->model, autopilot_begin(pilot));
    for (int frame = 0; frame < FRAMES; frame++) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        write_picture(player, "frame", frame);
    }
    snake_model_set_pilot(player->model, (Pilot){0});
    free(pilot);
}

/* Starts a garden and plays some way into it. */
static void enter_garden(Player *player, int32_t number) {
    char flags[20];
    snprintf(flags, sizeof flags, "garden=%d", number);
    start(player, WINDOW, flags);
    player_catch(player, garden_rules(number, STEERING_ABSOLUTE).goal / 3 + 1);
    play_on(player, 0.8);
}

/* Two gardens, and the map on a phone after the first four. */
static void write_stills(Player *player) {
    enter_garden(player, 7);
    write_picture(player, "still", 0);
    enter_garden(player, 20);
    write_picture(player, "still", 1);

    for (int32_t number = 1; number <= 4; number++) {
        enter_garden(player, number);
        player_finish_game(player, garden_rules(number, STEERING_ABSOLUTE).goal);
    }
    player->host->has_touch_screen = true;
    start(player, PHONE, "garden=5");
    player_press(player, "G");
    player_choose(player, "The journey");
    write_picture(player, "still", 2);
}

static void write_name_over_bar(Player *player, int32_t number) {
    char name[40];
    snprintf(name, sizeof name, "%d. %s", number, garden_get(number)->name);
    player_look(player);
    Box bar = player_layout(player)->bar;
    canvas_fill_box(player->picture.canvas, bar, scenery_of_garden(number)->landscape->window);
    letter_line(player->picture.canvas, name, bar,
                (Pen){36, theme_get(THEME_GARDEN)->bar_ink, ALIGN_CENTRE});
}

static void write_gardens(Player *player) {
    player->host->has_touch_screen = false;
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        enter_garden(player, number);
        write_name_over_bar(player, number);
        write_picture(player, "garden", number);
    }
}

int main(void) {
    Player *player = player_new();
    write_animation(player);
    write_stills(player);
    write_gardens(player);
    player_free(player);
    return 0;
}
