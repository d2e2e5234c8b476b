/* The game as a screen reader finds it: its controls, and what is announced. */
#include "support/check.h"
#include "support/tour.h"

#include <stdio.h>

enum { MOST_CONTROLS = 128 };

typedef struct {
    Control controls[MOST_CONTROLS]; /* whose strings are gone */
    char names[MOST_CONTROLS][260];  /* with "=" and the value if there is one */
    int count;
} Reading;

static void keep(void *context, const Control *control) {
    Reading *reading = context;
    assert_true(reading->count < MOST_CONTROLS);
    snprintf(reading->names[reading->count], sizeof *reading->names, "%s%s%s", control->name,
             control->value != NULL ? "=" : "", control->value != NULL ? control->value : "");
    reading->controls[reading->count++] = *control;
}

static Control find(Player *player, const char *name) {
    Reading reading = {0};
    player_look(player);
    snake_list_controls(player->snake, (ControlSink){keep, &reading});
    for (int i = 0; i < reading.count; i++) {
        if (reading.controls[i].role < ROLE_TAB_LIST && strcmp(reading.names[i], name) == 0) {
            return reading.controls[i];
        }
    }
    fail_msg("no %s in %s", name, player_read_screen(player));
    return (Control){0};
}

static void use(Player *player, const char *name, int32_t step) {
    snake_press_control(player->snake, find(player, name).id, step);
    snake_tick(player->snake, player->now);
}

/* A click in the middle of each control that is in view must hit what a reader would press. */
static void check_controls(Player *player, void *context) {
    Reading reading = {0};
    const Panel *panel = player_panel(player);
    const PanelLayout *layout = player_panel_layout(player);
    Scene scene = {.panel = panel};
    int active = 0;
    int focused = 0;
    snake_list_controls(player->snake, (ControlSink){keep, &reading});
    for (const Control *control = reading.controls; control < reading.controls + reading.count;
         control++) {
        Target target = controls_target(&scene, control->id);
        for (const Control *other = reading.controls; other < control; other++) {
            assert_int_not_equal(other->id, control->id);
        }
        assert_int_equal(target.kind != TARGET_CARD,
                         control->role >= ROLE_BUTTON && control->role < ROLE_TAB_LIST);
        if (target.kind == TARGET_ITEM) {
            PanelHit hit = panel_layout_hit(layout, panel, box_centre(control->box));
            assert_true(hit.item == target.item && hit.step == target.step);
            active += target.step == 0;
            focused += target.step == 0 && control->has_focus;
        }
    }
    for (int32_t i = 0; i < panel->count; i++) {
        active -= panel_item_is_active(&panel->items[i]);
    }
    assert_int_equal(active, 0);
    assert_int_equal(focused, panel->count > 0);
}

static void every_item_of_every_screen_is_a_control_in_its_place(void **state) {
    tour_screens(*state, (Tour){{390, 400, 1}, "en", check_controls});
}

static void the_bars_buttons_are_where_a_click_finds_them(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    use(player, "Start", 0);
    player_click_at(player, box_centre(find(player, "Pause").box));
    assert_true(player_is_on(player, "ready"));
    use(player, "Menu", 0);
    use(player, "Close", 0);
    assert_true(player_is_on(player, "ready"));
}

static void a_chooser_is_a_slider_whose_arrows_tell_its_value(void **state) {
    Player *player = *state;
    player_start(player, "width=199");
    player_open_options(player, "Board");
    Control before = find(player, "Width=199");
    use(player, "Width: next", 0);
    assert_string_equal(player->host->announcement, "Width: 200. ");
    Control after = find(player, "Width=200");
    assert_true(after.has_focus && after.id == before.id && after.screen == before.screen);
    use(player, "Width=200", -1);
    assert_false(find(player, "Width=199").is_disabled);
    assert_true(find(player, "Board").is_selected);
    assert_false(find(player, "Game").is_selected);
}

static void rows_and_gardens_that_cannot_be_chosen_are_disabled(void **state) {
    Player *player = *state;
    player_start(player, "maze=rooms");
    player_open_options(player, "Board");
    char width[160];
    snprintf(width, sizeof width, "Width=%s",
             player_panel(player)->items[player_find(player, "Width")].value);
    assert_true(find(player, width).is_disabled);
    assert_true(find(player, "Width: next").is_disabled);
    player_start(player, "");
    player_press(player, "G");
    use(player, "The journey", 0);
    assert_contains(player_read_screen(player), ": 0 of 3 stars");
    assert_true(
        find(player, player_panel(player)->items[player_find(player, "24. ")].text).is_disabled);
}

static void mute_reset_empty_slots_and_refusals_are_told(void **state) {
    Player *player = *state;
    const char *told = player->host->announcement;
    player_start(player, "");
    player_press(player, "M");
    assert_string_equal(told, "Sound off. ");
    assert_contains(player_read_screen(player), "Sound off");
    player_press(player, "M");
    assert_string_equal(told, "Sound on. ");
    player_open_options(player, "Keys");
    player_focus(player, "W");
    use(player, "Up, key 2: W", 0);
    assert_contains(told, "Press the new key");
    player_press(player, "Space");
    assert_contains(told, "Press another key");
    player_press(player, "Delete");
    assert_true(find(player, "Up, key 2: empty").has_focus);
    use(player, "Reset", 0);
    assert_contains(told, "This page is reset.");
    use(player, "Two players", 0);
    use(player, "Reset", 0);
    assert_contains(told, "The keys are reset.");
}

static void a_pause_and_an_ending_are_announced_and_menus_are_not(void **state) {
    Player *player = *state;
    const char *told = player->host->announcement;
    player_start(player, "seed=1");
    player_catch(player, 1);
    player_press(player, "Space");
    assert_contains(told, "Paused");
    player_start(player, "seed=1");
    player_finish_game(player, 0);
    assert_contains(told, "You ran into the wall. Score 0.");
    player_choose(player, "Options");
    player_focus(player, "Reset");
    player_press(player, "Escape");
    assert_string_equal(told, "");
}

static void the_focus_stays_when_a_warning_above_it_goes(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player->host->is_read_only = true;
    player_finish_game(player, 1);
    assert_contains(player->host->announcement, "not saved");
    player->host->is_read_only = false;
    player_wait(player, 30);
    assert_null(strstr(player_read_screen(player), "not saved"));
    assert_null(strstr(player->host->announcement, "not saved"));
    assert_true(find(player, "Play again").has_focus);
}

static void the_focus_scrolls_a_control_into_view(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_press(player, "G");
    player_resize(player, (Viewport){320, 568, 1});
    assert_true(find(player, "Best scores").box.y > 568);
    snake_focus_control(player->snake, find(player, "Best scores").id);
    Control control = find(player, "Best scores");
    assert_true(control.has_focus && control.box.y + control.box.height < 568);
}

static void the_timeline_steps_and_seeks(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 5);
    use(player, "Watch, race or share", 0);
    use(player, "Watch the replay", 0);
    char name[64];
    snprintf(name, sizeof name, "Timeline=0:00 of 0:%02d",
             player->model->frame / FRAMES_PER_SECOND);
    use(player, name, 1);
    assert_int_equal(player_shown_model(player)->frame, 5 * FRAMES_PER_SECOND);
    use(player, "One move on", 0);
    int32_t frame = player_shown_model(player)->frame;
    assert_true(frame > 5 * FRAMES_PER_SECOND);
    player_click_at(player, box_centre(find(player, "One move back").box));
    assert_true(player_shown_model(player)->frame < frame);
}

static void expect_ends(Player *player, const char *label, const char *first, const char *last) {
    player_focus(player, label);
    player_press(player, "End");
    assert_string_equal(player_panel(player)->items[player_panel(player)->focus].value, last);
    player_press(player, "Home");
    assert_string_equal(player_panel(player)->items[player_panel(player)->focus].value, first);
}

static void home_and_end_turn_a_slider_to_its_ends(void **state) {
    Player *player = *state;
    fake_put(player->host, "progress.txt", span_of("snake progress 1\nday 2025-03-01 1 1\nend\n"));
    player_start(player, "");
    player_press(player, "Escape");
    player_choose_in_records(player, "Calendar of medals");
    expect_ends(player, "Month", "Mar 2025", "Dec 2026");
    player_start(player, "");
    player_open_options(player, "Look");
    expect_ends(player, "Theme", "Garden", "High contrast");
    expect_ends(player, "Cell size", "4", "64");
    player_choose(player, "Game");
    expect_ends(player, "Speed", "1", "24");
}

static void opening_a_maze_is_told(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    snake_open_file(player->snake, "room.txt",
                    span_of("######\n#    #\n#    #\n#    #\n#    #\n#    #\n######\n"));
    snake_tick(player->snake, player->now);
    assert_contains(player->host->announcement, "A new game waits in your maze.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_item_of_every_screen_is_a_control_in_its_place),
        PLAYER_TEST(the_bars_buttons_are_where_a_click_finds_them),
        PLAYER_TEST(a_chooser_is_a_slider_whose_arrows_tell_its_value),
        PLAYER_TEST(rows_and_gardens_that_cannot_be_chosen_are_disabled),
        PLAYER_TEST(mute_reset_empty_slots_and_refusals_are_told),
        PLAYER_TEST(a_pause_and_an_ending_are_announced_and_menus_are_not),
        PLAYER_TEST(the_focus_stays_when_a_warning_above_it_goes),
        PLAYER_TEST(the_focus_scrolls_a_control_into_view),
        PLAYER_TEST(the_timeline_steps_and_seeks),
        PLAYER_TEST(home_and_end_turn_a_slider_to_its_ends),
        PLAYER_TEST(opening_a_maze_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
