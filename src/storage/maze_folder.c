#include "storage/maze_folder.h"

#include "base/unicode.h"
#include "formats/maze/file.h"
#include "options/mazes.h"
#include "options/option_steps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse(Span contents, void *options, Problem *problem) {
    return maze_file_parse_into(contents, options, problem);
}

StoredFile chosen_maze_file(Options *options) {
    return (StoredFile){{FILE_MAZE, options->maze_path}, MAZE_FILE_LIMIT, options, parse};
}

static void set_path(Host *host, const char *name, Options *options) {
    Text path = {0};
    host_name_file(host, (File){FILE_FOLDER_MAZE, name}, &path);
    snprintf(options->maze_path, MAZE_PATH_SIZE, "%s", text_string(&path));
    options->values[OPTION_MAZE] = MAZE_FROM_FILE;
    text_free(&path);
}

/* ---- Stepping ---- */

/* Positions in the list that maze_folder_step goes through. After the built-in mazes comes one from
 * outside the folder, and then the folder's. */
enum { ELSEWHERE = MAZE_FROM_FILE, FIRST_IN_FOLDER };

static int32_t place_of_file(Host *host, const Listing *listing, const Options *options) {
    Options listed;
    for (int32_t i = 0; i < listing->count; i++) {
        set_path(host, listing->names[i], &listed);
        if (strcmp(listed.maze_path, options->maze_path) == 0) {
            return FIRST_IN_FOLDER + i;
        }
    }
    return ELSEWHERE;
}

/* This looks only at the path, so it also works for a file that has been deleted. */
static bool is_from_folder(Host *host, const Options *options) {
    const char *name = options_stem_of(options->maze_path).start;
    Options listed;
    set_path(host, name, &listed);
    return listing_would_have(span_of(name)) && strcmp(listed.maze_path, options->maze_path) == 0;
}

static bool try_file(Host *host, const char *name, Options *options, Problem *problem) {
    Options trial = *options;
    set_path(host, name, &trial);
    if (stored_file_read(host, chosen_maze_file(&trial), problem) != READ_DONE) {
        return false;
    }
    *options = trial;
    return true;
}

void maze_folder_step(const Store *store, Options *options, const Options *first, int32_t step) {
    Host *host = store->host;
    Listing listing = listing_read(host, FILE_FOLDER_MAZE);
    int32_t count = FIRST_IN_FOLDER + listing.count;
    int32_t place = options->values[OPTION_MAZE];
    place = place == MAZE_FROM_FILE ? place_of_file(host, &listing, options) : place;
    if (abs(step) == STEP_TO_END) {
        /* The list goes round, so each end is one step beyond the other. */
        place = step < 0 ? count - 1 : 0;
        step = step < 0 ? 1 : -1;
    }
    for (bool is_chosen = false; !is_chosen;) {
        Problem problem;
        place = (place + step + count) % count;
        if (place < ELSEWHERE) {
            options->values[OPTION_MAZE] = place;
            is_chosen = true;
        } else if (place > ELSEWHERE) {
            is_chosen = try_file(host, listing.names[place - FIRST_IN_FOLDER], options, &problem);
            if (!is_chosen) {
                problem_report(store->sink, &problem);
            }
        } else if (first->file_maze.width > 0 && !is_from_folder(host, first)) {
            options_take_maze_file(options, first);
            is_chosen = true;
        }
    }
    listing_free(&listing);
}

/* ---- Adding ---- */

enum { NAME_SIZE = 80, LONGEST_ENDING = 8, MOST_NAMESAKES = 1000 };

/* Makes a safe file name from `given`, with the number added if it is above 1. The name is
 * printable, has no folder in it, and is one that a listing includes. */
static void write_name(const char *given, int32_t number, char name[NAME_SIZE]) {
    Span stem = options_stem_of(given);
    const char *ending = stem.start + stem.length;
    char suffix[16] = "";
    if (number > 1) {
        snprintf(suffix, sizeof suffix, "-%d", number);
    }
    snprintf(name, NAME_SIZE, "%s%s%s", span_quote(stem).text, suffix,
             strlen(ending) <= LONGEST_ENDING ? ending : "");
    unicode_make_printable(name);
    if (!listing_would_have(span_of(name))) {
        snprintf(name, NAME_SIZE, "maze%s.txt", suffix);
    }
}

bool maze_folder_write(Write *write, const char *given_name, Span text, Options *options) {
    Problem *problem = &write->result.failure;
    Maze maze;
    if (!maze_file_parse(text, &maze, NULL, problem)) {
        return false;
    }
    for (int32_t number = 1; number <= MOST_NAMESAKES; number++) {
        char name[NAME_SIZE];
        write_name(given_name, number, name);
        set_path(write->host, name, options);
        ReadResult result = stored_file_read(write->host, chosen_maze_file(options), problem);
        if (result == READ_MISSING) {
            return write_file(write, (File){FILE_FOLDER_MAZE, name}, text) &&
                   parse(text, options, problem);
        }
        if (result == READ_DONE && maze_equals(&options->file_maze, &maze)) {
            return true;
        }
    }
    return problem_set(problem, "its name is taken, or the folder cannot be read");
}

typedef struct {
    Write write;
    Options options; /* once the write has run, these choose the maze */
    bool may_replace;
} MazeWrite;

/* Whether two files hold different mazes with the same name, other than the default name. */
static bool is_new_version(Span old_file, Span new_file) {
    Maze old_maze;
    Maze new_maze;
    Text old_name = {0};
    Text new_name = {0};
    Problem ignored;
    bool is_new = maze_file_parse(old_file, &old_maze, &old_name, &ignored) &&
                  maze_file_parse(new_file, &new_maze, &new_name, &ignored) &&
                  new_name.length > 0 && strcmp(text_string(&old_name), new_name.bytes) == 0 &&
                  !options_is_default_maze_name(new_name.bytes) &&
                  !maze_equals(&old_maze, &new_maze);
    text_free(&old_name);
    text_free(&new_name);
    return is_new;
}

/* Replaces an earlier version of the maze, if there is one. Its file may have a number in its name,
 * so each number is tried. Returns false if a write fails. */
static bool replace_old_version(Write *write) {
    bool is_done = false;
    bool is_written = true;
    for (int32_t number = 1; !is_done && number <= MOST_NAMESAKES; number++) {
        char name[NAME_SIZE];
        char backup[NAME_SIZE + 1];
        File file = {FILE_FOLDER_MAZE, name};
        Text old = {0};
        Problem ignored;
        write_name(write->file.name, number, name);
        snprintf(backup, sizeof backup, "%s~", name);
        is_done = host_read(write->host, file, MAZE_FILE_LIMIT, &old, &ignored) == READ_MISSING;
        if (is_new_version(text_span(&old), text_span(&write->text))) {
            is_done = true;
            is_written = write_file(write, (File){FILE_FOLDER_MAZE, backup}, text_span(&old)) &&
                         write_file(write, file, text_span(&write->text));
        }
        text_free(&old);
    }
    return is_written;
}

static bool run(Write *write) {
    MazeWrite *own = (MazeWrite *)write;
    if (write->text.length > MAZE_FILE_LIMIT) {
        return stored_file_refuse_size(MAZE_FILE_LIMIT, &write->result.failure);
    }
    return (!own->may_replace || replace_old_version(write)) &&
           maze_folder_write(write, write->file.name, text_span(&write->text), &own->options);
}

static const WriteType MAZE_WRITE = {run, .size = sizeof(MazeWrite), .is_awaited = true};

/* It is stored as UTF-8, because a browser's storage holds only text. */
static void add(Store *store, const char *name, Span file, bool may_replace) {
    Write *write = write_new(&MAZE_WRITE, (File){FILE_FOLDER_MAZE, name});
    write->text = unicode_decode(file);
    ((MazeWrite *)write)->may_replace = may_replace;
    store_write(store, write);
}

void maze_folder_add(Store *store, const char *name, Span file) {
    add(store, name, file, false);
}

void maze_folder_open(Store *store, const char *name, Span file) {
    add(store, name, file, true);
}

bool maze_folder_take_added(Store *store, Options *options) {
    for (Write *write; (write = store_take_finished(store, &MAZE_WRITE)) != NULL;) {
        bool is_added = !write->result.has_failed;
        if (is_added) {
            options_take_maze_file(options, &((MazeWrite *)write)->options);
        } else {
            problem_locate(&write->result.failure, "Cannot open %s", write->file.name);
            problem_report(store->sink, &write->result.failure);
        }
        write_free(write);
        if (is_added) {
            return true;
        }
    }
    return false;
}

/* ---- Editing ---- */

static bool run_edit(Write *write) {
    if (write->text.length > 0) {
        return write_file(write, write->file, text_span(&write->text));
    }
    host_remove(write->host, write->file);
    return true;
}

static const WriteType EDIT_WRITE = {run_edit};

void maze_folder_put(Store *store, const char *file, Span contents) {
    Write *write = write_new(&EDIT_WRITE, (File){FILE_FOLDER_MAZE, file});
    text_add(&write->text, contents);
    store_write(store, write);
}

static void add_name(Text *names, const char *name) {
    text_add(names, (Span){name, strlen(name) + 1});
}

/* The newest queued write to a file decides whether it is there. */
Listing maze_folder_list(const Store *store) {
    Listing stored = listing_read(store->host, FILE_FOLDER_MAZE);
    Text names = {0};
    for (int32_t i = 0; i < stored.count; i++) {
        if (store_find(store, &EDIT_WRITE, stored.names[i]) == NULL) {
            add_name(&names, stored.names[i]);
        }
    }
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        if (write == store_find(store, &EDIT_WRITE, write->file.name) && write->text.length > 0) {
            add_name(&names, write->file.name);
        }
    }
    listing_free(&stored);
    return listing_of(names);
}

bool maze_folder_read(const Store *store, const char *file, Text *contents) {
    const Write *queued = store_find(store, &EDIT_WRITE, file);
    Problem ignored;
    if (queued == NULL) {
        return host_read(store->host, (File){FILE_FOLDER_MAZE, file}, MAZE_FILE_LIMIT, contents,
                         &ignored) == READ_DONE;
    }
    text_add(contents, text_span(&queued->text));
    return queued->text.length > 0;
}

/* Some disks ignore the case of letters. */
static bool is_listed(const Listing *listing, const char *file) {
    for (int32_t i = 0; i < listing->count; i++) {
        if (span_is(span_of(listing->names[i]), file)) {
            return true;
        }
    }
    return false;
}

void maze_folder_choose_file(const Store *store, Draft *draft) {
    Listing listing = maze_folder_list(store);
    char wanted[NAME_SIZE];
    snprintf(wanted, sizeof wanted, "%s.txt", draft->name);
    for (int32_t number = 1; draft->file[0] == '\0' || is_listed(&listing, draft->file); number++) {
        write_name(wanted, number, draft->file);
    }
    listing_free(&listing);
}

bool maze_folder_is_chosen(const Store *store, const char *file, const Options *options) {
    Options listed;
    set_path(store->host, file, &listed);
    return options->values[OPTION_MAZE] == MAZE_FROM_FILE &&
           strcmp(listed.maze_path, options->maze_path) == 0;
}

void maze_folder_choose(const Store *store, const Draft *saved, Options *options) {
    set_path(store->host, saved->file, options);
    options->file_maze = saved->maze;
    options_name_maze(options, span_of(saved->name));
}
