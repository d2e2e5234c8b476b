/* A replay is paused. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/replay_controls.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form->panel.kind = PANEL_HINT;
    panel_add(&form->panel, ITEM_TITLE, "Replay paused");
    if (!host_traits(situation->host).has_touch_screen) {
        panel_add(&form->panel, ITEM_TEXT, "Left and Right change the speed");
    }
    form_add_main_button(form, "Resume", (Command){COMMAND_RESUME});
    replay_controls_add(situation, form);
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    if (input.kind == INPUT_PAUSE || input.kind == INPUT_TAP || input.kind == INPUT_CLICK_BESIDE ||
        input.kind == INPUT_HEADING) {
        return (Command){COMMAND_RESUME};
    }
    Command control = replay_controls_command(situation, input);
    return control.kind != COMMAND_NONE ? control : form_command(screen, form, input);
}

const ScreenType REPLAY_PAUSED_SCREEN = {"replay paused", INPUT_CONTROLS_REPLAY, .fill = fill,
                                         .command = command};
