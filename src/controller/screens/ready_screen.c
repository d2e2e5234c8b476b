/* Ready and Paused: the game waits, and a hint in the bar says how to set it going. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"

#include <stdio.h>

/* A mode is remembered, and most look like Classic until they begin. */
static const char *mode_to_name(const Game *game) {
    Mode mode = game->model.rules.mode;
    bool is_needed = mode != MODE_CLASSIC && game->model.frame == 0;
    return is_needed ? OPTION_TABLE[OPTION_MODE].choices[mode].label : "";
}

/* The title's value is its second half, which is all that a narrow bar shows. */
static void add_title(const Situation *situation, bool is_introduced, Panel *panel) {
    const Game *game = situation->game;
    bool is_touch = host_traits(situation->host).has_touch_screen;
    const char *lead = game->type->ready_title;
    const char *advice = is_touch ? "Tap to start" : "Steer to start";
    if (game->steered_by != BY_PERSON) {
        panel_add(panel, ITEM_TITLE, "Paused");
        return;
    }
    if (game->model.frame > 0) {
        lead = "Paused  · ";
        advice = is_touch ? "Tap to go on" : "Steer or press Space";
    }
    const char *mode = is_introduced ? "" : mode_to_name(game);
    const char *gap = mode[0] != '\0' ? " " : "";
    PanelItem *title = panel_add(panel, ITEM_TITLE, "%s %s%s%s", lead, advice, gap, mode);
    snprintf(title->value, sizeof title->value, "%s%s%s", advice, gap, mode);
}

static void add_lesson(const Situation *situation, Panel *note) {
    if (game_has_two_people(situation->game)) {
        lesson_add_player_keys(situation, note);
    } else if (!situation->is_taught) {
        lesson_add(situation, note);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    bool is_paused = game->model.frame > 0;
    bool has_note = !is_paused && game->steered_by == BY_PERSON;
    if (has_note) {
        game->type->introduce(game, &situation->context, &form->note);
    }
    form->panel.kind = PANEL_HINT;
    add_title(situation, form->note.count > 0, &form->panel);
    form_add_button(form, "Menu", command_to_open(&MENU_SCREEN))->icon = ICON_MENU;
    if (!is_paused && game->ghost != NULL) {
        form_add_beside(form, "Watch", (Command){COMMAND_WATCH_GHOST});
    } else if (!is_paused) {
        form_add_beside(form, "More games", command_to_open(&MORE_GAMES_SCREEN))->icon = ICON_GAMES;
    }
    PanelItem *go =
        form_add_beside(form, is_paused ? "Resume" : "Start", (Command){COMMAND_RESUME});
    go->icon = ICON_PLAY;
    go->is_highlighted = true;
    if (has_note) {
        add_lesson(situation, &form->note);
    }
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
    case INPUT_HEADING:
        return PLAYING_SCREEN.command(screen, situation, form, input);
    case INPUT_PAUSE:
    case INPUT_TAP:
    case INPUT_HALF:
    case INPUT_CLICK_BESIDE:
        return (Command){COMMAND_RESUME};
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    case INPUT_MORE_GAMES:
        return command_to_open(&MORE_GAMES_SCREEN);
    default:
        return form_command(screen, form, input);
    }
}

const ScreenType READY_SCREEN = {"ready", INPUT_STEERS, .restarts = true, .fill = fill,
                                 .command = command};
