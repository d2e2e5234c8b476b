/* Ready and Paused: the game waits, and a hint says how to set it going. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void add_steering_hint(const Situation *situation, bool is_paused, Panel *panel) {
    static const char *const LINES[][2] = {
        [STEERING_ABSOLUTE] = {"Steer to start  ·  Space pauses", "Steer or press Space to go on"},
        [STEERING_RELATIVE] = {"Turn to start  ·  Space pauses", "Turn or press Space to go on"}};
    static const char *const TOUCH_LINES[] = {[STEERING_ABSOLUTE] = "Swipe anywhere to steer",
                                              [STEERING_RELATIVE] =
                                                  "Tap the left or right half to turn"};
    Steering steering = situation->game->model.rules.steering;
    if (host_traits(situation->host).has_touch_screen) {
        panel_add(panel, ITEM_TEXT, "%s", TOUCH_LINES[steering]);
        return;
    }
    panel_add(panel, ITEM_KEYS, "%s", "");
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const Key *keys = situation->options->bindings.keys[way];
        bool is_ignored =
            steering == STEERING_RELATIVE && (way == DIRECTION_UP || way == DIRECTION_DOWN);
        for (int slot = 0; slot < KEYS_PER_DIRECTION && !is_ignored; slot++) {
            panel->caps[way][slot] = form_key_cap(situation->host, keys[slot]);
        }
    }
    panel_add(panel, ITEM_TEXT, "%s", LINES[steering][is_paused]);
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    bool is_paused = game->model.frame > 0;
    const char *invitation = game->is_daily ? "Today's game" : "Catch the flies!";
    form->panel.kind = PANEL_HINT;
    panel_add(&form->panel, ITEM_TITLE, "%s", is_paused ? "Paused" : invitation);
    if (game->kind == GAME_PLAYED) {
        add_steering_hint(situation, is_paused, &form->panel);
    }
    form_add_main_button(form, is_paused ? "Resume" : "Start", (Command){COMMAND_RESUME});
    if (is_paused) {
        form_add_beside(form, "New game", (Command){COMMAND_NEW_GAME});
    }
    form_add_beside(form, "Menu", command_to_open(&MENU_SCREEN));
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
        return (Command){COMMAND_STEER, .direction = input.direction};
    case INPUT_HEADING:
        return (Command){COMMAND_STEER_TOWARD, .direction = input.direction};
    case INPUT_PAUSE:
    case INPUT_TAP:
    case INPUT_CLICK_BESIDE:
        return (Command){COMMAND_RESUME};
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    default:
        return form_command(screen, form, input);
    }
}

const ScreenType READY_SCREEN = {"ready", INPUT_STEERS, .fill = fill, .command = command};
