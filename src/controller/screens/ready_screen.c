/* Ready and Paused: the game waits, and a hint in the bar says how to set it going. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"

static const char *hint_for(const Situation *situation) {
    const Game *game = situation->game;
    bool is_touch = host_traits(situation->host).has_touch_screen;
    if (game->kind != GAME_PLAYED) {
        return "Paused";
    }
    if (game->model.frame > 0) {
        return is_touch ? "Paused  ·  Tap to go on" : "Paused  ·  Steer or press Space";
    }
    if (game->is_daily) {
        return is_touch ? "Today's game  ·  Tap to start" : "Today's game  ·  Steer to start";
    }
    return is_touch ? "Catch the flies! Tap to start" : "Catch the flies! Steer to start";
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    bool is_paused = situation->game->model.frame > 0;
    form->panel.kind = PANEL_HINT;
    panel_add(&form->panel, ITEM_TITLE, "%s", hint_for(situation));
    form_add_button(form, "Menu", command_to_open(&MENU_SCREEN))->icon = ICON_MENU;
    PanelItem *go =
        form_add_beside(form, is_paused ? "Resume" : "Start", (Command){COMMAND_RESUME});
    go->icon = ICON_PLAY;
    go->is_highlighted = true;
    if (!is_paused && !situation->is_taught && situation->game->kind == GAME_PLAYED) {
        lesson_add(situation, &form->note);
    }
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
        return (Command){COMMAND_STEER, .direction = input.direction};
    case INPUT_HEADING:
        return (Command){COMMAND_STEER_TOWARD, .direction = input.direction};
    case INPUT_PAUSE:
    case INPUT_TAP:
    case INPUT_HALF:
    case INPUT_CLICK_BESIDE:
        return (Command){COMMAND_RESUME};
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    default:
        return form_command(screen, form, input);
    }
}

const ScreenType READY_SCREEN = {"ready", INPUT_STEERS, .restarts = true, .fill = fill,
                                 .command = command};
