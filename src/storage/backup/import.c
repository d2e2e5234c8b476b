#include "storage/backup/import.h"

#include "records/game_name.h"
#include "storage/backup/merge_games.h"
#include "storage/backup/merge_settings.h"
#include "storage/maze_names.h"
#include "storage/settings_file.h"

enum { MOST_NAMED_SCORES = 3 };

/* A Write that merges a backup. Its `text` holds the backup file. */
typedef struct {
    Write write;
    const char *place; /* the start of an error message, with %s for the file's name */
    Options ours;
    Options theirs;
    MergeTally tally;
} Import;

static bool run(Write *write) {
    Import *import = (Import *)write;
    Backup backup = {0};
    Merge merge = {write, &backup, &import->tally};
    bool is_merged = backup_parse(text_span(&write->text), &backup, &write->result.failure) &&
                     merge_games(&merge) && merge_mazes(&merge, &import->ours, &import->theirs) &&
                     merge_replays(&merge);
    backup_free(&backup);
    return is_merged;
}

static void release(Write *write) {
    scores_free(&((Import *)write)->tally.displaced);
}

static const WriteType IMPORT = {run, .release = release, .size = sizeof(Import),
                                 .is_awaited = true};

void backup_import(Store *store, const char *place, const char *name, Span file) {
    Import *import = (Import *)write_new(&IMPORT, (File){FILE_SCORES, name});
    import->place = place;
    import->ours = settings_file_read(store);
    import->theirs = options_default();
    text_add(&import->write.text, file);
    store_write(store, &import->write);
}

static void write_tally(MergeTally tally, Problem *message) {
    if (tally.has_changed) {
        problem_set(message,
                    "The records are merged with yours. New best scores: %d. Unfinished games: %d. "
                    "Mazes: %d.",
                    tally.scores, tally.games, tally.mazes);
    } else {
        problem_set(message, "These records add nothing to yours.");
    }
    if (tally.left_out > 0) {
        problem_extend(message, "%s Scores or games for which a full list has no room: %d.",
                       PROBLEM_SO_FAR, tally.left_out);
    }
}

static void name_displaced(const Store *store, const ScoreList *scores, Problem *message) {
    for (size_t i = 0; i < scores->count && i < MOST_NAMED_SCORES; i++) {
        const Score *score = &scores->scores[i];
        MazeName maze = maze_names_read(store, score->rules.maze_fingerprint);
        problem_extend(message, "%s Your %s of %s has left the top ten of %s.", PROBLEM_SO_FAR,
                       score_label(score->score, score->time).text, score->date,
                       game_name_of_rules(&score->rules, maze.text, store->language).text);
    }
    if (scores->count > MOST_NAMED_SCORES) {
        problem_extend(message, "%s Others of yours that have left a top ten: %zu.", PROBLEM_SO_FAR,
                       scores->count - MOST_NAMED_SCORES);
    }
}

/* The settings have a lock of their own, so they are saved by a second write. */
bool backup_take_import(Store *store, ImportResult *result) {
    Import *import = (Import *)store_take_finished(store, &IMPORT);
    if (import == NULL) {
        return false;
    }
    *result = (ImportResult){!import->write.result.has_failed, import->write.result.failure,
                             import->ours};
    if (result->is_merged) {
        options_fill_gaps(&result->settings, &import->theirs);
        Options before = options_before_filling(&import->ours, &result->settings);
        import->tally.has_changed |= settings_file_save(store, &before, &result->settings);
        write_tally(import->tally, &result->message);
        name_displaced(store, &import->tally.displaced, &result->message);
    } else {
        if (import->tally.has_changed) {
            problem_extend(&result->message,
                           "%s. A part was merged; opening it again will add the rest",
                           PROBLEM_SO_FAR);
        }
        problem_locate(&result->message, import->place, import->write.file.name);
    }
    write_free(&import->write);
    return true;
}
