/* The size of the maze that is being drawn. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static void add_side(Form *form, const char *label, int32_t cells, EditAction action) {
    PanelItem *chooser = form_add(form, ITEM_CHOOSER, label, command_to_edit(action));
    snprintf(chooser->value, sizeof chooser->value, "%d", cells);
    chooser->can_lower = cells > MIN_SIDE;
    chooser->can_raise = cells < MAX_SIDE;
    chooser->repeats = true;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Maze *maze = &situation->editor->drawing.draft.maze;
    form->panel.kind = PANEL_DIALOG;
    form->panel.preview = *maze;
    panel_add(&form->panel, ITEM_HEADING, "Size");
    add_side(form, N_("Width"), maze->width, EDIT_WIDEN);
    add_side(form, N_("Height"), maze->height, EDIT_DEEPEN);
    panel_add(&form->panel, ITEM_HELP, "The right and bottom edges move.");
    form_add_button(form, "Done", (Command){COMMAND_BACK});
}

const ScreenType MAZE_SIZE_SCREEN = {"maze size", INPUT_NAVIGATES, .fill = fill};
