#include "storage/maze_names.h"

#include "base/unicode.h"
#include "formats/backup.h"
#include "options/mazes.h"
#include "records/rule_set.h"

#include <stdio.h>
#include <string.h>

static MazeName file_name_of(uint32_t fingerprint) {
    MazeName name;
    snprintf(name.text, sizeof name.text, "file-%u", fingerprint);
    return name;
}

static MazeName name_from(Span text) {
    MazeName name;
    snprintf(name.text, sizeof name.text, "%s", span_quote(text).text);
    unicode_make_printable(name.text);
    return name;
}

/* A name is only a label, so a failure is not reported. The next start tries again. */
static bool run(Write *write) {
    write_file(write, write->file, text_span(&write->text));
    return true;
}

static const WriteType NAME_WRITE = {run};

MazeName maze_names_read(const Store *store, uint32_t fingerprint) {
    MazeName file = file_name_of(fingerprint);
    const Write *queued = store_find(store, &NAME_WRITE, file.text);
    Text text = {0};
    Problem ignored;
    if (fingerprint != 0 && queued == NULL) {
        host_read(store->host, (File){FILE_MAZE_NAME, file.text}, MAZE_NAME_FILE_LIMIT, &text,
                  &ignored);
    }
    MazeName name = name_from(span_trim(text_span(queued != NULL ? &queued->text : &text)));
    text_free(&text);
    return name;
}

static uint32_t fingerprint_of(const Maze *maze) {
    return rule_set_of(&(Rules){.maze = *maze}).maze_fingerprint;
}

MazeName maze_names_find(const Store *store, const Maze *maze) {
    return maze_names_read(store, fingerprint_of(maze));
}

void maze_names_put(Store *store, const Maze *maze, const char *given_name) {
    MazeName name = name_from(span_of(given_name));
    uint32_t fingerprint = fingerprint_of(maze);
    if (fingerprint != 0 && strcmp(maze_names_read(store, fingerprint).text, name.text) != 0) {
        Write *write =
            write_new(&NAME_WRITE, (File){FILE_MAZE_NAME, file_name_of(fingerprint).text});
        text_add(&write->text, span_of(name.text));
        store_write(store, write);
    }
}

void maze_names_learn(Store *store, const Maze *maze, const char *name) {
    if (maze_names_find(store, maze).text[0] == '\0') {
        maze_names_put(store, maze, name);
    }
}

void maze_names_save(Store *store, const Options *options) {
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        maze_names_put(store, &options->file_maze, options->maze_name);
    }
}
