#include "storage/stored_file.h"

static const struct {
    const char *name; /* of the file, or of its folder */
    const char *cannot_read;
    const char *cannot_save;
} FILES[] = {
    [FILE_SETTINGS] = {"settings.ini", N_("Cannot read your settings"),
                       N_("Cannot save your settings")},
    [FILE_SCORES] = {"scores.txt", N_("Cannot read your best scores"),
                     N_("Cannot save your best scores")},
    [FILE_NEW_SCORES] = {"new-scores.txt", N_("Cannot read your score"),
                         N_("Cannot save your score")},
    [FILE_UI_STATE] = {"habits.txt", N_("Cannot read your choices"),
                       N_("Cannot save your choices")},
    [FILE_PROGRESS] = {"progress.txt", N_("Cannot read your progress"),
                       N_("Cannot save your progress")},
    [FILE_MAZE_NAME] = {"maze-names/", N_("Cannot read your maze's name"),
                        N_("Cannot save your maze's name")},
    [FILE_FOLDER_MAZE] = {"mazes/", N_("Cannot read your maze"), N_("Cannot save your maze")},
    [FILE_DRAFT] = {"draft.txt", N_("Cannot read your drawing"), N_("Cannot save your drawing")},
    [FILE_UNFINISHED_LIST] = {"unfinished.txt", N_("Cannot read your unfinished games"),
                              N_("Cannot save your unfinished games")},
    [FILE_UNFINISHED] = {"unfinished/", N_("Cannot read your game"), N_("Cannot save your game")},
    [FILE_GHOST] = {"ghosts/", N_("Cannot read the ghost"), N_("Cannot save the ghost")},
    [FILE_TAB_GAME] = {"tab", N_("Cannot read your game"), N_("Cannot save your game")},
    [FILE_OLD_GAME] = {"saved-game.replay", N_("Cannot read your game"),
                       N_("Cannot save your game")},
    [FILE_OLD_GHOST] = {"ghost.txt", N_("Cannot read the ghost"), N_("Cannot save the ghost")},
    [FILE_REPLAY] = {"replays/", N_("Cannot read the replay"), N_("Cannot save the replay")},
    [FILE_RECORDING] = {"", N_("Cannot read the recording"), N_("Cannot save the recording")},
    [FILE_MAZE] = {"", N_("Cannot read your maze"), N_("Cannot save your maze")},
};

static bool keep_text(Span contents, void *text, Problem *problem) {
    (void)problem;
    text_add(text, contents);
    return true;
}

StoredFile text_file(File file, size_t limit, Text *text) {
    return (StoredFile){file, limit, text, keep_text};
}

/* Parses the start of a file that is too large. It stops a little short of the limit, so that the
 * rescued lines can be saved and still have room to grow. */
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
    problem_locate(problem,
                   is_writing ? FILES[file.kind].cannot_save : FILES[file.kind].cannot_read,
                   NO_ARGUMENTS);
    text_free(&place);
}

bool stored_file_refuse_size(size_t limit, Problem *problem) {
    return problem_set(problem, "it is larger than the limit of %zu MiB", limit >> 20);
}
