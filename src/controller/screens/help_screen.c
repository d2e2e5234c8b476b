/* Help: the lesson, and the other keys. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"

static bool is_r_free(const Situation *situation) {
    Direction way = DIRECTION_UP;
    int player = PLAYER_ONE;
    return game_has_two_people(situation->game)
               ? !player_keys_find(&situation->options->player_keys, KEY_OF('r'), &player, &way)
               : !bindings_find(&situation->options->bindings, KEY_OF('r'), &way);
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    Panel *panel = &form->panel;
    panel->kind = PANEL_DIALOG;
    panel_add(panel, ITEM_HEADING, "Help");
    panel_add(panel, ITEM_TEXT, "Catch flies. Avoid walls and yourself.");
    lesson_add(situation, panel);
    if (host_traits(situation->host).has_touch_screen) {
        panel_add(panel, ITEM_TEXT, "The button in the corner pauses");
    } else {
        panel_add(panel, ITEM_TEXT, "%sEsc opens the menu",
                  is_r_free(situation) ? "R restarts  ·  " : "");
        panel_add(panel, ITEM_TEXT, "G shows more games");
        panel_add(panel, ITEM_TEXT, "M mutes  ·  F11 fills the screen");
    }
    panel_add(panel, ITEM_TEXT, "Your games are saved as you play");
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType HELP_SCREEN = {"help", INPUT_NAVIGATES, .fill = fill};
