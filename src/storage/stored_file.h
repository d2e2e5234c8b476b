/* One of the player's files, and how its bytes turn into a value in memory. */
#ifndef SNAKE_STORAGE_STORED_FILE_H
#define SNAKE_STORAGE_STORED_FILE_H

#include "storage/host_files.h"

typedef struct {
    File file;
    size_t limit;
    void *value;
    bool (*parse)(Span contents, void *value, Problem *problem);
    /* These may be NULL. */
    void (*format)(const void *value, Text *contents); /* also used to rescue a damaged file */
    void (*apply)(Span changes, void *value);          /* applies the lines of a queued Write */
} StoredFile;

/* A StoredFile with no parser. Reading it appends its bytes to `text`. */
StoredFile text_file(File file, size_t limit, Text *text);

/* Reads a file and changes nothing. A problem names the file. */
ReadResult stored_file_read(Host *host, StoredFile stored, Problem *problem);

/* The same, and also gives the file's bytes. */
ReadResult stored_file_read_text(Host *host, StoredFile stored, Text *contents, Problem *problem);

/* Appends a file's name within Snake's folder, which is the same on every host. */
void stored_file_name(File file, Text *name);

/* Adds a prefix to an error message, such as "Cannot read your settings" and the file's path. */
void stored_file_blame(Host *host, File file, bool is_writing, Problem *problem);

/* Writes the error message for a file that is over its size limit. Returns false. */
bool stored_file_refuse_size(size_t limit, Problem *problem);

#endif
