#include "controller/editor/shelf.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/maze/file.h"
#include "formats/maze/writer.h"
#include "options/mazes.h"
#include "options/option_steps.h"
#include "storage/maze_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add(Shelf *shelf, const Maze *maze, const char *name, const char *file) {
    shelf->mazes =
        memory_reserve(shelf->mazes, sizeof *shelf->mazes, shelf->count + 1, &shelf->capacity);
    Draft *added = &shelf->mazes[shelf->count++];
    added->maze = *maze;
    tr_print(NULL, added->name, sizeof added->name, "%s", name);
    snprintf(added->file, sizeof added->file, "%s", file);
}

/* Skips a file that cannot be read. The Options screen reports those. */
static void add_file(Shelf *shelf, const Store *store, const char *file) {
    Text contents = {0};
    Options options;
    Problem ignored;
    snprintf(options.maze_path, sizeof options.maze_path, "%s", file);
    if (maze_folder_read(store, file, &contents) &&
        maze_file_parse_into(text_span(&contents), &options, &ignored)) {
        add(shelf, &options.file_maze, options.maze_name, file);
    }
    text_free(&contents);
}

static void add_starting_points(Shelf *shelf, const Language *language) {
    if (mazes_identify(&shelf->board) == MAZE_FROM_FILE) {
        /* Translators: the name of a maze, in at most 32 bytes of UTF-8. */
        add(shelf, &shelf->board, tr(language, "This game's board"), "");
    }
    for (int32_t value = 1; value <= BUILT_IN_MAZES; value++) {
        Maze maze = mazes_get(value);
        add(shelf, &maze, tr(language, MAZE_CHOICES[value].label), "");
    }
}

void shelf_load(Shelf *shelf, const Store *store, const char *file) {
    Listing listing = maze_folder_list(store);
    shelf->count = 0;
    for (int32_t i = 0; i < listing.count; i++) {
        shelf->selected = strcmp(listing.names[i], file) == 0 ? shelf->count : shelf->selected;
        add_file(shelf, store, listing.names[i]);
    }
    add_starting_points(shelf, store->language);
    shelf->selected = shelf->selected < shelf->count ? shelf->selected : 0;
    listing_free(&listing);
}

const Draft *shelf_selected(const Shelf *shelf) {
    return &shelf->mazes[shelf->selected];
}

void shelf_step(Shelf *shelf, int32_t step) {
    if (abs(step) == STEP_TO_END) {
        shelf->selected = step < 0 ? 0 : shelf->count - 1;
    } else {
        shelf->selected = (shelf->selected + (step < 0 ? shelf->count - 1 : 1)) % shelf->count;
    }
}

bool shelf_knows(const Shelf *shelf, const Maze *maze) {
    bool is_known = false;
    for (size_t i = 0; i < shelf->count; i++) {
        is_known |= maze_equals(&shelf->mazes[i].maze, maze);
    }
    for (size_t i = 0; i < shelf->deleted_count; i++) {
        is_known |= maze_equals(&shelf->deleted[i].draft.maze, maze);
    }
    return is_known;
}

static bool is_name_taken(const Shelf *shelf, const Draft *draft, bool may_share_with_twin) {
    for (const Draft *other = shelf->mazes; other < shelf->mazes + shelf->count; other++) {
        bool is_itself = draft->file[0] != '\0' && strcmp(other->file, draft->file) == 0;
        bool is_twin = may_share_with_twin && maze_equals(&other->maze, &draft->maze);
        if (!is_itself && !is_twin && strcmp(other->name, draft->name) == 0) {
            return true;
        }
    }
    return false;
}

static void number_name(const Shelf *shelf, Draft *draft, bool may_share_with_twin) {
    enum { ROOM_FOR_NUMBER = 6 };
    char stem[MAZE_NAME_SIZE - ROOM_FOR_NUMBER] = "";
    unicode_append(stem, sizeof stem, span_of(draft->name));
    for (uint16_t number = 2; is_name_taken(shelf, draft, may_share_with_twin); number++) {
        snprintf(draft->name, sizeof draft->name, "%s %u", stem, number);
    }
}

Draft shelf_name_newcomer(Shelf *shelf, const Store *store, const Maze *maze, const char *name) {
    Draft newcomer = {*maze};
    unicode_append(newcomer.name, sizeof newcomer.name, span_of(name));
    shelf_load(shelf, store, "");
    number_name(shelf, &newcomer, true);
    for (size_t i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->mazes[i].name, newcomer.name) == 0) {
            return shelf->mazes[i];
        }
    }
    return newcomer;
}

/* Writes `contents` under the draft's name, which may have to change. */
static void put(Shelf *shelf, Store *store, Draft draft, Span contents) {
    Text text = {0};
    shelf_load(shelf, store, draft.file);
    number_name(shelf, &draft, false);
    if (draft.file[0] == '\0') {
        maze_folder_choose_file(store, &draft);
    }
    maze_writer_rename(contents, draft.name, &text);
    maze_folder_put(store, draft.file, text_span(&text));
    shelf_load(shelf, store, draft.file);
    text_free(&text);
}

void shelf_save(Shelf *shelf, Store *store, Draft draft) {
    Text contents = {0};
    maze_writer_write(&draft.maze, draft.name, &contents);
    put(shelf, store, draft, text_span(&contents));
    text_free(&contents);
}

void shelf_rename(Shelf *shelf, Store *store, const char *name) {
    Draft draft = *shelf_selected(shelf);
    Text contents = {0};
    snprintf(draft.name, sizeof draft.name, "%s", name);
    if (maze_folder_read(store, draft.file, &contents)) {
        put(shelf, store, draft, text_span(&contents));
    }
    text_free(&contents);
}

void shelf_delete(Shelf *shelf, Store *store) {
    const Draft *doomed = shelf_selected(shelf);
    DeletedMaze deleted = {*doomed};
    if (maze_folder_read(store, doomed->file, &deleted.contents)) {
        shelf->deleted = memory_reserve(shelf->deleted, sizeof deleted, shelf->deleted_count + 1,
                                        &shelf->deleted_capacity);
        shelf->deleted[shelf->deleted_count++] = deleted;
        maze_folder_put(store, doomed->file, span_of(""));
    } else {
        text_free(&deleted.contents);
    }
    shelf_load(shelf, store, "");
}

void shelf_restore(Shelf *shelf, Store *store) {
    DeletedMaze *deleted = &shelf->deleted[--shelf->deleted_count];
    maze_folder_choose_file(store, &deleted->draft);
    put(shelf, store, deleted->draft, text_span(&deleted->contents));
    text_free(&deleted->contents);
}

void shelf_free(Shelf *shelf) {
    for (size_t i = 0; i < shelf->deleted_count; i++) {
        text_free(&shelf->deleted[i].contents);
    }
    free(shelf->deleted);
    free(shelf->mazes);
}
