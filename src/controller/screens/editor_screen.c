/* The maze editor: the drawing, a status line and the tools. A mouse or finger draws by dragging.
 * The keyboard and gamepads move a cursor, and put its pen down or lift it. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/sharing.h"

#include <stdio.h>

/* The screen's own actions. */
enum { CHOOSE_TOOL, ZOOM };

/* The screen adds one tool to those of the drawing. It pans the view. */
enum { TOOL_MOVE = TOOL_START + 1, TOOL_COUNT };

enum { FEWEST_CELLS_IN_VIEW = 6 };

typedef struct {
    int32_t tool;
    int32_t zoom;
    Cell camera;
    Cell cursor; /* follows the pointer as well as the keys */
    bool is_pen_down;
    bool uses_pointer;
} Desk;

static const struct {
    const char *label;
    const char *for_pointer;
    const char *for_keys;
    /* Translators: the editor's tools and buttons stand four to a row, so keep each name very
     * short. */
} TOOLS[TOOL_COUNT] = {
    [TOOL_WALL] = {N_("Wall"), N_("Drag to draw walls."),
                   N_("Drag to draw walls, or press Enter and move.")},
    [TOOL_ERASER] = {N_("Erase"), N_("Drag to rub out walls."),
                     N_("Drag to rub out walls, or press Enter and move.")},
    [TOOL_START] = {C_("tool that places the start", "Start"),
                    N_("Tap where the snake's tail starts. Tap it again to turn it."),
                    N_("Press Enter where the snake's tail starts, and again to turn it.")},
    [TOOL_MOVE] = {C_("tool that moves the view", "Move"), N_("Zoom in, then drag to look around."),
                   N_("Zoom in, then move to look around.")}};

static const Maze *maze_of(const Situation *situation) {
    return &situation->editor->drawing.draft.maze;
}

static bool can_zoom_to(const Maze *maze, int32_t zoom) {
    int32_t side = maze->width > maze->height ? maze->width : maze->height;
    return zoom >= 1 && zoom * FEWEST_CELLS_IN_VIEW <= side;
}

/* Keeps the cursor, the camera and the zoom valid, since the maze may have been resized. */
static Desk fit_desk(Desk desk, const Maze *maze) {
    desk.cursor = maze_nearest_cell(maze, desk.cursor);
    desk.camera = maze_nearest_cell(maze, desk.camera);
    desk.zoom = can_zoom_to(maze, desk.zoom) ? desk.zoom : 1;
    return desk;
}

static Command begin(Screen *screen, const Situation *situation) {
    Cell middle = {maze_of(situation)->width / 2, maze_of(situation)->height / 2};
    *(Desk *)screen->state = (Desk){TOOL_WALL, 1, middle, middle,
                                    .uses_pointer = host_traits(situation->host).has_touch_screen};
    screen->focus = DRAWING_ITEM;
    return (Command){COMMAND_NONE};
}

/* ---- The panel ---- */

static void add_status(const Desk *desk, const Editor *editor, Panel *panel) {
    StartVerdict verdict = drawing_judge_start(&editor->drawing);
    int32_t sealed = drawing_count_sealed_off(&editor->drawing);
    PanelItem *status = panel_add(panel, ITEM_HELP, "%s", "");
    const Language *language = panel->language;
    char *text = status->text;
    size_t size = sizeof status->text;
    status->is_highlighted = verdict != START_IS_VALID;
    if (verdict == START_IS_IN_WALL) {
        tr_print(language, text, size, "The snake starts in a wall. Erase it, or move the start.");
    } else if (verdict == START_IS_CRAMPED) {
        tr_print(language, text, size,
                 "The snake needs %d free cells in a line. Erase, or move the start.", START_RUN);
    } else if (editor->news != NULL) {
        tr_print(NULL, text, size, "%s", tr(language, editor->news));
    } else if (sealed > 0) {
        tr_print(NULL, text, size,
                 tr_plural(language, "The snake cannot reach the %d shaded cell.",
                           "The snake cannot reach the %d shaded cells.", sealed),
                 sealed);
    } else if (desk->is_pen_down) {
        tr_print(language, text, size, "The pen is down. Press Enter to lift it.");
    } else {
        tr_print(language, text, size, "%s",
                 tr(language, desk->uses_pointer ? TOOLS[desk->tool].for_pointer
                                                 : TOOLS[desk->tool].for_keys));
    }
}

/* Appends a button that is greyed out, not hidden, while it cannot be used. */
static PanelItem *add_if(Form *form, bool is_usable, const char *label, Command command) {
    PanelItem *button = form_add_beside(form, label, is_usable ? command : (Command){COMMAND_NONE});
    button->card.is_locked = !is_usable;
    return button;
}

static void add_zoom(Form *form, const Maze *maze, int32_t zoom, const char *label,
                     const char *spoken) {
    PanelItem *button = add_if(form, can_zoom_to(maze, zoom), label,
                               (Command){COMMAND_LOCAL, .number = zoom, .action = ZOOM});
    tr_print(NULL, button->spoken, sizeof button->spoken, "%s", tr(form->panel.language, spoken));
}

static void add_tools(const Desk *desk, const Drawing *drawing, Form *form) {
    for (int32_t tool = 0; tool < TOOL_COUNT; tool++) {
        Command choose = {COMMAND_LOCAL, .number = tool, .action = CHOOSE_TOOL};
        PanelItem *tab = form_add(form, ITEM_TAB, TOOLS[tool].label, choose);
        tab->is_beside = tool > 0;
        tab->is_highlighted = tool == desk->tool;
    }
    /* Translators: a button that makes the drawing symmetric. */
    form_add_button(form, "Mirror", command_to_edit(EDIT_MIRROR));
    add_if(form, drawing->step_count > 0, N_("Undo"), command_to_edit(EDIT_UNDO));
    add_zoom(form, &drawing->draft.maze, desk->zoom / 2, N_("Zoom –"), N_("Zoom out"));
    add_zoom(form, &drawing->draft.maze, desk->zoom * 2, N_("Zoom +"), N_("Zoom in"));
}

static void add_buttons(const Situation *situation, Form *form) {
    bool is_valid = drawing_judge_start(&situation->editor->drawing) == START_IS_VALID;
    form_add_button(form, "Name", command_to_open(&MAZE_NAME_SCREEN));
    form_add_beside(form, "Size", command_to_open(&MAZE_SIZE_SCREEN));
    form_add_beside(form, "Mazes", command_to_open(&SHELF_SCREEN));
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    add_if(form, is_valid, sharing_maze_label(situation->copy_state), command_to_edit(EDIT_SHARE));
    add_if(form, is_valid, N_("Save"), command_to_edit(EDIT_SAVE));
    add_if(form, is_valid, N_("Try"), command_to_edit(EDIT_TRY));
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Drawing *drawing = &situation->editor->drawing;
    Desk desk = fit_desk(*(const Desk *)screen->state, &drawing->draft.maze);
    Panel *panel = &form->panel;
    panel->kind = PANEL_EDITOR;
    panel->drawing = (DrawingScene){
        drawing,     drawing->revision, desk.zoom,
        desk.camera, desk.cursor,       screen->focus == DRAWING_ITEM && !desk.uses_pointer};
    panel_add(panel, ITEM_DRAWING,
              "The maze, %d by %d. The arrows move, and Enter puts the pen down or lifts it",
              drawing->draft.maze.width, drawing->draft.maze.height);
    panel_add(panel, ITEM_TITLE, "%s",
              options_show_maze_name(drawing->draft.name, panel->language).text);
    add_status(&desk, situation->editor, panel);
    add_tools(&desk, drawing, form);
    add_buttons(situation, form);
}

/* ---- Input ---- */

static Command edit_at(EditAction action, const Desk *desk) {
    return (Command){COMMAND_EDIT, .edit = {action, desk->cursor, (Tool)desk->tool}};
}

/* Pans the view so that the cell that was grabbed stays under the pointer. */
static void move_view(Desk *desk, Input input) {
    if (input.kind == INPUT_PEN_DOWN) {
        desk->cursor = input.cell;
    }
    desk->camera.x += desk->cursor.x - input.cell.x;
    desk->camera.y += desk->cursor.y - input.cell.y;
}

static Command follow_pointer(Desk *desk, Input input) {
    desk->uses_pointer = true;
    desk->is_pen_down = false;
    if (desk->tool == TOOL_MOVE) {
        move_view(desk, input);
        return (Command){COMMAND_NONE};
    }
    desk->cursor = input.cell;
    if (input.kind == INPUT_PEN_DOWN) {
        return edit_at(EDIT_PRESS, desk);
    }
    return edit_at(input.kind == INPUT_PEN_MOVE ? EDIT_DRAG : EDIT_LIFT, desk);
}

/* Puts the pen down or lifts it. It stays down only with the wall and eraser tools. */
static Command press_pen(Desk *desk) {
    bool draws = !desk->is_pen_down && desk->tool != TOOL_MOVE;
    desk->uses_pointer = false;
    desk->is_pen_down = draws && desk->tool != TOOL_START;
    return edit_at(draws ? EDIT_PRESS : EDIT_POINT, desk);
}

/* A gamepad has no Tab key, so a new press against the edge of the board moves the focus to the
 * tools. */
static Command move_cursor(Screen *screen, const Maze *maze, const Form *form, Input input) {
    Desk *desk = screen->state;
    Cell next = cell_step(desk->cursor, input.direction);
    desk->uses_pointer = false;
    if (maze_contains(maze, next)) {
        desk->cursor = desk->camera = next;
        return edit_at(desk->is_pen_down ? EDIT_LIFT : EDIT_POINT, desk);
    }
    if (!input.is_repeat && !desk->is_pen_down) {
        screen->focus = panel_neighbour(&form->panel, DIRECTION_DOWN);
    }
    return (Command){COMMAND_NONE};
}

static Command use_tools(Screen *screen, const Form *form, Input input) {
    Desk *desk = screen->state;
    Command command = form_command(screen, form, input);
    desk->is_pen_down &= screen->focus == DRAWING_ITEM;
    if (command.kind == COMMAND_LOCAL && command.action == CHOOSE_TOOL) {
        desk->tool = command.number;
    } else if (command.kind == COMMAND_LOCAL) {
        desk->zoom = command.number;
        desk->camera = desk->cursor;
    }
    return command;
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Desk *desk = screen->state;
    bool is_on_drawing = screen->focus == DRAWING_ITEM;
    if (input.kind == INPUT_PEN_DOWN || input.kind == INPUT_PEN_MOVE ||
        input.kind == INPUT_PEN_UP) {
        screen->focus = DRAWING_ITEM;
        Command edit = follow_pointer(desk, input);
        desk->camera = maze_nearest_cell(maze_of(situation), desk->camera);
        return edit;
    }
    *desk = fit_desk(*desk, maze_of(situation));
    bool presses = input.kind == INPUT_CONFIRM || input.kind == INPUT_SPACE;
    if (is_on_drawing && (presses || (input.kind == INPUT_BACK && desk->is_pen_down))) {
        return press_pen(desk);
    }
    if (is_on_drawing && input.kind == INPUT_DIRECTION) {
        return move_cursor(screen, maze_of(situation), form, input);
    }
    return use_tools(screen, form,
                     input.kind == INPUT_MORE_GAMES ? (Input){INPUT_TAB, .step = 1} : input);
}

const ScreenType EDITOR_SCREEN = {"editor",       INPUT_NAVIGATES, .state_size = sizeof(Desk),
                                  .begin = begin, .fill = fill,    .command = command};

/* ---- Coming back from a trial ---- */

static Command close_trial(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_CLOSE_REPLAY};
}

const ScreenType TRIAL_OVER_SCREEN = {"trial over", INPUT_NAVIGATES, .begin = close_trial};
