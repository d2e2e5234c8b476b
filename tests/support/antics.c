#include "support/antics.h"

#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "formats/replay_text.h"
#include "support/check.h"

#define ANY_OF(random, array) ((array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)])

bool antics_chance(Random *random, int32_t odds) {
    return random_between(random, 1, odds) == 1;
}

void antics_choose_flags(Random *random, Text *flags) {
    static const char *const MODES[] = {"classic", "rush",     "frenzy",  "stones",
                                        "portals", "restless", "peaceful"};
    static const char *const EXTRAS[] = {"speed=8", "speed=4", "walls=wrap",
                                         "seed=1",  "goal=5",  "scoring=length-squared"};
    static const char *const OCCASIONS[] = {
        "daily",    "garden=1",      "day=today", "players=2 goal=3", "rival=easy size=small",
        "garden=2", "day=2026-12-30"};
    text_add(flags, span_of("volume=0"));
    if (antics_chance(random, 4)) {
        text_print(flags, " %s", ANY_OF(random, OCCASIONS));
    } else if (!antics_chance(random, 3)) {
        const char *mode = ANY_OF(random, MODES);
        text_print(flags, " size=small max-flies=6 mode=%s %s", mode, ANY_OF(random, EXTRAS));
    }
}

static void press_a_key(Random *random, Player *player) {
    static const char *const KEYS[] = {"Up",    "Down",   "Left", "Right", "Space", "Enter",
                                       "Enter", "Escape", "Tab",  "P",     "R",     "F1",
                                       "A",     "G",      "Home", "End",   "Comma"};
    player_press(player, ANY_OF(random, KEYS));
}

static void let_time_pass(Random *random, Player *player) {
    player_wait(player, random_between(random, 1, 40) / 10.0);
}

static Point aim(Random *random, const Player *player) {
    int32_t count = player_panel(player)->count;
    if (count == 0 || antics_chance(random, 4)) {
        int32_t x = random_between(random, 0, 752);
        return (Point){x, random_between(random, 0, 620)};
    }
    const PanelLayout *layout = player_panel_layout(player);
    Box item = layout->items[random_between(random, 0, count - 1)];
    return box_centre(panel_layout_pixels(layout, item));
}

static void click_once_or_twice(Random *random, Player *player) {
    player_look(player);
    Point point = aim(random, player);
    player->hesitation += MICROSECONDS;
    for (int32_t clicks = random_between(random, 1, 2); clicks > 0; clicks--) {
        player_point(player, POINTER_DOWN, point, MOUSE);
        player_point(player, POINTER_UP, point, MOUSE);
    }
}

/* Escape leads out of most screens, and into the menu from the rest. */
static bool reach(Player *player, const char *screen) {
    for (int presses = 0; presses < 4 && !player_is_on(player, screen); presses++) {
        player_press(player, "Escape");
    }
    return player_is_on(player, screen);
}

static void choose_anything(Random *random, Player *player, int32_t most_tabs) {
    for (int32_t presses = random_between(random, 0, most_tabs); presses > 0; presses--) {
        player_press(player, "Tab");
    }
    player_press(player, "Enter");
}

static void roam_the_menu(Random *random, Player *player) {
    if (reach(player, "menu")) {
        for (int32_t choices = random_between(random, 1, 2); choices > 0; choices--) {
            choose_anything(random, player, player_panel(player)->count);
        }
    }
}

static void take_up_a_game(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose_in_records(player, "Unfinished games");
        choose_anything(random, player, 4);
    }
}

static void pick_a_card(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose(player, "More games");
        choose_anything(random, player, player_panel(player)->count);
        player_press(player, player_is_on(player, "ready") ? "" : "Enter");
    }
}

static void race_a_best_score(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose_in_records(player, "Best scores");
        if (player_find(player, "#1") != NO_ITEM) {
            player_choose(player, "Race a ghost");
            choose_anything(random, player, 2);
        }
    }
}

/* The window's own game stands in for a friend's, on whichever screen is open. */
static void receive_a_game(Random *random, Player *player) {
    Text text = {0};
    Problem ignored;
    if (antics_chance(random, 2)) {
        challenge_code_write(player_recording(player), &text, &ignored);
        snake_open_challenge(player->snake, text_span(&text));
    } else if (replay_text_write(player_recording(player), &text, &ignored)) {
        snake_open_file(player->snake, "game.replay", text_span(&text));
    }
    text_free(&text);
}

static void catch_at_most(Random *random, Player *player, int32_t flies) {
    if (!player_is_on(player, "playing")) {
        player_press(player, snake_model_is_playing(player->model) ? "" : "R");
        player_press(player, reach(player, "ready") ? "Space" : "");
    }
    Autopilot *helper = memory_new(sizeof *helper);
    snake_model_set_pilot(player->model, autopilot_begin(helper));
    for (int32_t tenths = random_between(random, 20, 60);
         tenths > 0 && player->model->players[PLAYER_ONE].eaten < flies; tenths--) {
        player_wait(player, 0.1);
    }
    snake_model_set_pilot(player->model, (Pilot){0});
    free(helper);
}

static void catch_flies(Random *random, Player *player) {
    catch_at_most(random, player, INT32_MAX);
}

/* Frames pass while the turns wait, and then the pause cancels them. */
static void swerve_and_pause(Random *random, Player *player) {
    static const char *const SWERVES[] = {"Left Up Right", "Right Down Left", "Up Left Down",
                                          "Down Right Up"};
    if (player_is_on(player, "playing") || player_is_on(player, "ready")) {
        player_press(player, ANY_OF(random, SWERVES));
        player_wait(player, random_between(random, 0, 6) / (double)FRAMES_PER_SECOND);
        snake_interrupt(player->snake);
    }
}

/* Small scores are often equal. */
static void catch_a_few(Random *random, Player *player) {
    catch_at_most(random, player, random_between(random, 1, 2));
}

static void play_to_the_end(Random *random, Player *player) {
    catch_a_few(random, player);
    for (int seconds = 0; seconds < 8 && !player_is_on(player, "result"); seconds++) {
        player_wait(player, 1);
    }
}

static void try_todays_garden(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose(player, "More games");
        player_choose(player, "Today's garden");
    }
}

static void look_at_the_cards(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose(player, "More games");
        if (antics_chance(random, 3)) {
            player_choose(player, "The journey");
        }
    }
}

static void watch_the_best_score(Random *random, Player *player) {
    if (reach(player, "menu")) {
        player_choose_in_records(player, "Best scores");
        int32_t row = player_find(player, "#1");
        if (row != NO_ITEM) {
            player_choose(player, player_panel(player)->items[row].text);
        }
    }
}

void antics_play_for_records(Random *random, Player *player) {
    static void (*const ANTICS[])(Random *, Player *) = {
        play_to_the_end,   play_to_the_end,   play_to_the_end,     catch_a_few,
        try_todays_garden, look_at_the_cards, watch_the_best_score};
    ANY_OF(random, ANTICS)(random, player);
}

void antics_change_speed(Random *random, Player *player) {
    static const char *const SPEEDS[] = {"Slow", "Normal", "Fast"};
    if (reach(player, "menu")) {
        player_choose(player, "More games");
        player_choose(player, ANY_OF(random, SPEEDS));
    }
}

void antics_perform(Random *random, Player *player) {
    static void (*const ANTICS[])(Random *, Player *) = {
        press_a_key,      press_a_key,      press_a_key,         let_time_pass,
        catch_flies,      catch_flies,      catch_flies,         swerve_and_pause,
        swerve_and_pause, swerve_and_pause, click_once_or_twice, roam_the_menu,
        take_up_a_game,   pick_a_card,      race_a_best_score,   receive_a_game};
    ANY_OF(random, ANTICS)(random, player);
}
