#include "formats/maze_frame.h"

#include "formats/maze_glyphs.h"

#include <string.h>

/* What the rows have in common. */
typedef struct {
    bool has_dots;
    bool has_inner_spaces;
    bool has_trailing_blanks;
    bool is_same_indent;
    bool is_same_length; /* blanks and all */
    bool is_same_width;  /* without the blanks at either end */
    int32_t gap_count;   /* between rows */
} Survey;

static bool holds(Span span, char character) {
    return memchr(span.start, character, span.length) != NULL;
}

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
        survey.has_dots |= holds(ink, '.');
        survey.has_inner_spaces |= holds(ink, ' ');
        survey.has_trailing_blanks |= indent_of(row) + ink.length < row.length;
        survey.is_same_indent &= indent_of(row) == indent_of(first);
        survey.is_same_length &= maze_glyph_count(row) == length;
        survey.is_same_width &= maze_glyph_count(ink) == width;
        survey.gap_count += i > 0 && sheet->rows[i].above.count > 0;
    }
    return survey;
}

/* A line of spaces above or below the drawing is a row if it is just as wide. */
static void fit_margin(MazeGap *gap, int32_t width, bool may_be_floor) {
    gap->count = may_be_floor && gap->spaced_width == width ? gap->spaced_count : 0;
}

MazeFrame maze_frame_fit(MazeSheet *sheet) {
    Survey survey = survey_rows(sheet);
    bool is_dotted =
        survey.has_dots && !survey.has_inner_spaces &&
        (survey.is_same_width || (survey.is_same_indent && !survey.has_trailing_blanks));
    bool has_wall_on_top = !holds(span_trim(sheet->rows[0].text), ' ');
    bool is_flush = survey.is_same_indent && has_wall_on_top && sheet->row_count >= MIN_SIDE;
    bool is_double_spaced = is_flush && survey.gap_count == sheet->row_count - 1;
    bool drops_gaps = is_dotted || is_double_spaced || sheet->is_nsnake;
    bool drops_indent = is_dotted || (is_flush && (drops_gaps || survey.gap_count == 0));
    bool drops_trail = !survey.is_same_length || (drops_indent && survey.is_same_width);

    MazeFrame frame = {.is_dotted = is_dotted};
    for (MazeRow *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        Span ink = span_trim(row->text);
        const char *start = drops_indent ? ink.start : row->text.start;
        const char *end = drops_trail ? ink.start + ink.length : row->text.start + row->text.length;
        row->text = (Span){start, (size_t)(end - start)};
        row->above.count = drops_gaps ? 0 : row->above.count;
        int32_t width = maze_glyph_count(row->text);
        frame.width = width > frame.width ? width : frame.width;
    }
    fit_margin(&sheet->rows[0].above, frame.width, !drops_gaps && !drops_trail);
    fit_margin(&sheet->below, frame.width, !drops_gaps && !drops_trail);
    return frame;
}
