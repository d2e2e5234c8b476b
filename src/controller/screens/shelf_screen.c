/* Mazes: browses the player's own mazes, and the others that a drawing can start from. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/sharing.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    return command_to_edit(SHELF_LOAD);
}

static void add_selection(const Editor *editor, Form *form) {
    const Shelf *shelf = &editor->shelf;
    const Draft *selected = shelf_selected(shelf);
    const char *whose = selected->file[0] != '\0' ? N_("One of yours.") : N_("One to start from.");
    PanelItem *chooser = form_add(form, ITEM_CHOOSER, "Maze", command_to_edit(SHELF_STEP));
    tr_print(form->panel.language, chooser->value, sizeof chooser->value, "%zu of %zu",
             shelf->selected + 1, shelf->count);
    chooser->can_lower = chooser->can_raise = true;
    panel_add(&form->panel, ITEM_TITLE, "%s",
              options_show_maze_name(selected->name, form->panel.language).text);
    panel_add(&form->panel, ITEM_HELP, "%s",
              tr(form->panel.language, editor->news != NULL ? editor->news : whose));
    form->panel.preview = selected->maze;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Shelf *shelf = &situation->editor->shelf;
    bool is_own = shelf_selected(shelf)->file[0] != '\0';
    form->panel.kind = PANEL_DIALOG;
    panel_add(&form->panel, ITEM_HEADING, "Mazes");
    add_selection(situation->editor, form);
    form_add_button(form, is_own ? N_("Edit") : N_("Edit a copy"), command_to_edit(SHELF_EDIT));
    form_add_beside(form, sharing_maze_label(situation->copy_state), command_to_edit(SHELF_SHARE));
    if (is_own) {
        form_add_button(form, "Play", command_to_edit(SHELF_PLAY));
        form_add_beside(form, "Rename", command_to_open(&MAZE_RENAME_SCREEN));
        form_add_beside(form, "Delete", command_to_edit(SHELF_DELETE));
    }
    if (shelf->deleted_count > 0) {
        form_add_button(form, "Undo the deletion", command_to_edit(SHELF_RESTORE));
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(form, "New maze", command_to_edit(SHELF_NEW));
}

/* Deleting or restoring a maze changes the buttons, so it resets the focus. */
static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Command chosen = form_command(screen, form, input);
    if (chosen.kind == COMMAND_EDIT &&
        (chosen.edit.action == SHELF_DELETE || chosen.edit.action == SHELF_RESTORE)) {
        screen->focus = NO_ITEM;
    }
    return chosen;
}

const ScreenType SHELF_SCREEN = {"mazes", INPUT_NAVIGATES, .begin = begin, .fill = fill,
                                 .command = command};
