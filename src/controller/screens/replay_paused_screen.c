/* A replay is paused. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/replay_controls.h"

#include <stdio.h>

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form->panel.kind = PANEL_HINT;
    panel_add(&form->panel, ITEM_TITLE, "Replay paused");
    replay_controls_add(situation, form);
    Input next_speed = {INPUT_SPEED};
    PanelItem *speed =
        form_add_beside(form, "Speed", replay_controls_command(situation, next_speed));
    snprintf(speed->value, sizeof speed->value, "%s", game_pace_label(situation->game));
    PanelItem *resume = form_add_beside(form, "Resume", (Command){COMMAND_RESUME});
    resume->is_highlighted = true;
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    if (input.kind == INPUT_PAUSE || input.kind == INPUT_TAP || input.kind == INPUT_CLICK_BESIDE ||
        input.kind == INPUT_HEADING) {
        return (Command){COMMAND_RESUME};
    }
    if (input.kind == INPUT_DIRECTION &&
        (input.direction == DIRECTION_LEFT || input.direction == DIRECTION_RIGHT)) {
        return (Command){COMMAND_STEP, input.direction == DIRECTION_LEFT ? -1 : 1};
    }
    Command control = replay_controls_command(situation, input);
    return control.kind != COMMAND_NONE ? control : form_command(screen, form, input);
}

const ScreenType REPLAY_PAUSED_SCREEN = {"replay paused", INPUT_CONTROLS_REPLAY, .restarts = true,
                                         .fill = fill, .command = command};
