#include "storage/bundle_import.h"

#include "base/memory.h"
#include "formats/bundle_text.h"
#include "formats/maze/file.h"
#include "formats/settings.h"
#include "options/mazes.h"
#include "options/option_gaps.h"
#include "storage/listing.h"
#include "storage/maze_folder.h"
#include "storage/merge_games.h"

#include <stdlib.h>

typedef struct {
    Host *host;
    Options ours;
    Options theirs;
    RuleSet *mazes; /* of the folder, known as their scores are: by walls and start */
    size_t maze_count;
    size_t maze_capacity;
    MergeTally tally;
    Problem *problem;
} Import;

/* Returns whether it is new. */
static bool note_maze(Import *import, const Maze *maze) {
    RuleSet set = rule_set_of(&(Rules){.maze = *maze});
    for (size_t i = 0; i < import->maze_count; i++) {
        if (rule_set_compare(&import->mazes[i], &set) == 0) {
            return false;
        }
    }
    import->mazes =
        memory_reserve(import->mazes, sizeof set, import->maze_count + 1, &import->maze_capacity);
    import->mazes[import->maze_count++] = set;
    return true;
}

static bool parse_maze(Span contents, void *maze, Problem *problem) {
    return maze_file_parse(contents, maze, NULL, problem);
}

static void note_our_mazes(Import *import) {
    Listing listing = listing_read(import->host, FILE_FOLDER_MAZE);
    for (int32_t i = 0; i < listing.count; i++) {
        Maze maze;
        Problem ignored;
        Reading reading = {
            {FILE_FOLDER_MAZE, listing.names[i]}, MAZE_FILE_LIMIT, parse_maze, &maze};
        if (stored_file_read(import->host, reading, &ignored) == READ_DONE) {
            note_maze(import, &maze);
        }
    }
    listing_free(&listing);
    if (import->ours.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        note_maze(import, &import->ours.file_maze);
    }
}

static bool merge_maze(Import *import, const BundlePart *part) {
    Options added = options_default();
    parse_maze(text_span(&part->contents), &added.file_maze, import->problem);
    bool is_new = note_maze(import, &added.file_maze);
    bool is_chosen = part->kind == PART_CHOSEN_MAZE && !options_give_board(&import->ours);
    if ((is_new || is_chosen) && !maze_folder_add(import->host, &added, part->name.bytes,
                                                  text_span(&part->contents), import->problem)) {
        return false;
    }
    if (is_chosen) {
        options_take_maze_file(&import->theirs, &added);
        import->theirs.is_given[OPTION_MAZE] = true;
    }
    import->tally.mazes += is_new;
    import->tally.has_changed |= is_new;
    return true;
}

static bool merge_maze_name(Import *import, const BundlePart *part) {
    File file = {FILE_MAZE_NAME, part->name.bytes};
    Text ours = {0};
    int lock = host_lock(import->host, (File){FILE_SCORES});
    bool is_new =
        host_read(import->host, file, MAZE_FILE_LIMIT, &ours, import->problem) == READ_MISSING;
    bool is_done = !is_new || stored_file_write(import->host, file, text_span(&part->contents),
                                                import->problem);
    host_unlock(import->host, lock);
    text_free(&ours);
    import->tally.has_changed |= is_new && is_done;
    return is_done;
}

/* A file from elsewhere may not point at one of this machine's. */
static bool read_settings(Import *import, const BundlePart *part) {
    Options read = options_default();
    settings_parse(text_span(&part->contents), &read, (ProblemSink){0}, import->problem);
    if (read.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        read.values[OPTION_MAZE] = MAZE_NONE;
        read.is_given[OPTION_MAZE] = false;
    }
    if (import->theirs.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        options_take_maze_file(&read, &import->theirs);
        read.is_given[OPTION_MAZE] = true;
    }
    import->theirs = read;
    return true;
}

static bool merge_part(Import *import, const BundlePart *part) {
    switch (part->kind) {
    case PART_SETTINGS:
        return read_settings(import, part);
    case PART_MAZE_NAME:
        return merge_maze_name(import, part);
    case PART_MAZE:
    case PART_CHOSEN_MAZE:
        return merge_maze(import, part);
    default:
        return true; /* merge_games has taken it */
    }
}

static void merge_settings(Import *import, Store *store, Options *settings) {
    Options merged = import->ours;
    options_fill_gaps(&merged, &import->theirs);
    options_fill_gaps(settings, &merged);
    Options before = options_before_filling(&import->ours, &merged);
    Text changes = {0};
    settings_write_changes(&before, &merged, &changes);
    if (changes.length > 0) {
        store_save_settings(store, &before, &merged);
        import->tally.has_changed = true;
    }
    text_free(&changes);
}

static bool merge_choices(Import *import, Store *store, const Bundle *bundle, Options *settings) {
    import->ours = import->theirs = options_default();
    store_load_settings(store, &import->ours);
    note_our_mazes(import);
    bool is_done = true;
    for (size_t i = 0; is_done && i < bundle->count; i++) {
        is_done = merge_part(import, &bundle->parts[i]);
    }
    free(import->mazes);
    if (is_done) {
        merge_settings(import, store, settings);
    }
    return is_done;
}

static void word_tally(MergeTally tally, Problem *outcome) {
    if (tally.has_changed) {
        problem_set(outcome,
                    "The records are merged with yours. New best scores: %d. Unfinished games: %d. "
                    "Mazes: %d.",
                    tally.scores, tally.games, tally.mazes);
    } else {
        problem_set(outcome, "These records add nothing to yours.");
    }
    if (tally.left_out > 0) {
        problem_set(outcome, "%s Scores or games for which a full list has no room: %d.",
                    outcome->text, tally.left_out);
    }
}

bool bundle_import(Store *store, Span file, Options *settings, Problem *outcome) {
    Bundle bundle = {0};
    Import import = {store->saver.host, .problem = outcome};
    bool is_merged = bundle_text_parse(file, &bundle, outcome) &&
                     merge_games(&store->saver, &bundle, &import.tally, outcome) &&
                     merge_choices(&import, store, &bundle, settings);
    bundle_free(&bundle);
    if (import.tally.has_changed) {
        store_load_scores(store);
        store_load_progress(store);
    }
    if (is_merged) {
        word_tally(import.tally, outcome);
    } else if (import.tally.has_changed) {
        problem_set(outcome, "%s. A part was merged; opening it again will add the rest",
                    outcome->text);
    }
    return is_merged;
}
