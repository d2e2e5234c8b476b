#include "controller/editor/editor.h"

#include "base/unicode.h"
#include "options/keys.h"
#include "options/mazes.h"
#include "storage/draft_file.h"
#include "storage/maze_folder.h"
#include "storage/maze_names.h"

#include <stdio.h>
#include <string.h>

/* ---- The draft ---- */

static void save_draft(Editor *editor, Store *store) {
    if (editor->saved_revision != editor->drawing.revision) {
        editor->saved_revision = editor->drawing.revision;
        draft_file_save(store, &editor->drawing.draft);
    }
}

/* Saves the drawing on the shelf before it is replaced, because the undo history does not survive a
 * reload. It goes in a new file, because the player did not ask to overwrite the old one. */
static void shelve_drawing(Editor *editor, Store *store) {
    Draft draft = editor->drawing.draft;
    draft.file[0] = '\0';
    shelf_load(&editor->shelf, store, "");
    if (drawing_judge_start(&editor->drawing) == START_IS_VALID &&
        mazes_identify(&draft.maze) == MAZE_FROM_FILE &&
        !shelf_knows(&editor->shelf, &draft.maze)) {
        shelf_save(&editor->shelf, store, draft);
    }
}

/* `draft` is passed by value, because it may come from the shelf, which is reloaded here. */
static void open_draft(Editor *editor, Store *store, Draft draft) {
    shelve_drawing(editor, store);
    drawing_open(&editor->drawing, &draft);
    editor->news = N_("Draw on it. Undo brings back your last drawing.");
}

void editor_open_copy(Editor *editor, Store *store, const Maze *maze, const char *name) {
    Draft copy = {*maze};
    unicode_append(copy.name, sizeof copy.name,
                   span_of(name[0] != '\0' ? name : DEFAULT_MAZE_NAME));
    open_draft(editor, store, copy);
    save_draft(editor, store);
}

static void open_empty(Editor *editor, const Options *options) {
    Options usual = options_default();
    usual.stands_upright = options->stands_upright;
    drawing_open(&editor->drawing, &(Draft){options_maze(&usual), DEFAULT_MAZE_NAME});
}

void editor_begin(Editor *editor, Store *store, const Options *options) {
    Drawing *drawing = &editor->drawing;
    bool is_first_time = drawing->revision == 0;
    Draft stored;
    if (is_first_time && draft_file_load(store, &stored)) {
        drawing_open(drawing, &stored);
    } else if (is_first_time) {
        open_empty(editor, options);
    }
    drawing_set_edges(drawing, (Walls)options->values[OPTION_WALLS]);
    editor->saved_revision = drawing->revision;
}

/* ---- Drawing ---- */

static void turn_mirror(Editor *editor) {
    static const char *const NEWS[MIRROR_COUNT] = {
        [MIRROR_OFF] = N_("The mirror is off."),
        [MIRROR_ACROSS] = N_("What you draw is mirrored left and right."),
        [MIRROR_DOWN] = N_("What you draw is mirrored up and down."),
        [MIRROR_BOTH] = N_("What you draw is mirrored both ways.")};
    drawing_set_mirror(&editor->drawing, (Mirror)((editor->drawing.mirror + 1) % MIRROR_COUNT));
    editor->news = NEWS[editor->drawing.mirror];
}

static void draw(Editor *editor, Edit edit, int32_t step) {
    Drawing *drawing = &editor->drawing;
    const Maze *maze = &drawing->draft.maze;
    switch (edit.action) {
    case EDIT_PRESS:
        drawing_begin_stroke(drawing, edit.tool, edit.cell);
        break;
    case EDIT_DRAG:
    case EDIT_LIFT:
        drawing_continue_stroke(drawing, edit.cell);
        break;
    case EDIT_WIDEN:
        drawing_resize(drawing, maze->width + step, maze->height);
        break;
    case EDIT_DEEPEN:
        drawing_resize(drawing, maze->width, maze->height + step);
        break;
    case EDIT_MIRROR:
        turn_mirror(editor);
        break;
    case EDIT_UNDO:
        drawing_undo(drawing);
        break;
    case EDIT_NAME:
        /* A new name makes a new maze, so Save leaves the old one's file alone. */
        if (strcmp(edit.name, drawing->draft.name) != 0) {
            drawing_set_names(drawing, edit.name, "");
        }
        break;
    default:
        break;
    }
}

/* ---- The player's own mazes ---- */

/* Call after saving the selected maze. It updates the maze's name in the best scores. If this is
 * the chosen maze, the next game uses the new version. */
static void follow_saved_maze(const Editor *editor, Store *store, Preferences *preferences) {
    const Draft *saved = shelf_selected(&editor->shelf);
    maze_names_put(store, &saved->maze, saved->name);
    if (maze_folder_is_chosen(store, saved->file, &preferences->in_force)) {
        preferences_choose_maze(preferences, store, saved);
    }
}

static void save_drawing(Editor *editor, Store *store) {
    shelf_save(&editor->shelf, store, editor->drawing.draft);
    const Draft *saved = shelf_selected(&editor->shelf);
    drawing_set_names(&editor->drawing, saved->name, saved->file);
    editor->news = N_("Saved. You can play it from Mazes.");
}

static bool is_being_drawn(const Editor *editor, const Draft *maze) {
    return strcmp(maze->file, editor->drawing.draft.file) == 0;
}

static void rename_selected(Editor *editor, Store *store, const char *name) {
    shelf_rename(&editor->shelf, store, name);
    const Draft *renamed = shelf_selected(&editor->shelf);
    if (is_being_drawn(editor, renamed)) {
        drawing_set_names(&editor->drawing, renamed->name, renamed->file);
    }
}

static void delete_selected(Editor *editor, Store *store, Preferences *preferences) {
    const Draft *doomed = shelf_selected(&editor->shelf);
    if (is_being_drawn(editor, doomed)) {
        drawing_set_names(&editor->drawing, editor->drawing.draft.name, "");
    }
    if (maze_folder_is_chosen(store, doomed->file, &preferences->in_force)) {
        preferences_set(preferences, store, OPTION_MAZE, MAZE_NONE);
    }
    shelf_delete(&editor->shelf, store);
    editor->news = N_("Deleted. Its best scores stay.");
}

static void use_shelf(Editor *editor, Store *store, Preferences *preferences, Edit edit,
                      int32_t step) {
    Shelf *shelf = &editor->shelf;
    switch (edit.action) {
    case EDIT_SAVE:
        save_drawing(editor, store);
        follow_saved_maze(editor, store, preferences);
        break;
    case SHELF_LOAD:
        shelf_load(shelf, store, editor->drawing.draft.file);
        break;
    case SHELF_STEP:
        shelf_step(shelf, step);
        break;
    case SHELF_NEW:
        shelve_drawing(editor, store);
        open_empty(editor, &preferences->in_force);
        break;
    case SHELF_EDIT:
        open_draft(editor, store, *shelf_selected(shelf));
        break;
    case SHELF_PLAY:
        preferences_choose_maze(preferences, store, shelf_selected(shelf));
        break;
    case SHELF_RENAME:
        rename_selected(editor, store, edit.name);
        follow_saved_maze(editor, store, preferences);
        break;
    case SHELF_DELETE:
        delete_selected(editor, store, preferences);
        break;
    case SHELF_RESTORE:
        shelf_restore(shelf, store);
        break;
    default:
        break;
    }
}

void editor_carry_out(Editor *editor, Store *store, Preferences *preferences, Edit edit,
                      int32_t step) {
    editor->news = NULL;
    draw(editor, edit, step);
    use_shelf(editor, store, preferences, edit, step);
    /* A drag crosses many cells a second, so the draft is saved only when the stroke ends. */
    if (edit.action != EDIT_DRAG) {
        save_draft(editor, store);
    }
}

const char *editor_describe(Editor *editor, Cell cell, const Language *language) {
    /* Translators: for a screen reader. %s is "Wall", "Floor" or "Sealed floor". */
    static const char *const STARTS[] = {
        [DIRECTION_UP] = N_("%s, the start, heading up, column %d, row %d"),
        [DIRECTION_RIGHT] = N_("%s, the start, heading right, column %d, row %d"),
        [DIRECTION_DOWN] = N_("%s, the start, heading down, column %d, row %d"),
        [DIRECTION_LEFT] = N_("%s, the start, heading left, column %d, row %d")};
    const Maze *maze = &editor->drawing.draft.maze;
    cell = maze_nearest_cell(maze, cell);
    const char *floor =
        drawing_is_sealed_off(&editor->drawing, cell) ? N_("Sealed floor") : N_("Floor");
    bool is_start = cell_equals(cell, maze_start(maze));
    tr_print(language, editor->report, sizeof editor->report,
             is_start ? STARTS[maze_start_heading(maze)] : N_("%s, column %d, row %d"),
             tr(language, maze_is_wall(maze, cell) ? N_("Wall") : floor), cell.x + 1, cell.y + 1);
    return editor->report;
}
