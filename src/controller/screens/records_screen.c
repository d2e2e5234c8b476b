/* Scores and saves: the menu for the player's records, and for exporting and importing them. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING, "Scores and saves");
    form_add_main_button(form, "Best scores", command_to_open(&SCORES_SCREEN));
    form_add_button(form, "Calendar of medals", command_to_open(&CALENDAR_SCREEN));
    form_add_button(form, "Unfinished games", command_to_open(&UNFINISHED_SCREEN));
    form_add_button(form, "Save my records", (Command){COMMAND_SAVE_BACKUP});
    if (host_traits(situation->host).trades_replays) {
        form_add_beside(form, "Open a file", (Command){COMMAND_OPEN_FILE});
    }
    if (host_traits(situation->host).can_quit) {
        form_add_beside(form, "Paste a link", (Command){COMMAND_PASTE}); /* no room in the menu */
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType RECORDS_SCREEN = {"records", INPUT_NAVIGATES, .fill = fill};
