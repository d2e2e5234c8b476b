#include "formats/backup.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/challenge_code.h"
#include "formats/lines.h"
#include "formats/maze/file.h"
#include "formats/progress_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "formats/unfinished_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 2, LONGEST_NAME = 255 };

/* ---- Parts ---- */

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

BackupPart *backup_begin_part(Backup *backup, PartKind kind, Span name) {
    BackupPart part = {kind};
    if (!accept_name(kind, span_trim(name), &part.name)) {
        text_free(&part.name);
        return NULL;
    }
    backup->parts =
        memory_reserve(backup->parts, sizeof part, backup->count + 1, &backup->capacity);
    backup->parts[backup->count] = part;
    return &backup->parts[backup->count++];
}

static bool fits(Span file, size_t limit, Problem *problem) {
    return file.length <= limit || problem_set(problem, "it is larger than any that Snake keeps");
}

/* A line that is not understood is skipped, as it is in the settings file. */
static bool check_settings(Span file, Problem *problem) {
    Options options = options_default();
    return fits(file, SETTINGS_FILE_LIMIT, problem) &&
           settings_parse(file, &options, (ProblemSink){0}, problem);
}

static bool check_scores(Span file, Problem *problem) {
    ScoreList list = {0};
    bool is_valid = scores_text_parse(file, &list, problem);
    scores_free(&list);
    return is_valid;
}

static bool check_progress(Span file, Problem *problem) {
    Progress progress = {0};
    bool is_valid =
        fits(file, PROGRESS_FILE_LIMIT, problem) && progress_text_parse(file, &progress, problem);
    progress_free(&progress);
    return is_valid;
}

static bool check_unfinished_list(Span file, Problem *problem) {
    UnfinishedList list;
    return unfinished_text_parse(file, &list, problem);
}

/* This only parses the replay. It is verified later, when it is watched or resumed. */
static bool check_replay(Span file, Problem *problem) {
    Replay replay = {0};
    bool is_valid = packed_replay_parse(file, &replay, problem);
    replay_free(&replay);
    return is_valid;
}

static bool check_maze_name(Span file, Problem *problem) {
    return fits(file, MAZE_NAME_FILE_LIMIT, problem);
}

static bool check_maze(Span file, Problem *problem) {
    Maze maze;
    return fits(file, MAZE_FILE_LIMIT, problem) && maze_file_parse(file, &maze, NULL, problem);
}

static bool check_part(const BackupPart *part, Problem *problem) {
    static bool (*const CHECKS[PART_KIND_COUNT])(Span, Problem *) = {
        [PART_SETTINGS] = check_settings, [PART_SCORES] = check_scores,
        [PART_PROGRESS] = check_progress, [PART_UNFINISHED_LIST] = check_unfinished_list,
        [PART_REPLAY] = check_replay,     [PART_UNFINISHED] = check_replay,
        [PART_GHOST] = check_replay,      [PART_MAZE_NAME] = check_maze_name,
        [PART_MAZE] = check_maze,         [PART_CHOSEN_MAZE] = check_maze};
    return CHECKS[part->kind](text_span(&part->contents), problem);
}

static void drop_last(Backup *backup) {
    BackupPart *part = &backup->parts[--backup->count];
    text_free(&part->name);
    text_free(&part->contents);
}

void backup_add(Backup *backup, PartKind kind, const char *name, Span contents) {
    BackupPart *part = backup_begin_part(backup, kind, span_of(name));
    Problem ignored;
    if (part != NULL) {
        part->contents = unicode_decode(contents);
        if (!check_part(part, &ignored)) {
            drop_last(backup);
        }
    }
}

void backup_free(Backup *backup) {
    while (backup->count > 0) {
        drop_last(backup);
    }
    free(backup->parts);
    free(backup->index);
    *backup = (Backup){0};
}

/* ---- The file ---- */

static const char *const HEADINGS[PART_KIND_COUNT] = {
    [PART_SETTINGS] = "settings", [PART_SCORES] = "scores",
    [PART_PROGRESS] = "progress", [PART_UNFINISHED_LIST] = "unfinished",
    [PART_REPLAY] = "replay",     [PART_UNFINISHED] = "game",
    [PART_GHOST] = "ghost",       [PART_MAZE_NAME] = "maze-name",
    [PART_MAZE] = "maze",         [PART_CHOSEN_MAZE] = "chosen-maze"};

static bool is_within_limit(size_t size, Problem *problem) {
    return size <= BACKUP_FILE_LIMIT ||
           problem_set(problem, "it is larger than the limit of %d MiB", BACKUP_FILE_LIMIT >> 20);
}

/* Appends the checksum line that ends a backup. Letter case, blank lines and line endings do not
 * affect the checksum. */
static void write_check(Span before, Text *check) {
    Lines lines;
    Text plain = {0};
    Problem ignored;
    bool is_text = lines_open(&lines, before, &ignored);
    for (Span line; is_text && lines_next_filled(&lines, &line);) {
        text_add(&plain, line);
        text_add(&plain, span_of("\n"));
    }
    for (size_t i = 0; i < plain.length; i++) {
        bool is_ascii = (plain.bytes[i] & 0x80) == 0;
        plain.bytes[i] = (char)(is_ascii ? tolower(plain.bytes[i]) : plain.bytes[i]);
    }
    text_print(check, "check %08x", span_hash(text_span(&plain)));
    text_free(&plain);
    lines_close(&lines);
}

/* Each line goes between two bars. They protect spaces at the ends of the line, which are floor in
 * a maze. */
static void write_part(const BackupPart *part, Text *text) {
    Lines lines;
    Problem ignored;
    text_print(text, "\n%s%s%s\n", HEADINGS[part->kind], part->name.length > 0 ? " " : "",
               text_string(&part->name));
    bool is_text = lines_open(&lines, text_span(&part->contents), &ignored);
    for (Span line; is_text && lines_next(&lines, &line);) {
        text_print(text, "|%.*s|\n", (int)line.length, line.start);
    }
    lines_close(&lines);
}

size_t backup_part_size(PartKind kind, const char *name, Span contents) {
    size_t size = strlen(HEADINGS[kind]) + strlen(name) + contents.length + sizeof "\n \n||\n";
    for (size_t i = 0; i < contents.length; i++) {
        size += contents.start[i] == '\n' || contents.start[i] == '\r' ? strlen("||") : 0;
    }
    return size;
}

bool backup_write(const Backup *backup, Text *text, Problem *problem) {
    text_print(text, "snake records %d\n", VERSION);
    for (size_t i = 0; i < backup->count; i++) {
        write_part(&backup->parts[i], text);
    }
    text_add(text, span_of("\n"));
    write_check(text_span(text), text);
    text_add(text, span_of("\n"));
    return is_within_limit(text->length, problem);
}

bool file_is_backup(Span file) {
    return lines_have_header(file, "records");
}

static bool read_line(Span line, Backup *backup, Problem *problem) {
    if (backup->count > 0 && line.length >= 2 && line.start[0] == '|' &&
        line.start[line.length - 1] == '|') {
        Text *contents = &backup->parts[backup->count - 1].contents;
        text_add(contents, (Span){line.start + 1, line.length - 2});
        text_add(contents, span_of("\n"));
        return true;
    }
    Span name = line;
    Span heading = span_take_word(&name);
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        if (span_is(heading, HEADINGS[kind])) {
            return backup_begin_part(backup, kind, name) != NULL ||
                   problem_set(problem, "'%s' has a name that is not allowed",
                               span_quote(line).text);
        }
    }
    return problem_set(problem, "expected a heading or a line between bars, not '%s'",
                       span_quote(line).text);
}

static bool read_check(Lines *lines, Span line, Problem *problem) {
    Text check = {0};
    write_check((Span){lines->text.bytes, (size_t)(line.start - lines->text.bytes)}, &check);
    bool is_right = span_is(line, check.bytes);
    text_free(&check);
    if (!is_right) {
        return problem_set(problem, "it is damaged: its check does not match");
    }
    return !lines_next_filled(lines, &line) ||
           problem_set(problem, "line %d: nothing may follow the check", lines->number);
}

static bool read_parts(Lines *lines, Backup *backup, Problem *problem) {
    for (Span line; lines_next_filled(lines, &line);) {
        Span rest = line;
        if (span_is(span_take_word(&rest), "check")) {
            return read_check(lines, line, problem);
        }
        if (lines->ending.length > 0 && !read_line(line, backup, problem)) {
            return lines_blame(lines, problem);
        }
    }
    return problem_set(problem, "it is cut off before its 'check' line");
}

static bool check_parts(const Backup *backup, Problem *problem) {
    for (size_t i = 0; i < backup->count; i++) {
        const BackupPart *part = &backup->parts[i];
        if (!check_part(part, problem)) {
            /* Translators: a part of a records file, by its heading and its name in that file. */
            return problem_locate(problem, part->name.length > 0 ? N_("its %s %s") : N_("its %s"),
                                  HEADINGS[part->kind], text_string(&part->name));
        }
    }
    return true;
}

static int compare_parts(const void *first, const void *second) {
    const BackupPart *a = first;
    const BackupPart *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : strcmp(text_string(&a->name), text_string(&b->name));
}

static void make_index(Backup *backup) {
    backup->index = memory_new((backup->count + 1) * sizeof *backup->index);
    for (size_t i = 0; i < backup->count; i++) {
        backup->index[i] = backup->parts[i];
    }
    qsort(backup->index, backup->count, sizeof *backup->index, compare_parts);
}

const Text *backup_find(const Backup *backup, PartKind kind, const char *name) {
    BackupPart wanted = {kind};
    text_add(&wanted.name, span_of(name));
    const BackupPart *part =
        bsearch(&wanted, backup->index, backup->count, sizeof wanted, compare_parts);
    text_free(&wanted.name);
    return part != NULL ? &part->contents : NULL;
}

bool backup_parse(Span file, Backup *backup, Problem *problem) {
    Lines lines = {0};
    bool is_valid = is_within_limit(file.length, problem) && lines_open(&lines, file, problem) &&
                    lines_read_header(&lines, "records", VERSION, problem) &&
                    read_parts(&lines, backup, problem) && check_parts(backup, problem);
    lines_close(&lines);
    make_index(backup);
    return is_valid;
}
