/* Reads a file line by line, however it was saved: with a byte order mark, as UTF-16, with LF,
 * CRLF or CR, with or without a final newline. Every parser here reads through it. */
#ifndef SNAKE_FORMATS_LINES_H
#define SNAKE_FORMATS_LINES_H

#include "base/problem.h"

typedef struct {
    Text text;
    size_t position;
    int32_t number;   /* of the latest line, from 1 */
    uint32_t version; /* that the header gave */
    Span ending;      /* what ended the latest line */
} Lines;

/* Starts on a file's bytes. Fails if they are not text. Close it either way. */
bool lines_open(Lines *lines, Span file, Problem *problem);

/* The next line, without its ending. Returns false at the end of the file. */
bool lines_next(Lines *lines, Span *line);

/* The next line that is not blank, trimmed. */
bool lines_next_filled(Lines *lines, Span *line);

/* Whether a file has the header of this kind in any line, even below a greeting. */
bool lines_have_header(Span file, const char *kind);

/* Reads a first line such as "snake replay 1", and fails on any other kind or a version after
 * `newest`. */
bool lines_read_header(Lines *lines, const char *kind, uint32_t newest, Problem *problem);

/* A kind of file that is a header, a line for each entry, and "end". */
typedef struct {
    const char *kind;
    uint32_t newest_version;
    bool (*read_entry)(Span line, void *list, Problem *problem);
    bool spots_cut_lines; /* `read_entry` fails on any part of a line */
} ListFormat;

/* Reads such a file into `list`. If it is damaged it fails with the first fault, but still reads
 * every line that is whole. */
bool lines_read_list(Span file, ListFormat format, void *list, Problem *problem);

/* Puts the latest line's number before a problem. Returns false. */
bool lines_blame(const Lines *lines, Problem *problem);

/* Releases the text. The lines that it gave go with it. */
void lines_close(Lines *lines);

#endif
