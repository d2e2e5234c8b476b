#include "formats/lines.h"

#include "base/unicode.h"

#include <string.h>

bool lines_open(Lines *lines, Span file, Problem *problem) {
    *lines = (Lines){.text = unicode_decode(file)};
    if (strlen(text_string(&lines->text)) != lines->text.length) {
        return problem_set(problem, "it is not a text file");
    }
    return true;
}

bool lines_next(Lines *lines, Span *line) {
    if (lines->position == lines->text.length) {
        return false;
    }
    const char *start = lines->text.bytes + lines->position;
    const char *end = start;
    while (*end != '\0' && *end != '\r' && *end != '\n') {
        end++;
    }
    *line = (Span){start, (size_t)(end - start)};
    lines->ending = (Span){end, end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0'};
    lines->position += line->length + lines->ending.length;
    lines->number++;
    return true;
}

bool lines_next_filled(Lines *lines, Span *line) {
    while (lines_next(lines, line)) {
        *line = span_trim(*line);
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}

static bool take_header(Span *line, const char *kind) {
    return span_is(span_take_word(line), "snake") && span_is(span_take_word(line), kind);
}

static bool skip_to_header(Lines *lines, const char *kind) {
    for (Span line; lines_next_filled(lines, &line);) {
        if (take_header(&line, kind)) {
            return true;
        }
    }
    return false;
}

bool lines_have_header(Span file, const char *kind) {
    Lines lines;
    Problem ignored;
    lines_open(&lines, file, &ignored); /* a file with a NUL may be a damaged one of ours */
    lines.text.length = strlen(text_string(&lines.text));
    bool has_header = skip_to_header(&lines, kind);
    lines_close(&lines);
    return has_header;
}

bool lines_read_header(Lines *lines, const char *kind, uint32_t newest, Problem *problem) {
    Span line;
    if (!lines_next_filled(lines, &line)) {
        return problem_set(problem, "it is empty");
    }
    bool is_header = take_header(&line, kind);
    if (!is_header && skip_to_header(lines, kind)) {
        return problem_set(problem, "it has other text above \"snake %s\", which is in line %d",
                           kind, lines->number);
    }
    if (!is_header || !span_to_number(span_trim(line), 1, UINT32_MAX, &lines->version)) {
        return problem_set(problem, "it does not begin with \"snake %s 1\"", kind);
    }
    if (lines->version > newest) {
        problem_set(problem, "a newer Snake wrote it (format version %u; this one reads %u)",
                    lines->version, newest);
        problem->is_newer_format = true;
        return false;
    }
    return true;
}

static bool read_entries(Lines *lines, ListFormat format, void *list, Problem *problem) {
    bool is_valid = true;
    bool has_end = false;
    for (Span line; lines_next_filled(lines, &line);) {
        Problem fault;
        if (span_is(line, "end")) {
            has_end = true;
        } else if (lines->ending.length == 0 && !has_end && !format.spots_cut_lines) {
            break; /* the line may be truncated, and could parse as a different value */
        } else if (!format.read_entry(line, list, &fault) && is_valid) {
            *problem = fault;
            lines_blame(lines, problem);
            is_valid = false;
        }
    }
    return is_valid && (has_end || problem_set(problem, "it is cut off before its 'end' line"));
}

bool lines_read_list(Span file, ListFormat format, void *list, Problem *problem) {
    Lines lines;
    bool is_valid = lines_open(&lines, file, problem) &&
                    lines_read_header(&lines, format.kind, format.newest_version, problem) &&
                    read_entries(&lines, format, list, problem);
    lines_close(&lines);
    return is_valid;
}

bool lines_blame(const Lines *lines, Problem *problem) {
    return problem_locate(problem, "line %d", lines->number);
}

void lines_close(Lines *lines) {
    text_free(&lines->text);
}
