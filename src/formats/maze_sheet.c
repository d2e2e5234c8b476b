#include "formats/maze_sheet.h"

#include "formats/maze_glyphs.h"
#include "formats/maze_text.h"

#include <string.h>

static bool is_comment(Span line) {
    return line.start[0] == ';' || strncmp(line.start, "//", 2) == 0;
}

/* A row with a slip in it must not pass for words, or the maze would lose it in silence. So words
 * have two different letters in a row, or else are as short as "# 1". */
static bool is_words(Span line) {
    int32_t known = 0;
    int32_t unknown = 0;
    uint32_t last_letter = 0;
    for (Span rest = line; rest.length > 0;) {
        Span character = maze_glyph_take(&rest);
        bool is_unknown = maze_glyph_of(character) == GLYPH_UNKNOWN;
        bool is_letter = is_unknown || strchr("SsVv", character.start[0]) != NULL;
        uint32_t letter = is_letter ? span_hash(character) : 0;
        if (letter != 0 && last_letter != 0 && letter != last_letter) {
            return true;
        }
        last_letter = letter;
        unknown += is_unknown;
        known += !is_unknown && character.start[0] != ' ';
    }
    return unknown == 1 && known <= 1;
}

/* The name is "name = …", "name: …" or the first line that is neither a field nor a comment. */
static void take_name(MazeSheet *sheet, Span line) {
    size_t key_length = 0;
    while (key_length < line.length && strchr("=:", line.start[key_length]) == NULL) {
        key_length++;
    }
    if (key_length == line.length) {
        sheet->name = sheet->name.length == 0 && line.start[0] != '#' ? line : sheet->name;
    } else if (span_is(span_trim((Span){line.start, key_length}), "name")) {
        sheet->name = span_trim((Span){line.start + key_length + 1, line.length - key_length - 1});
    }
}

/* Returns whether the line belongs above the drawing. */
static bool read_heading(MazeSheet *sheet, Span line, bool follows_hash) {
    if (span_is(line, "start")) {
        sheet->is_nsnake = true;
    } else if (is_words(line)) {
        take_name(sheet, line);
    } else {
        return follows_hash && span_is(line, "#");
    }
    return true;
}

static bool add_row(MazeSheet *sheet, Span text, int32_t line, Problem *problem) {
    if (sheet->row_count == MAX_SIDE) {
        return maze_text_refuse_more_rows(problem);
    }
    sheet->rows[sheet->row_count++] = (MazeRow){text, line, sheet->below};
    sheet->below = (MazeGap){0};
    return true;
}

static void widen_gap(MazeGap *gap, Span blank) {
    gap->count++;
    if (blank.length > 0) {
        gap->spaced_count++;
        gap->spaced_width = (int32_t)blank.length;
    }
}

static bool check_end(const MazeSheet *sheet, bool has_end, Problem *problem) {
    if (sheet->row_count == 0) {
        return problem_set(problem, "there is no maze here; draw one with # for wall");
    }
    return has_end == sheet->is_nsnake ||
           problem_set(problem, "the file is cut off before its 'end' line");
}

bool maze_sheet_read(Lines *lines, MazeSheet *sheet, Problem *problem) {
    bool has_end = false;
    bool follows_hash = false;
    for (Span text; !has_end && lines_next(lines, &text);) {
        Span line = span_trim(text);
        bool is_above = sheet->row_count == 0 && !sheet->is_nsnake;
        if (line.length == 0) {
            widen_gap(&sheet->below, text);
        } else if (sheet->is_nsnake && span_is(line, "end")) {
            has_end = true;
        } else if (is_comment(line) || (is_above && read_heading(sheet, line, follows_hash))) {
            sheet->below = is_above ? (MazeGap){0} : sheet->below;
        } else if (!add_row(sheet, text, lines->number, problem)) {
            return lines_blame(lines, problem);
        }
        follows_hash = line.length > 0 && line.start[0] == '#';
    }
    return check_end(sheet, has_end, problem) ||
           problem_locate(problem, "line %d", lines->number > 0 ? lines->number : 1);
}
