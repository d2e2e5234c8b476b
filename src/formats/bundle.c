#include "formats/bundle.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/maze/file.h"
#include "formats/progress_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "formats/unfinished_text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 255, MAZE_NAME_LIMIT = 1024 };

/* Appends a part's name, and returns whether a part of that kind may have it. */
static bool accept_name(PartKind kind, Span given, Text *name) {
    if (kind < PART_REPLAY) {
        return given.length == 0;
    }
    if (kind < PART_MAZE) {
        GameId id;
        bool is_plain = game_id_parse(given, &id);
        text_add(name, span_of(id.name));
        return is_plain;
    }
    text_add(name, given);
    unicode_make_printable(name->bytes);
    return given.length > 0 && given.length <= LONGEST_NAME && strchr(name->bytes, '/') == NULL;
}

BundlePart *bundle_begin_part(Bundle *bundle, PartKind kind, Span name) {
    BundlePart part = {kind};
    if (!accept_name(kind, span_trim(name), &part.name)) {
        text_free(&part.name);
        return NULL;
    }
    bundle->parts =
        memory_reserve(bundle->parts, sizeof part, bundle->count + 1, &bundle->capacity);
    bundle->parts[bundle->count] = part;
    return &bundle->parts[bundle->count++];
}

static bool fits(Span file, size_t limit, Problem *problem) {
    return file.length <= limit || problem_set(problem, "it is larger than any that Snake keeps");
}

/* As in a settings file, a line that is not understood is passed over. */
static bool check_settings(Span file, Problem *problem) {
    Options options = options_default();
    return fits(file, SETTINGS_FILE_LIMIT, problem) &&
           settings_parse(file, &options, (ProblemSink){0}, problem);
}

static bool check_scores(Span file, Problem *problem) {
    ScoreList list = {0};
    bool is_sound =
        fits(file, SCORES_FILE_LIMIT, problem) && scores_text_parse(file, &list, problem);
    scores_free(&list);
    return is_sound;
}

static bool check_progress(Span file, Problem *problem) {
    Progress progress = {0};
    bool is_sound =
        fits(file, PROGRESS_FILE_LIMIT, problem) && progress_text_parse(file, &progress, problem);
    progress_free(&progress);
    return is_sound;
}

static bool check_unfinished_list(Span file, Problem *problem) {
    UnfinishedList list;
    return unfinished_text_parse(file, &list, problem);
}

/* A replay is played, and so verified, only when it is watched or taken up. */
static bool check_replay(Span file, Problem *problem) {
    Replay replay = {0};
    bool is_sound = replay_text_parse(file, &replay, problem);
    replay_free(&replay);
    return is_sound;
}

static bool check_maze_name(Span file, Problem *problem) {
    return fits(file, MAZE_NAME_LIMIT, problem);
}

static bool check_maze(Span file, Problem *problem) {
    Maze maze;
    return fits(file, MAZE_FILE_LIMIT, problem) && maze_file_parse(file, &maze, NULL, problem);
}

bool bundle_check_part(const BundlePart *part, Problem *problem) {
    static bool (*const CHECKS[PART_KIND_COUNT])(Span, Problem *) = {
        [PART_SETTINGS] = check_settings,   [PART_SCORES] = check_scores,
        [PART_PROGRESS] = check_progress,   [PART_UNFINISHED_LIST] = check_unfinished_list,
        [PART_REPLAY] = check_replay,       [PART_UNFINISHED] = check_replay,
        [PART_MAZE_NAME] = check_maze_name, [PART_MAZE] = check_maze,
        [PART_CHOSEN_MAZE] = check_maze};
    return CHECKS[part->kind](text_span(&part->contents), problem);
}

static void drop_last(Bundle *bundle) {
    BundlePart *part = &bundle->parts[--bundle->count];
    text_free(&part->name);
    text_free(&part->contents);
}

void bundle_add(Bundle *bundle, PartKind kind, const char *name, Span contents) {
    BundlePart *part = bundle_begin_part(bundle, kind, span_of(name));
    Problem ignored;
    if (part != NULL) {
        part->contents = unicode_decode(contents);
        if (!bundle_check_part(part, &ignored)) {
            drop_last(bundle);
        }
    }
}

void bundle_free(Bundle *bundle) {
    while (bundle->count > 0) {
        drop_last(bundle);
    }
    free(bundle->parts);
    *bundle = (Bundle){0};
}
