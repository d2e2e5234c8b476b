#include "formats/bundle_text.h"

#include "formats/lines.h"

#include <ctype.h>

enum { VERSION = 1 };

static const char *const HEADINGS[PART_KIND_COUNT] = {
    [PART_SETTINGS] = "settings",      [PART_SCORES] = "scores",
    [PART_PROGRESS] = "progress",      [PART_UNFINISHED_LIST] = "unfinished",
    [PART_REPLAY] = "replay",          [PART_UNFINISHED] = "game",
    [PART_MAZE_NAME] = "maze-name",    [PART_MAZE] = "maze",
    [PART_CHOSEN_MAZE] = "chosen-maze"};

static bool fits(size_t size, Problem *problem) {
    return size <= BUNDLE_FILE_LIMIT ||
           problem_set(problem, "it is larger than the limit of %d MiB", BUNDLE_FILE_LIMIT >> 20);
}

/* Appends the line that ends a file. Letter case, blank lines and line endings do not change it. */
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

/* The bars keep the blanks at a line's ends, which are floor in a maze. */
static void write_part(const BundlePart *part, Text *text) {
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

bool bundle_text_write(const Bundle *bundle, Text *text, Problem *problem) {
    text_print(text, "snake records %d\n", VERSION);
    for (size_t i = 0; i < bundle->count; i++) {
        write_part(&bundle->parts[i], text);
    }
    text_add(text, span_of("\n"));
    write_check(text_span(text), text);
    text_add(text, span_of("\n"));
    return fits(text->length, problem);
}

bool bundle_text_is_bundle(Span file) {
    Lines lines;
    Problem ignored;
    lines_open(&lines, file, &ignored); /* one with a NUL in it is still ours, though damaged */
    Span first = span_of(text_string(&lines.text));
    bool is_ours =
        span_is(span_take_word(&first), "snake") && span_is(span_take_word(&first), "records");
    lines_close(&lines);
    return is_ours;
}

static bool read_line(Span line, Bundle *bundle, Problem *problem) {
    if (bundle->count > 0 && line.length >= 2 && line.start[0] == '|' &&
        line.start[line.length - 1] == '|') {
        Text *contents = &bundle->parts[bundle->count - 1].contents;
        text_add(contents, (Span){line.start + 1, line.length - 2});
        text_add(contents, span_of("\n"));
        return true;
    }
    Span name = line;
    Span heading = span_take_word(&name);
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        if (span_is(heading, HEADINGS[kind])) {
            return bundle_begin_part(bundle, kind, name) != NULL ||
                   problem_set(problem, "'%.*s' has a name that is not allowed", SPAN_QUOTE(line));
        }
    }
    return problem_set(problem, "expected a heading or a line between bars, not '%.*s'",
                       SPAN_QUOTE(line));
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

static bool read_parts(Lines *lines, Bundle *bundle, Problem *problem) {
    for (Span line; lines_next_filled(lines, &line);) {
        Span rest = line;
        if (span_is(span_take_word(&rest), "check")) {
            return read_check(lines, line, problem);
        }
        if (lines->ending.length > 0 && !read_line(line, bundle, problem)) {
            return lines_blame(lines, problem);
        }
    }
    return problem_set(problem, "it is cut off before its 'check' line");
}

static bool check_parts(const Bundle *bundle, Problem *problem) {
    for (size_t i = 0; i < bundle->count; i++) {
        const BundlePart *part = &bundle->parts[i];
        if (!bundle_check_part(part, problem)) {
            return problem_locate(problem, "its %s%s%s", HEADINGS[part->kind],
                                  part->name.length > 0 ? " " : "", text_string(&part->name));
        }
    }
    return true;
}

bool bundle_text_parse(Span file, Bundle *bundle, Problem *problem) {
    Lines lines = {0};
    bool is_sound = fits(file.length, problem) && lines_open(&lines, file, problem) &&
                    lines_read_header(&lines, "records", VERSION, problem) &&
                    read_parts(&lines, bundle, problem) && check_parts(bundle, problem);
    lines_close(&lines);
    return is_sound;
}
