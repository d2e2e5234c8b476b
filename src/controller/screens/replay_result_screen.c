/* The score dialog at the end of a replay. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/replay_controls.h"
#include "controller/screens/result_screen.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    game->type->tell_ending(game, &situation->context, &form->panel);
    result_add_statistics(game, &form->panel);
    form_add_main_button(form, "Watch again", (Command){COMMAND_WATCH_GAME});
    if (game->type->has_score && situation->has_screen_beneath) {
        form_add_beside(form, "Race its ghost", (Command){COMMAND_RACE_GAME});
    }
    replay_controls_add(situation, form);
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return input.kind == INPUT_BACK || input.kind == INPUT_SPEED || input.kind == INPUT_SEEK ||
                   input.kind == INPUT_STEP
               ? replay_controls_command(situation, input)
               : result_command(screen, form, input);
}

const ScreenType REPLAY_RESULT_SCREEN = {"replay result",
                                         INPUT_NAVIGATES,
                                         MOVES_PANEL,
                                         .restarts = true,
                                         .settling_time = DIALOG_SETTLING_TIME,
                                         .fill = fill,
                                         .command = command};
