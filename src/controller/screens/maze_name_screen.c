/* The dialog for typing a maze's name. It names the current drawing, or renames the maze that is
 * selected on the shelf. */
#include "base/unicode.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    EditAction action; /* what Done does with the name */
    char text[MAZE_NAME_SIZE];
    char name[MAZE_NAME_SIZE]; /* the text without the blanks at its ends */
    bool is_selected;          /* if so, typing replaces the whole text */
    bool is_full;
} Field;

static void type(Field *field, Span text, bool replaces) {
    if (replaces) {
        field->text[0] = '\0';
    }
    field->is_full = !unicode_append(field->text, sizeof field->text, text);
    field->is_selected = false;
    field->name[0] = '\0';
    unicode_append(field->name, sizeof field->name, span_trim(span_of(field->text)));
}

static Command begin_with(Screen *screen, const Situation *situation, const char *name,
                          EditAction action) {
    Field *field = screen->state;
    type(field, span_of(options_show_maze_name(name, situation->language).text), true);
    field->action = action;
    field->is_selected = true;
    return (Command){COMMAND_NONE};
}

static Command begin_naming(Screen *screen, const Situation *situation) {
    return begin_with(screen, situation, situation->editor->drawing.draft.name, EDIT_NAME);
}

static Command begin_renaming(Screen *screen, const Situation *situation) {
    return begin_with(screen, situation, shelf_selected(&situation->editor->shelf)->name,
                      SHELF_RENAME);
}

/* If the field is empty, Done leaves the old name unchanged. */
static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Field *field = screen->state;
    Command done = {field->name[0] != '\0' ? COMMAND_EDIT : COMMAND_BACK,
                    .edit = {field->action, .name = field->name}};
    form->panel.kind = PANEL_DIALOG;
    panel_add(&form->panel, ITEM_HEADING, "Name your maze");
    PanelItem *item = form_add(form, ITEM_FIELD, "Name", done);
    snprintf(item->value, sizeof item->value, "%s", field->text);
    item->is_highlighted = field->is_selected;
    panel_add(&form->panel, ITEM_TEXT, "%s",
              tr(situation->language, field->is_full ? N_("That is as long as a name can be.")
                                                     : N_("Type it in any language.")));
    form_add_button(form, "Cancel", (Command){COMMAND_BACK});
    form_add_beside(form, "Done", done);
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Field *field = screen->state;
    if (input.kind == INPUT_TEXT || input.kind == INPUT_WHOLE_TEXT) {
        type(field, input.text, field->is_selected || input.kind == INPUT_WHOLE_TEXT);
    } else if (input.kind == INPUT_ERASE) {
        unicode_remove_last(field->text);
        type(field, span_of(""), field->is_selected);
    } else if (input.kind == INPUT_PRESS && form->panel.items[input.item].kind == ITEM_FIELD) {
        field->is_selected = false;
    } else {
        return form_command(screen, form, input);
    }
    return (Command){COMMAND_NONE};
}

const ScreenType MAZE_NAME_SCREEN = {
    "maze name",           INPUT_TYPES,  .state_size = sizeof(Field),
    .begin = begin_naming, .fill = fill, .command = command};
const ScreenType MAZE_RENAME_SCREEN = {
    "maze rename",           INPUT_TYPES,  .state_size = sizeof(Field),
    .begin = begin_renaming, .fill = fill, .command = command};
