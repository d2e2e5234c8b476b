/* The main menu. Keep it to seven buttons, and put anything else in a submenu. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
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
    } else {
        form_add_button(form, "New game", (Command){COMMAND_PLAY});
    }
    form_add_beside(form, "More games", command_to_open(&MORE_GAMES_SCREEN));
    form_add_button(form, "Scores and saves", command_to_open(&RECORDS_SCREEN));
    if (!host_traits(situation->host).can_quit) {
        form_add_beside(form, "Paste a link", (Command){COMMAND_PASTE}); /* in place of Quit */
    }
    form_add_button(form, "Options", command_to_open(&OPTIONS_SCREEN));
    form_add_beside(form, "Help", command_to_open(&HELP_SCREEN));
    if (host_traits(situation->host).can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

const ScreenType MENU_SCREEN = {"menu", INPUT_NAVIGATES, .fill = fill};
