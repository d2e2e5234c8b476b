#include "controller/editor_commands.h"

#include "controller/change_game.h"
#include "controller/screens/all_screens.h"
#include "controller/sharing.h"

static void show_editor(Snake *snake) {
    snake_pause(snake);
    change_game_open_once(snake, &EDITOR_SCREEN);
    editor_begin(&snake->editor, &snake->store, &snake->preferences.in_force);
    snake->editor.shelf.board = snake->own.model.rules.maze;
}

static void share_draft(Snake *snake, const Draft *draft) {
    snake->copy_state =
        sharing_copy_maze(&snake->store, &snake->preferences.in_force, &draft->maze, draft->name);
}

/* Does the part of an edit that the Editor cannot: changing screens and games, and sharing. */
static void follow_edit(Snake *snake, Edit edit) {
    Editor *editor = &snake->editor;
    switch (edit.action) {
    case EDIT_OPEN:
    case SHELF_NEW:
    case SHELF_EDIT:
        show_editor(snake);
        break;
    case EDIT_PRESS:
    case EDIT_LIFT:
    case EDIT_POINT:
        snake->announcer.report = editor_describe(editor, edit.cell, snake->store.language);
        break;
    case EDIT_TRY:
        change_game_to_trial(snake, &editor->drawing.draft.maze);
        break;
    case EDIT_SHARE:
        share_draft(snake, &editor->drawing.draft);
        break;
    case SHELF_SHARE:
        share_draft(snake, shelf_selected(&editor->shelf));
        break;
    case SHELF_PLAY:
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}});
        break;
    case EDIT_NAME:
    case SHELF_RENAME:
        stack_pop(&snake->screens);
        break;
    case EDIT_SAVE:
    case SHELF_DELETE:
        change_game_follow_options(snake);
        pointer_leave_screen(&snake->pointer, false); /* so that a double click acts only once */
        break;
    default:
        break;
    }
}

void editor_commands_carry_out(Snake *snake, Command command) {
    if (command.kind == COMMAND_EDIT) {
        snake->copy_state = COPY_UNTRIED;
        editor_carry_out(&snake->editor, &snake->store, &snake->preferences, command.edit,
                         command.step);
        follow_edit(snake, command.edit);
    } else if (command.kind == COMMAND_EDIT_MAZE) {
        show_editor(snake);
        editor_open_copy(&snake->editor, &snake->store, command.original.maze,
                         command.original.name);
    }
}
