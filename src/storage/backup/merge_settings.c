#include "storage/backup/merge_settings.h"

#include "base/memory.h"
#include "formats/maze/file.h"
#include "formats/settings.h"
#include "options/mazes.h"
#include "records/rule_set.h"
#include "storage/folder_listing.h"
#include "storage/maze_folder.h"

#include <stdlib.h>
#include <string.h>

enum { NO_VALUE = -1 };

/* ---- Settings ---- */

static bool is_of_board(OptionId option) {
    return option == OPTION_MAZE || OPTION_TABLE[option].sizes_board;
}

static bool gives_board(const Options *options) {
    bool is_given = false;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        is_given |= is_of_board(option) && options->is_given[option];
    }
    return is_given;
}

void options_fill_gaps(Options *options, const Options *other) {
    bool has_board = gives_board(options);
    if (!options->is_given[OPTION_SITE] && other->is_given[OPTION_SITE]) {
        memcpy(options->site, other->site, SITE_SIZE);
    }
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        bool is_chosen = is_of_board(option) ? has_board : options->is_given[option];
        if (!is_chosen && other->is_given[option]) {
            options->values[option] = other->values[option];
            options->is_given[option] = true;
        }
    }
    if (!has_board && options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        options_take_maze_file(options, other);
    }
    Options usual = options_default();
    if (memcmp(&options->bindings, &usual.bindings, sizeof usual.bindings) == 0) {
        options->bindings = other->bindings;
    }
    if (memcmp(&options->player_keys, &usual.player_keys, sizeof usual.player_keys) == 0) {
        options->player_keys = other->player_keys;
    }
}

Options options_before_filling(const Options *before, const Options *after) {
    Options marked = *before;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (after->is_given[option] && !before->is_given[option]) {
            marked.values[option] = NO_VALUE;
        }
    }
    return marked;
}

/* ---- Mazes ---- */

/* The mazes in the player's folder. As in the best scores, a maze is identified by its walls and
 * start. */
typedef struct {
    RuleSet *sets;
    size_t count;
    size_t capacity;
} KnownMazes;

/* Adds a maze to `known`. Returns false if it was there already. */
static bool note_maze(KnownMazes *known, const Maze *maze) {
    RuleSet set = rule_set_of(&(Rules){.maze = *maze});
    for (size_t i = 0; i < known->count; i++) {
        if (rule_set_compare(&known->sets[i], &set) == 0) {
            return false;
        }
    }
    known->sets = memory_reserve(known->sets, sizeof set, known->count + 1, &known->capacity);
    known->sets[known->count++] = set;
    return true;
}

static bool parse_maze(Span contents, void *maze, Problem *problem) {
    return maze_file_parse(contents, maze, NULL, problem);
}

static KnownMazes find_our_mazes(Host *host, const Options *ours) {
    KnownMazes known = {0};
    Listing listing = listing_read(host, FILE_FOLDER_MAZE);
    for (int32_t i = 0; i < listing.count; i++) {
        Maze maze;
        Problem ignored;
        StoredFile file = {
            {FILE_FOLDER_MAZE, listing.names[i]}, MAZE_FILE_LIMIT, &maze, parse_maze};
        if (stored_file_read(host, file, &ignored) == READ_DONE) {
            note_maze(&known, &maze);
        }
    }
    listing_free(&listing);
    if (ours->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        note_maze(&known, &ours->file_maze);
    }
    return known;
}

/* Adds a maze to the folder if it is new. Unless `chooser` is NULL, those options then choose
 * it. */
static bool merge_maze(const Merge *merge, const BackupPart *part, KnownMazes *known,
                       Options *chooser) {
    Options added = options_default();
    parse_maze(text_span(&part->contents), &added.file_maze, &merge->write->result.failure);
    bool is_new = note_maze(known, &added.file_maze);
    if ((is_new || chooser != NULL) &&
        !maze_folder_write(merge->write, part->name.bytes, text_span(&part->contents), &added)) {
        return false;
    }
    if (chooser != NULL) {
        options_take_maze_file(chooser, &added);
        chooser->is_given[OPTION_MAZE] = true;
    }
    merge->tally->mazes += is_new;
    merge->tally->has_changed |= is_new;
    return true;
}

static bool merge_maze_name(const Merge *merge, const BackupPart *part) {
    File file = {FILE_MAZE_NAME, part->name.bytes};
    Text ours = {0};
    Problem ignored;
    ReadResult result = host_read(merge->write->host, file, MAZE_FILE_LIMIT, &ours, &ignored);
    text_free(&ours);
    return result != READ_MISSING || merge_write(merge, file, &part->contents);
}

/* A maze's path in the backup is ignored, because a backup must not point at a file on this
 * machine. */
static void read_settings(const Backup *backup, Options *theirs) {
    Problem ignored;
    for (size_t i = 0; i < backup->count; i++) {
        if (backup->parts[i].kind == PART_SETTINGS) {
            settings_parse(text_span(&backup->parts[i].contents), theirs, (ProblemSink){0},
                           &ignored);
        }
    }
    if (theirs->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        theirs->values[OPTION_MAZE] = MAZE_NONE;
        theirs->is_given[OPTION_MAZE] = false;
    }
}

bool merge_mazes(const Merge *merge, const Options *ours, Options *theirs) {
    KnownMazes known = find_our_mazes(merge->write->host, ours);
    bool is_done = true;
    read_settings(merge->backup, theirs);
    for (size_t i = 0; is_done && i < merge->backup->count; i++) {
        const BackupPart *part = &merge->backup->parts[i];
        bool is_chosen = part->kind == PART_CHOSEN_MAZE && !gives_board(ours);
        if (part->kind == PART_MAZE_NAME) {
            is_done = merge_maze_name(merge, part);
        } else if (part->kind == PART_MAZE || part->kind == PART_CHOSEN_MAZE) {
            is_done = merge_maze(merge, part, &known, is_chosen ? theirs : NULL);
        }
    }
    free(known.sets);
    return is_done;
}
