#include "storage/stored_file.h"

bool stored_state_has_notice(StoredState state) {
    return state == STORED_SET_ASIDE || state == STORED_UNTOUCHABLE;
}

bool stored_file_refuse_size(size_t limit, Problem *problem) {
    return problem_set(problem, "it is larger than the limit of %zu MiB", limit >> 20);
}

void stored_file_name(File file, Text *name) {
    static const char *const STARTS[] = {
        [FILE_SETTINGS] = "settings.ini",  [FILE_SCORES] = "scores.txt",
        [FILE_HABITS] = "habits.txt",      [FILE_PROGRESS] = "progress.txt",
        [FILE_MAZE_NAME] = "maze-names/",  [FILE_UNFINISHED_LIST] = "unfinished.txt",
        [FILE_UNFINISHED] = "unfinished/", [FILE_GHOST] = "ghost.txt",
        [FILE_TAB_GAME] = "tab",           [FILE_SAVED_GAME] = "saved-game.replay",
        [FILE_REPLAY] = "replays/",        [FILE_RECORDING] = "",
        [FILE_FOLDER_MAZE] = "mazes/",     [FILE_MAZE] = ""};
    text_print(name, "%s%s", STARTS[file.kind], file.name != NULL ? file.name : "");
}

void stored_file_blame(Host *host, File file, bool is_writing, Problem *problem) {
    static const char *const TITLES[] = {
        [FILE_SETTINGS] = "your settings",     [FILE_SCORES] = "your best scores",
        [FILE_HABITS] = "your choices",        [FILE_PROGRESS] = "your progress",
        [FILE_MAZE_NAME] = "your maze's name", [FILE_UNFINISHED_LIST] = "your unfinished games",
        [FILE_UNFINISHED] = "your game",       [FILE_GHOST] = "the ghost",
        [FILE_TAB_GAME] = "your game",         [FILE_SAVED_GAME] = "your game",
        [FILE_REPLAY] = "the replay",          [FILE_RECORDING] = "the recording",
        [FILE_FOLDER_MAZE] = "your maze",      [FILE_MAZE] = "your maze"};
    Text place = {0};
    host_name_file(host, file, &place);
    if (place.length > 0) {
        problem_locate(problem, "%s", place.bytes);
    }
    problem_locate(problem, is_writing ? "Cannot save %s" : "Cannot read %s", TITLES[file.kind]);
    text_free(&place);
}

ReadResult stored_file_read(Host *host, Reading reading, Problem *problem) {
    Text contents = {0};
    ReadResult result = host_read(host, reading.file, reading.limit, &contents, problem);
    if (result == READ_DONE && !reading.parse(text_span(&contents), reading.result, problem)) {
        result = READ_FAILED;
    }
    text_free(&contents);
    if (result != READ_DONE) {
        stored_file_blame(host, reading.file, false, problem);
    }
    return result;
}

static StoredState set_aside(Host *host, File file, Problem problem, Problem *notice) {
    Text new_name = {0};
    bool may_be_sound = problem.is_newer_format || problem.is_temporary;
    bool is_moved = !may_be_sound && host_set_aside(host, file, &new_name);
    if (is_moved) {
        problem_set(notice, "%s. It was set aside as %s.", problem.text, text_string(&new_name));
    } else if (problem.is_newer_format) {
        problem_set(notice, "%s. It is left as it is, and nothing is saved to it.", problem.text);
    } else {
        problem_set(notice, "%s. It is left as it is, and Snake will try again.", problem.text);
    }
    notice->is_newer_format = problem.is_newer_format;
    notice->is_temporary = problem.is_temporary;
    text_free(&new_name);
    return is_moved ? STORED_SET_ASIDE : STORED_UNTOUCHABLE;
}

StoredState stored_file_load(Host *host, Reading reading, Problem *notice) {
    Problem problem = {0};
    ReadResult result = stored_file_read(host, reading, &problem);
    if (result != READ_FAILED) {
        return result == READ_DONE ? STORED_READ : STORED_MISSING;
    }
    StoredState state = set_aside(host, reading.file, problem, notice);
    if (state == STORED_SET_ASIDE && reading.rescue != NULL) {
        Text rescued = {0};
        reading.rescue(reading.result, &rescued);
        /* If this fails, they are still in the result and in the file that was set aside. */
        if (rescued.length > 0) {
            host_write(host, reading.file, text_span(&rescued), &problem);
        }
        text_free(&rescued);
    }
    return state;
}

StoredState stored_file_reject(Host *host, File file, Problem fault, Problem *notice) {
    stored_file_blame(host, file, false, &fault);
    return set_aside(host, file, fault, notice);
}

bool stored_file_write(Host *host, File file, Span contents, Problem *problem) {
    if (host_write(host, file, contents, problem)) {
        return true;
    }
    stored_file_blame(host, file, true, problem);
    return false;
}
