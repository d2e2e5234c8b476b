#include "storage/maze_names.h"

#include "base/unicode.h"
#include "records/rule_set.h"

#include <stdio.h>
#include <string.h>

static GameId file_name_of(uint32_t fingerprint) {
    GameId id;
    snprintf(id.name, sizeof id.name, "file-%u", fingerprint);
    return id;
}

static MazeName name_from(Span text) {
    MazeName name;
    snprintf(name.text, sizeof name.text, "%.*s", SPAN_QUOTE(text));
    unicode_make_printable(name.text);
    return name;
}

MazeName maze_names_read(Host *host, uint32_t fingerprint) {
    enum { LIMIT = 1024 };
    Text text = {0};
    Problem ignored;
    if (fingerprint != 0) {
        host_read(host, (File){FILE_MAZE_NAME, file_name_of(fingerprint).name}, LIMIT, &text,
                  &ignored);
    }
    MazeName name = name_from(span_trim(text_span(&text)));
    text_free(&text);
    return name;
}

static bool write_name(Task *task) {
    File file = {FILE_MAZE_NAME, task->game.id.name};
    task_write(task, file, text_span(&task->contents));
    return true; /* it is only a label, and the next start tries again */
}

void maze_names_save(Saver *saver, const Maze *maze, const char *text) {
    MazeName name = name_from(span_of(text));
    uint32_t fingerprint = rule_set_of(&(Rules){.maze = *maze}).maze_fingerprint;
    if (fingerprint != 0 &&
        strcmp(maze_names_read(saver->host, fingerprint).text, name.text) != 0) {
        Task *task = task_new(saver->host, FILE_MAZE_NAME, write_name, NULL);
        task->game.id = file_name_of(fingerprint);
        text_add(&task->contents, span_of(name.text));
        saver_submit(saver, task);
    }
}
