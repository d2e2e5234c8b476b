#include "formats/maze/sheet.h"

#include "formats/maze/glyphs.h"
#include "formats/maze/text.h"

#include <string.h>

static bool is_comment(Span line) {
    return line.start[0] == ';' || strncmp(line.start, "//", 2) == 0;
}

static bool holds_any(Span line, const char *characters) {
    for (; *characters != '\0'; characters++) {
        if (memchr(line.start, *characters, line.length) != NULL) {
            return true;
        }
    }
    return false;
}

/* Whether the line has only numbers, such as the "8 10" with which other programs give a maze's
 * size. */
static bool is_numbers(Span line) {
    return strspn(line.start, "0123456789, \t") >= line.length && holds_any(line, "0123456789");
}

/* Whether the line could be a row of walls drawn with letters, such as "XoXoXoXo", with at most one
 * typo. Such a row also looks like a word. */
static bool is_row_of_letters(Span line) {
    int32_t unknown = 0;
    for (Span rest = line; rest.length > 0;) {
        unknown += maze_glyph_of(maze_glyph_take(&rest)) == GLYPH_UNKNOWN;
    }
    return line.length >= MIN_SIDE && unknown <= 1 && holds_any(line, LETTER_WALLS);
}

/* A row with a typo must not be mistaken for a heading, or the maze would silently lose that row.
 * So a line counts as words only if it has two different letters side by side, or is as short as "#
 * 1". */
static bool is_words(Span line) {
    int32_t known = 0;
    int32_t unknown = 0;
    uint32_t last_letter = 0;
    for (Span rest = line; rest.length > 0;) {
        Span character = maze_glyph_take(&rest);
        bool is_unknown =
            maze_glyph_of(character) == GLYPH_UNKNOWN || holds_any(character, LETTER_WALLS);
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
    } else if (is_numbers(line)) {
        return is_words(line) || holds_any(line, ", \t");
    } else if (is_words(line) && !(sheet->has_letter_walls && is_row_of_letters(line))) {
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

static bool read_lines(Lines *lines, MazeSheet *sheet, Problem *problem) {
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

static bool has_letter_walls(const MazeSheet *sheet) {
    bool has_any = false;
    for (int32_t i = 0; i < sheet->row_count && !sheet->is_nsnake; i++) {
        has_any |= holds_any(sheet->rows[i].text, LETTER_WALLS);
    }
    return has_any;
}

/* A line such as "xoxoxo" is the name if the drawing below it has no walls made of letters. If the
 * drawing has some, the line is its first row, so the file is read a second time. */
bool maze_sheet_read(Lines *lines, MazeSheet *sheet, Problem *problem) {
    Lines from_top = *lines;
    bool is_read = read_lines(lines, sheet, problem);
    if (!has_letter_walls(sheet)) {
        return is_read;
    }
    *sheet = (MazeSheet){.has_letter_walls = true};
    return read_lines(&from_top, sheet, problem);
}

/* What the rows have in common. */
typedef struct {
    bool has_dots;
    bool has_inner_spaces;
    bool has_trailing_blanks;
    bool is_same_indent;
    bool is_same_length; /* including the spaces at either end */
    bool is_same_width;  /* without the blanks at either end */
    int32_t gap_count;   /* between rows */
} Survey;

static size_t indent_of(Span row) {
    return (size_t)(span_trim(row).start - row.start);
}

static Survey survey_rows(const MazeSheet *sheet) {
    Survey survey = {.is_same_indent = true, .is_same_length = true, .is_same_width = true};
    Span first = sheet->rows[0].text;
    int32_t length = maze_glyph_count(first);
    int32_t width = maze_glyph_count(span_trim(first));
    for (int32_t i = 0; i < sheet->row_count; i++) {
        Span row = sheet->rows[i].text;
        Span ink = span_trim(row);
        survey.has_dots |= holds_any(ink, ".");
        survey.has_inner_spaces |= holds_any(ink, " ");
        survey.has_trailing_blanks |= indent_of(row) + ink.length < row.length;
        survey.is_same_indent &= indent_of(row) == indent_of(first);
        survey.is_same_length &= maze_glyph_count(row) == length;
        survey.is_same_width &= maze_glyph_count(ink) == width;
        survey.gap_count += i > 0 && sheet->rows[i].above.count > 0;
    }
    return survey;
}

/* A line of spaces above or below the drawing is a row of floor if it is as wide as the drawing. */
static void fit_margin(MazeGap *gap, int32_t width, bool may_be_floor) {
    gap->count = may_be_floor && gap->spaced_width == width ? gap->spaced_count : 0;
}

MazeShape maze_sheet_trim(MazeSheet *sheet) {
    Survey survey = survey_rows(sheet);
    bool is_dotted =
        survey.has_dots && !survey.has_inner_spaces &&
        (survey.is_same_width || (survey.is_same_indent && !survey.has_trailing_blanks));
    bool has_wall_on_top = !holds_any(span_trim(sheet->rows[0].text), " ");
    bool is_flush = survey.is_same_indent && has_wall_on_top && sheet->row_count >= MIN_SIDE;
    bool is_double_spaced = is_flush && survey.gap_count == sheet->row_count - 1;
    bool drops_gaps = is_dotted || is_double_spaced || sheet->is_nsnake;
    bool drops_indent = is_dotted || (is_flush && (drops_gaps || survey.gap_count == 0));
    bool drops_trail = !survey.is_same_length || (drops_indent && survey.is_same_width);

    MazeShape shape = {.is_dotted = is_dotted};
    for (MazeRow *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        Span ink = span_trim(row->text);
        const char *start = drops_indent ? ink.start : row->text.start;
        const char *end = drops_trail ? ink.start + ink.length : row->text.start + row->text.length;
        row->text = (Span){start, (size_t)(end - start)};
        row->above.count = drops_gaps ? 0 : row->above.count;
        int32_t width = maze_glyph_count(row->text);
        shape.width = width > shape.width ? width : shape.width;
    }
    fit_margin(&sheet->rows[0].above, shape.width, !drops_gaps && !drops_trail);
    fit_margin(&sheet->below, shape.width, !drops_gaps && !drops_trail);
    return shape;
}
