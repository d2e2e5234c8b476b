/* Binds the keys for two players at one keyboard. The screen's state is a Problem that says why the
 * last key was refused. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/key_slots.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    Key keys[DIRECTION_COUNT * MAX_PLAYERS];
    for (int slot = 0; slot < DIRECTION_COUNT * MAX_PLAYERS; slot++) {
        keys[slot] = situation->options->player_keys.keys[slot % MAX_PLAYERS][slot / MAX_PLAYERS];
    }
    form->panel.kind = PANEL_TABLE;
    panel_add(&form->panel, ITEM_HEADING, "Two players' keys");
    key_slots_add(screen, situation, keys, MAX_PLAYERS, N_("%s, player %d: %s"), form);
    if (screen->use == INPUT_NAMES_KEY) {
        key_slots_add_help(screen->state, N_("Press the new key, or Esc to keep it."),
                           &form->panel);
    } else {
        panel_add(&form->panel, ITEM_HELP,
                  "The first column is player 1's, and the second is player 2's.");
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(form, "Reset",
                    (Command){COMMAND_RESET_PLAYER_KEYS, .report = N_("The keys are reset")});
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    if (input.kind != INPUT_KEY) {
        return key_slots_command(screen, form, input, screen->state);
    }
    int32_t slot = form->commands[screen->focus].number;
    PlayerKeys keys = situation->options->player_keys;
    bool is_bound =
        key_slots_check(input.key, screen->state) &&
        player_keys_set(&keys, slot % MAX_PLAYERS, (Direction)(slot / MAX_PLAYERS), input.key,
                        form_key_cap(situation, input.key).label, screen->state);
    screen->use = is_bound ? INPUT_NAVIGATES : INPUT_NAMES_KEY;
    return (Command){is_bound ? COMMAND_SET_PLAYER_KEYS : COMMAND_NONE, .player_keys = keys};
}

const ScreenType PLAYER_KEYS_SCREEN = {"player keys", INPUT_NAVIGATES,
                                       .state_size = sizeof(Problem), .fill = fill,
                                       .command = command};
