#include "storage/stored_file.h"

static const struct {
    const char *name;  /* of the file, or of its folder */
    const char *title; /* for messages */
} FILES[] = {[FILE_SETTINGS] = {"settings.ini", "your settings"},
             [FILE_SCORES] = {"scores.txt", "your best scores"},
             [FILE_NEW_SCORES] = {"new-scores.txt", "your score"},
             [FILE_UI_STATE] = {"habits.txt", "your choices"},
             [FILE_PROGRESS] = {"progress.txt", "your progress"},
             [FILE_MAZE_NAME] = {"maze-names/", "your maze's name"},
             [FILE_FOLDER_MAZE] = {"mazes/", "your maze"},
             [FILE_DRAFT] = {"draft.txt", "your drawing"},
             [FILE_UNFINISHED_LIST] = {"unfinished.txt", "your unfinished games"},
             [FILE_UNFINISHED] = {"unfinished/", "your game"},
             [FILE_GHOST] = {"ghosts/", "the ghost"},
             [FILE_TAB_GAME] = {"tab", "your game"},
             [FILE_OLD_GAME] = {"saved-game.replay", "your game"},
             [FILE_OLD_GHOST] = {"ghost.txt", "the ghost"},
             [FILE_REPLAY] = {"replays/", "the replay"},
             [FILE_RECORDING] = {"", "the recording"},
             [FILE_MAZE] = {"", "your maze"}};

static bool keep_text(Span contents, void *text, Problem *problem) {
    (void)problem;
    text_add(text, contents);
    return true;
}

StoredFile text_file(File file, size_t limit, Text *text) {
    return (StoredFile){file, limit, text, keep_text};
}

/* It stops short of the limit, so that what is rescued can be saved and added to. */
static void rescue_beginning(StoredFile stored, const Text *contents, Problem *problem) {
    Problem fault;
    Span beginning = {contents->bytes, stored.limit - stored.limit / 64};
    if (!stored.parse(beginning, stored.value, &fault) && fault.is_newer_format) {
        *problem = fault;
    }
}

ReadResult stored_file_read_text(Host *host, StoredFile stored, Text *contents, Problem *problem) {
    *problem = (Problem){0};
    ReadResult result = host_read(host, stored.file, stored.limit, contents, problem);
    if (result == READ_DONE && !stored.parse(text_span(contents), stored.value, problem)) {
        result = READ_FAILED;
    } else if (contents->length > stored.limit && stored.format != NULL) {
        rescue_beginning(stored, contents, problem);
    }
    if (result != READ_DONE) {
        stored_file_blame(host, stored.file, false, problem);
    }
    return result;
}

ReadResult stored_file_read(Host *host, StoredFile stored, Problem *problem) {
    Text contents = {0};
    ReadResult result = stored_file_read_text(host, stored, &contents, problem);
    text_free(&contents);
    return result;
}

void stored_file_name(File file, Text *name) {
    text_print(name, "%s%s", FILES[file.kind].name, file.name != NULL ? file.name : "");
}

void stored_file_blame(Host *host, File file, bool is_writing, Problem *problem) {
    Text place = {0};
    host_name_file(host, file, &place);
    if (place.length > 0) {
        problem_locate(problem, "%s", place.bytes);
    }
    problem_locate(problem, is_writing ? "Cannot save %s" : "Cannot read %s",
                   FILES[file.kind].title);
    text_free(&place);
}

bool stored_file_refuse_size(size_t limit, Problem *problem) {
    return problem_set(problem, "it is larger than the limit of %zu MiB", limit >> 20);
}
