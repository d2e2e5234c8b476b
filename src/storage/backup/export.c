#include "storage/backup/export.h"

#include "formats/backup.h"
#include "formats/challenge_code.h"
#include "formats/maze/file.h"
#include "formats/progress_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "formats/unfinished_text.h"
#include "options/mazes.h"
#include "storage/backup/merge_settings.h"
#include "storage/folder_listing.h"
#include "storage/progress_file.h"
#include "storage/replay_file.h"
#include "storage/saved_games.h"
#include "storage/scores_file.h"
#include "storage/settings_file.h"

/* The bytes that are kept free for the header, the checksum and the list of unfinished games. */
enum { RESERVED_SIZE = 64 << 10 };

typedef struct {
    Store *store;
    Backup backup;
    Text text;        /* the contents of the next part */
    size_t size;      /* the size of the parts so far */
    int32_t left_out; /* parts for which there was no room */
    bool has_failed;
    Problem *problem;
} Export;

/* The settings, scores, progress and list of unfinished games are always added. Any other part is
 * added only if there is room. */
static void add_text(Export *export, PartKind kind, const char *name) {
    Span contents = text_span(&export->text);
    size_t size = export->size + backup_part_size(kind, name, contents);
    bool fits = kind < PART_REPLAY || size <= BACKUP_FILE_LIMIT - RESERVED_SIZE;
    if (contents.length > 0 && fits) {
        backup_add(&export->backup, kind, name, contents);
        export->size = size;
    } else if (contents.length > 0) {
        export->left_out++;
    }
    text_free(&export->text);
}

/* A damaged file is reported, and its valid lines are still exported. A file that cannot be read
 * now, or that a newer Snake wrote, makes the export fail. */
static void note_result(Export *export, ReadResult result, const Problem *problem) {
    if (result == READ_FAILED && (problem->is_temporary || problem->is_newer_format)) {
        export->has_failed = true;
        *export->problem = *problem;
    } else if (result == READ_FAILED) {
        problem_report(export->store->sink, problem);
    }
}

static void read_file(Export *export, StoredFile stored) {
    Problem problem;
    note_result(export, store_read(export->store, stored, &problem), &problem);
}

static void add_file(Export *export, PartKind kind, File file, const char *name) {
    read_file(export, text_file(file, MAZE_FILE_LIMIT, &export->text));
    add_text(export, kind, name);
}

static void add_folder(Export *export, PartKind kind, FileKind folder) {
    Listing listing = listing_read(export->store->host, folder);
    for (int32_t i = 0; i < listing.count; i++) {
        add_file(export, kind, (File){folder, listing.names[i]}, listing.names[i]);
    }
    listing_free(&listing);
}

/* A maze's path means nothing on another machine, so the maze itself is exported instead. */
static void add_settings(Export *export) {
    read_file(export, text_file((File){FILE_SETTINGS}, SETTINGS_FILE_LIMIT, &export->text));
    text_free(&export->text); /* that was only to find out whether it can be read */
    Options settings = settings_file_read(export->store);
    if (settings.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        add_file(export, PART_CHOSEN_MAZE, (File){FILE_MAZE, settings.maze_path},
                 options_stem_of(settings.maze_path).start);
        settings.values[OPTION_MAZE] = MAZE_NONE;
        settings.is_given[OPTION_MAZE] = false;
    }
    settings.maze_path[0] = '\0';
    Options usual = options_default();
    usual = options_before_filling(&usual, &settings);
    settings_write_changes(&usual, &settings, &export->text);
    add_text(export, PART_SETTINGS, "");
}

static void add_progress(Export *export) {
    Progress progress = {0};
    read_file(export, progress_file(&progress));
    progress_text_write(&progress, &export->text);
    add_text(export, PART_PROGRESS, "");
    progress_free(&progress);
}

static void add_replay(Export *export, PartKind kind, const GameId *id, const Replay *replay) {
    Problem ignored;
    if (replay->rules.speed > 0) { /* the speed is 0 if no replay was read */
        packed_replay_write(replay, &export->text, &ignored);
    }
    add_text(export, kind, id->name);
}

static void add_scores(Export *export, ScoreList *list) {
    Problem problem;
    bool is_read = scores_file_read(export->store, list, &problem);
    note_result(export, is_read ? READ_DONE : READ_FAILED, &problem);
    scores_text_write(list, &export->text);
    add_text(export, PART_SCORES, "");
}

static void add_best_replays(Export *export, const ScoreList *scores) {
    ScoreList list = scores_by_worth(scores);
    for (const Score *score = list.scores; score < list.scores + list.count; score++) {
        Replay replay = {0};
        Problem problem;
        note_result(export, saved_games_read_score(export->store, score, &replay, &problem),
                    &problem);
        add_replay(export, PART_REPLAY, &score->id, &replay);
        replay_free(&replay);
    }
    scores_free(&list);
}

/* Reading a game from an earlier release works out its setup, so the entry gains one. */
static void add_unfinished_game(Export *export, UnfinishedEntry *entry) {
    SavedGame game;
    entry->has_setup = saved_games_read(export->store, entry, &game);
    entry->setup = game.setup;
    if (!entry->has_setup) {
        replay_free(&game.replay);
        read_file(export, replay_file((File){FILE_UNFINISHED, entry->id.name}, &game.replay));
    }
    add_replay(export, PART_UNFINISHED, &entry->id, &game.replay);
    add_replay(export, PART_GHOST, &entry->id, &game.ghost);
    saved_game_free(&game);
}

static void add_unfinished(Export *export) {
    UnfinishedList list;
    read_file(export, unfinished_file(&list));
    list = saved_games_list(export->store);
    for (int32_t i = 0; i < list.count; i++) {
        add_unfinished_game(export, &list.entries[i]);
    }
    unfinished_text_write(&list, &export->text);
    add_text(export, PART_UNFINISHED_LIST, "");
}

static void report_left_out(const Export *export) {
    Problem notice;
    problem_set(
        &notice,
        "The file holds every score and star, but it is limited to %d MiB. Replays or mazes "
        "that are left out, the least replays first: %d.",
        BACKUP_FILE_LIMIT >> 20, export->left_out);
    problem_report(export->store->sink, &notice);
}

bool backup_export(Store *store, Text *file, Problem *problem) {
    Export export = {store, .problem = problem};
    ScoreList scores = {0};
    add_settings(&export);
    add_progress(&export);
    add_scores(&export, &scores);
    add_unfinished(&export);
    add_folder(&export, PART_MAZE_NAME, FILE_MAZE_NAME);
    add_folder(&export, PART_MAZE, FILE_FOLDER_MAZE);
    add_best_replays(&export, &scores);
    bool is_written = !export.has_failed && backup_write(&export.backup, file, problem);
    if (is_written && export.left_out > 0) {
        report_left_out(&export);
    }
    scores_free(&scores);
    backup_free(&export.backup);
    return is_written;
}
