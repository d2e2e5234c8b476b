/* Shows progress while a very long saved game or replay is loaded. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static Command command_to_give_up(const Situation *situation) {
    const Loader *loader = situation->loader;
    bool has_other =
        situation->has_screen_beneath || (loader != NULL && loader->purpose == LOAD_TO_RESUME);
    return (Command){has_other ? COMMAND_STOP_LOADING : COMMAND_QUIT};
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    enum { STEP = 5 }; /* percent; a screen reader announces every change */
    const Loader *loader = situation->loader;
    int percent = loader != NULL
                      ? (int)(100.0 * loader->model.frame / loader->game.replay.outcome.frames)
                      : 100;
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING, "Loading a long game");
    panel_add(&form->panel, ITEM_TITLE, "%d%%", percent / STEP * STEP);
    form_add_button(form, "Cancel", command_to_give_up(situation));
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return input.kind == INPUT_BACK ? command_to_give_up(situation)
                                    : form_command(screen, form, input);
}

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    return (Command){COMMAND_LOAD_ON, .elapsed = elapsed};
}

const ScreenType LOADING_SCREEN = {"loading",    INPUT_NAVIGATES,    MOVES_GAME,
                                   .fill = fill, .command = command, .tick = tick};
