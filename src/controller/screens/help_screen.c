/* Help: the lesson, and the other keys. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"

#include <string.h>

static bool has_label(const Situation *situation, const Key *keys, size_t count,
                      const char *label) {
    bool is_found = false;
    for (size_t i = 0; i < count; i++) {
        is_found |= strcmp(form_key_cap(situation, keys[i]).label, label) == 0;
    }
    return is_found;
}

/* A letter works as a shortcut only if its key does not steer. Labels are compared because the
 * letter on a key depends on the keyboard layout. */
static bool is_shortcut(const Situation *situation, const char *letter) {
    const Options *options = situation->options;
    return game_has_two_people(situation->game)
               ? !has_label(situation, (const Key *)options->player_keys.keys,
                            sizeof(PlayerKeys) / sizeof(Key), letter)
               : !has_label(situation, (const Key *)options->bindings.keys,
                            sizeof(Bindings) / sizeof(Key), letter);
}

static void add_shortcuts(const Situation *situation, Panel *panel) {
    panel_add(panel, ITEM_TEXT,
              is_shortcut(situation, "R") ? N_("R restarts  ·  Esc opens the menu")
                                          : N_("Esc opens the menu"));
    if (is_shortcut(situation, "G")) {
        panel_add(panel, ITEM_TEXT, "G shows more games");
    }
    if (game_can_be_inspected(situation->game) && is_shortcut(situation, "C")) {
        panel_add(panel, ITEM_TEXT, "C shows the frame and a cell's coordinates");
    }
    panel_add(panel, ITEM_TEXT,
              is_shortcut(situation, "M") ? N_("M mutes  ·  F11 fills the screen")
                                          : N_("F11 fills the screen"));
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
        add_shortcuts(situation, panel);
    }
    panel_add(panel, ITEM_TEXT, "Your games are saved as you play");
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType HELP_SCREEN = {"help", INPUT_NAVIGATES, .fill = fill};
