/* The menu. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    HostTraits traits = host_traits(situation->host);
    const SnakeModel *model = &situation->game->model;
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING, "Menu");
    if (situation->game->type->is_special) {
        panel_add(&form->panel, ITEM_TEXT, "%s", situation->game->name.text);
    }
    form_add_main_button(form, "Back to the game", (Command){COMMAND_BACK});
    if (situation->game->steered_by == BY_PERSON && model->frame > 0 &&
        snake_model_can_retire(model)) {
        form_add_button(form, "End this game", (Command){COMMAND_RETIRE});
    }
    form_add_button(form, "New game", (Command){COMMAND_PLAY});
    form_add_beside(form, "Unfinished games", command_to_open(&UNFINISHED_SCREEN));
    form_add_button(form, "Today's garden",
                    (Command){COMMAND_PLAY, .setup = {GAME_DAY, .is_today = true}});
    form_add_beside(form, "More games", command_to_open(&MORE_GAMES_SCREEN));
    form_add_button(form, "Options", command_to_open(&OPTIONS_SCREEN));
    form_add_beside(form, "Help", command_to_open(&HELP_SCREEN));
    form_add_button(form, "Best scores", command_to_open(&SCORES_SCREEN));
    form_add_button(form, "Save my records", (Command){COMMAND_SAVE_BACKUP});
    if (traits.trades_replays) {
        form_add_beside(form, "Open a file", (Command){COMMAND_OPEN_FILE});
    }
    if (traits.can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

const ScreenType MENU_SCREEN = {"menu", INPUT_NAVIGATES, .fill = fill};
