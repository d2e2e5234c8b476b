/* Reads a file line by line, however it was saved: with a byte order mark, as UTF-16, with LF,
 * CRLF or CR, with or without a final newline. Every parser here reads through it. */
#ifndef SNAKE_FORMATS_LINES_H
#define SNAKE_FORMATS_LINES_H

#include "base/problem.h"

typedef struct {
    Text text;
    size_t position;
    int32_t number;   /* the number of the latest line, from 1 */
    uint32_t version; /* the version that the header gave */
    Span ending;      /* what ended the latest line */
} Lines;

/* Starts reading a file's bytes. Fails if they are not text. Call lines_close either way. */
bool lines_open(Lines *lines, Span file, Problem *problem);

/* The next line, without its ending. Returns false at the end of the file. */
bool lines_next(Lines *lines, Span *line);

/* The next line that is not blank, trimmed. */
bool lines_next_filled(Lines *lines, Span *line);

/* Whether any line of the file is a header of this kind. Other text may come before it. */
bool lines_have_header(Span file, const char *kind);

/* Reads a first line such as "snake replay 1", and fails on any other kind or a version after
 * `newest`. */
bool lines_read_header(Lines *lines, const char *kind, uint32_t newest, Problem *problem);

/* A kind of file that is a header, a line for each entry, and "end". */
typedef struct {
    const char *kind;
    uint32_t newest_version;
    bool (*read_entry)(Span line, void *list, Problem *problem);
    bool spots_cut_lines; /* `read_entry` rejects a truncated line by itself */
} ListFormat;

/* Reads such a file into `list`. If the file is damaged, this fails with the first error, but still
 * reads every valid line. */
bool lines_read_list(Span file, ListFormat format, void *list, Problem *problem);

/* Puts the latest line's number before a problem. Returns false. */
bool lines_blame(const Lines *lines, Problem *problem);

/* Frees the text. The spans that lines_next returned are then invalid. */
void lines_close(Lines *lines);

#endif
