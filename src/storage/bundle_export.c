#include "storage/bundle_export.h"

#include "formats/bundle_text.h"
#include "formats/maze/file.h"
#include "formats/progress_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "formats/unfinished_text.h"
#include "options/mazes.h"
#include "options/option_gaps.h"
#include "storage/listing.h"
#include "storage/loading.h"

typedef struct {
    Store *store;
    Bundle bundle;
    Text text; /* of the next part */
    bool has_failed;
    Problem *problem;
} Packing;

static void add_text(Packing *packing, PartKind kind, const char *name) {
    if (packing->text.length > 0) {
        bundle_add(&packing->bundle, kind, name, text_span(&packing->text));
    }
    text_free(&packing->text);
}

/* A damaged file is reported, and whatever is whole in it still goes along. */
static void read_into(Packing *packing, Reading reading) {
    const Saver *saver = &packing->store->saver;
    Problem problem = {0};
    if (stored_file_read(saver->host, reading, &problem) != READ_FAILED) {
        return;
    }
    if (problem.is_temporary || problem.is_newer_format) {
        packing->has_failed = true;
        *packing->problem = problem;
    } else {
        problem_report(saver->sink, &problem);
    }
}

static bool keep_text(Span contents, void *text, Problem *problem) {
    (void)problem;
    text_add(text, contents);
    return true;
}

static void add_file(Packing *packing, PartKind kind, File file, const char *name) {
    read_into(packing, (Reading){file, MAZE_FILE_LIMIT, keep_text, &packing->text});
    add_text(packing, kind, name);
}

static void add_folder(Packing *packing, PartKind kind, FileKind folder) {
    Listing listing = listing_read(packing->store->saver.host, folder);
    for (int32_t i = 0; i < listing.count; i++) {
        add_file(packing, kind, (File){folder, listing.names[i]}, listing.names[i]);
    }
    listing_free(&listing);
}

/* A path means nothing on another machine, so the maze itself goes in its place. */
static void add_settings(Packing *packing, Options settings) {
    if (settings.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        add_file(packing, PART_CHOSEN_MAZE, (File){FILE_MAZE, settings.maze_path},
                 options_stem_of(settings.maze_path).start);
        settings.values[OPTION_MAZE] = MAZE_NONE;
        settings.is_given[OPTION_MAZE] = false;
    }
    settings.maze_path[0] = '\0';
    Options usual = options_default();
    usual = options_before_filling(&usual, &settings);
    settings_write_changes(&usual, &settings, &packing->text);
    add_text(packing, PART_SETTINGS, "");
}

static void add_replay(Packing *packing, PartKind kind, const GameId *id) {
    const Task *unsaved = saver_find_game(&packing->store->saver, id);
    Replay replay = {0};
    Problem ignored;
    if (unsaved != NULL) {
        replay = replay_copy(&unsaved->game.replay);
    } else {
        File file = {kind == PART_REPLAY ? FILE_REPLAY : FILE_UNFINISHED, id->name};
        read_into(packing, reading_of_replay(file, &replay));
    }
    if (replay.outcome.frames > 0) {
        replay_text_write(&replay, &packing->text, &ignored);
    }
    add_text(packing, kind, id->name);
    replay_free(&replay);
}

static void add_scores(Packing *packing) {
    ScoreList *list = &packing->store->scores;
    read_into(packing, reading_of_scores(list));
    scores_text_write(list, &packing->text);
    add_text(packing, PART_SCORES, "");
    for (size_t i = 0; i < list->count; i++) {
        add_replay(packing, PART_REPLAY, &list->scores[i].id);
    }
}

static void add_unfinished(Packing *packing) {
    UnfinishedList list;
    read_into(packing, reading_of_unfinished(&list));
    list = saved_games_list(&packing->store->saver);
    unfinished_text_write(&list, &packing->text);
    add_text(packing, PART_UNFINISHED_LIST, "");
    for (int32_t i = 0; i < list.count; i++) {
        add_replay(packing, PART_UNFINISHED, &list.entries[i].id);
    }
}

bool bundle_export(Store *store, const Options *settings, Text *file, Problem *problem) {
    Packing packing = {store, .problem = problem};
    add_settings(&packing, *settings);
    read_into(&packing, reading_of_progress(&store->progress));
    progress_text_write(&store->progress, &packing.text);
    add_text(&packing, PART_PROGRESS, "");
    add_scores(&packing);
    add_unfinished(&packing);
    add_folder(&packing, PART_MAZE_NAME, FILE_MAZE_NAME);
    add_folder(&packing, PART_MAZE, FILE_FOLDER_MAZE);
    bool is_written = !packing.has_failed && bundle_text_write(&packing.bundle, file, problem);
    bundle_free(&packing.bundle);
    return is_written;
}
