#include "storage/maze_folder.h"

#include "base/unicode.h"
#include "formats/maze/file.h"
#include "options/mazes.h"
#include "options/option_steps.h"
#include "storage/folder_listing.h"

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

/* The mazes in the order of the steps: the built-in values, the file from elsewhere,
 * the folder's. */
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
        } else if (first->file_maze.width > 0 &&
                   place_of_file(host, &listing, first) == ELSEWHERE) {
            options_take_maze_file(options, first);
            is_chosen = true;
        }
    }
    listing_free(&listing);
}

/* ---- Adding ---- */

enum { NAME_SIZE = 80, LONGEST_ENDING = 8, MOST_NAMESAKES = 1000 };

/* A name that is plain text, stays in the folder, and will be listed. */
static void write_name(const char *given, int32_t number, char name[NAME_SIZE]) {
    Span stem = options_stem_of(given);
    const char *ending = stem.start + stem.length;
    char suffix[16] = "";
    if (number > 1) {
        snprintf(suffix, sizeof suffix, "-%d", number);
    }
    snprintf(name, NAME_SIZE, "%.*s%s%s", SPAN_QUOTE(stem), suffix,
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
    Options options; /* that choose the maze */
} MazeWrite;

static bool run(Write *write) {
    return write->text.length <= MAZE_FILE_LIMIT
               ? maze_folder_write(write, write->file.name, text_span(&write->text),
                                   &((MazeWrite *)write)->options)
               : stored_file_refuse_size(MAZE_FILE_LIMIT, &write->result.failure);
}

static const WriteType MAZE_WRITE = {run, .size = sizeof(MazeWrite), .is_awaited = true};

/* It is stored as UTF-8, because a browser's storage holds only text. */
void maze_folder_add(Store *store, const char *name, Span file) {
    Write *write = write_new(&MAZE_WRITE, (File){FILE_FOLDER_MAZE, name});
    write->text = unicode_decode(file);
    store_write(store, write);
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
