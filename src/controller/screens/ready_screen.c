/* Ready and Paused: the game waits, and a hint in the bar says how to set it going. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"
#include "controller/screens/matches.h"
#include "controller/screens/occasions.h"
#include "controller/screens/races.h"

#include <stdio.h>

/* A mode is remembered, and most look like Classic until they begin. A garden or a race has a
 * note that tells of it. */
static const char *mode_to_name(const Game *game) {
    Mode mode = game->model.rules.mode;
    bool has_note = game->occasion.kind != OCCASION_NONE || game->ghost != NULL;
    bool is_needed = mode != MODE_CLASSIC && game->model.frame == 0 && !has_note;
    return is_needed ? OPTION_TABLE[OPTION_MODE].choices[mode].label : "";
}

/* The title's value is its second half, which is all that a narrow bar shows. */
static void add_title(const Situation *situation, Panel *panel) {
    const Game *game = situation->game;
    bool is_touch = host_traits(situation->host).has_touch_screen;
    const char *lead =
        game->occasion.kind == OCCASION_DAILY ? "Daily game  · " : "Catch the flies!";
    const char *advice = is_touch ? "Tap to start" : "Steer to start";
    if (game->kind != GAME_PLAYED) {
        panel_add(panel, ITEM_TITLE, "Paused");
        return;
    }
    if (game->model.frame > 0) {
        lead = "Paused  · ";
        advice = is_touch ? "Tap to go on" : "Steer or press Space";
    }
    const char *mode = mode_to_name(game);
    const char *gap = mode[0] != '\0' ? " " : "";
    PanelItem *title = panel_add(panel, ITEM_TITLE, "%s %s%s%s", lead, advice, gap, mode);
    snprintf(title->value, sizeof title->value, "%s%s%s", advice, gap, mode);
}

static void add_note(const Situation *situation, Panel *note) {
    const Game *game = situation->game;
    if (game->ghost != NULL) {
        races_introduce(situation, note);
    } else if (rules_are_for_round(&game->model.rules)) {
        matches_introduce(situation, note);
    } else {
        occasions_introduce(situation, note);
    }
    if (!situation->is_taught && !game_has_two_players(game)) {
        lesson_add(situation, note);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    bool is_paused = situation->game->model.frame > 0;
    form->panel.kind = PANEL_HINT;
    add_title(situation, &form->panel);
    form_add_button(form, "Menu", command_to_open(&MENU_SCREEN))->icon = ICON_MENU;
    if (!is_paused && situation->game->ghost != NULL) {
        form_add_beside(form, "Watch", (Command){COMMAND_WATCH_GHOST});
    } else if (!is_paused) {
        form_add_beside(form, "More games", command_to_open(&PLAY_SCREEN))->icon = ICON_GAMES;
    }
    PanelItem *go =
        form_add_beside(form, is_paused ? "Resume" : "Start", (Command){COMMAND_RESUME});
    go->icon = ICON_PLAY;
    go->is_highlighted = true;
    if (!is_paused && situation->game->kind == GAME_PLAYED) {
        add_note(situation, &form->note);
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
        return command_to_open(&PLAY_SCREEN);
    default:
        return form_command(screen, form, input);
    }
}

const ScreenType READY_SCREEN = {"ready", INPUT_STEERS, .restarts = true, .fill = fill,
                                 .command = command};
