/* Previews a maze from a friend's link or challenge. The player's game stays paused beneath it. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const ReceivedMaze *received = situation->received;
    const Maze *maze = &received->maze;
    Panel *panel = &form->panel;
    panel->kind = PANEL_MENU;
    panel->preview = *maze;
    panel_add(panel, ITEM_HEADING, "A maze for you");
    panel_add(panel, ITEM_CHEER, "%s",
              options_show_maze_name(received->name, panel->language).text);
    panel_add(panel, ITEM_MAZE, "The maze, %d cells by %d", maze->width, maze->height);
    form_add_main_button(form, "Play it", (Command){COMMAND_PLAY_RECEIVED});
    form_add_beside(form, "Keep it", (Command){COMMAND_KEEP_RECEIVED});
    form_add_button(form, "Edit a copy",
                    (Command){COMMAND_EDIT_MAZE, .original = {maze, received->name}});
    form_add_beside(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType RECEIVED_MAZE_SCREEN = {"received maze", INPUT_NAVIGATES, .fill = fill};
