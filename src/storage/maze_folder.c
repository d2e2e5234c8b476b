#include "storage/maze_folder.h"

#include "base/unicode.h"
#include "formats/maze/file.h"
#include "options/mazes.h"
#include "storage/listing.h"
#include "storage/stored_file.h"

#include <stdio.h>
#include <string.h>

static bool parse(Span contents, void *options, Problem *problem) {
    return maze_file_parse_into(contents, options, problem);
}

ReadResult maze_folder_read(Host *host, Options *options, Problem *problem) {
    Reading reading = {{FILE_MAZE, options->maze_path}, MAZE_FILE_LIMIT, parse, options};
    return stored_file_read(host, reading, problem);
}

/* Where a host has no paths, a FILE_MAZE finds it by its stored name. */
static void set_path(Host *host, const char *name, Options *options) {
    Text path = {0};
    host_name_file(host, (File){FILE_FOLDER_MAZE, name}, &path);
    if (path.length == 0) {
        stored_file_name((File){FILE_FOLDER_MAZE, name}, &path);
    }
    snprintf(options->maze_path, MAZE_PATH_SIZE, "%s", path.bytes);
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
    if (maze_folder_read(host, &trial, problem) != READ_DONE) {
        return false;
    }
    *options = trial;
    return true;
}

void maze_folder_step(Host *host, Options *options, const Options *first, int32_t step,
                      ProblemSink sink) {
    Listing listing = listing_read(host, FILE_FOLDER_MAZE);
    int32_t count = FIRST_IN_FOLDER + listing.count;
    int32_t place = options->values[OPTION_MAZE];
    place = place == MAZE_FROM_FILE ? place_of_file(host, &listing, options) : place;
    for (bool is_chosen = false; !is_chosen;) {
        Problem problem;
        place = (place + step + count) % count;
        if (place < ELSEWHERE) {
            options->values[OPTION_MAZE] = place;
            is_chosen = true;
        } else if (place > ELSEWHERE) {
            is_chosen = try_file(host, listing.names[place - FIRST_IN_FOLDER], options, &problem);
            if (!is_chosen) {
                problem_report(sink, &problem);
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

static bool store_and_choose(Host *host, Options *options, const char *given, Span text,
                             const Maze *maze, Problem *problem) {
    for (int32_t number = 1; number <= MOST_NAMESAKES; number++) {
        char name[NAME_SIZE];
        Options trial = *options;
        write_name(given, number, name);
        set_path(host, name, &trial);
        ReadResult result = maze_folder_read(host, &trial, problem);
        if (result == READ_MISSING) {
            return stored_file_write(host, (File){FILE_FOLDER_MAZE, name}, text, problem) &&
                   try_file(host, name, options, problem);
        }
        if (result == READ_DONE && maze_equals(&trial.file_maze, maze)) {
            *options = trial;
            return true;
        }
    }
    return problem_set(problem, "its name is taken, or the folder cannot be read");
}

/* It is stored as UTF-8, because a browser's storage holds only text. */
bool maze_folder_add(Host *host, Options *options, const char *name, Span file, Problem *problem) {
    Text text = unicode_decode(file);
    Maze maze;
    bool is_added = text.length <= MAZE_FILE_LIMIT
                        ? maze_file_parse(text_span(&text), &maze, NULL, problem)
                        : stored_file_refuse_size(MAZE_FILE_LIMIT, problem);
    if (is_added) {
        int lock = host_lock(host, (File){FILE_SCORES});
        is_added = store_and_choose(host, options, name, text_span(&text), &maze, problem);
        host_unlock(host, lock);
    }
    text_free(&text);
    return is_added;
}
