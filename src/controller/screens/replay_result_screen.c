/* The score dialog at the end of a replay. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/outcome.h"
#include "controller/screens/replay_controls.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    outcome_add_score(situation->game, &form->panel);
    outcome_add_statistics(&situation->game->model, &form->panel);
    form_add_main_button(form, "Watch again", (Command){COMMAND_WATCH_GAME});
    replay_controls_add(situation, form);
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return input.kind == INPUT_BACK || input.kind == INPUT_SPEED
               ? replay_controls_command(situation, input)
               : outcome_command(screen, form, input);
}

const ScreenType REPLAY_RESULT_SCREEN = {"replay result",
                                         INPUT_NAVIGATES,
                                         MOVES_PANEL,
                                         .restarts = true,
                                         .settling_time = DIALOG_SETTLING_TIME,
                                         .fill = fill,
                                         .command = command};
