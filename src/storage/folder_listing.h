/* The names of the files in one of the player's folders. */
#ifndef SNAKE_STORAGE_FOLDER_LISTING_H
#define SNAKE_STORAGE_FOLDER_LISTING_H

#include "storage/host_files.h"

typedef struct {
    Text text;
    const char **names; /* sorted; they point into the text */
    int32_t count;
} Listing;

/* Whether a listing includes a file of this name. It leaves out hidden files, editors' backups and
 * the temporary files of unfinished writes. */
bool listing_would_have(Span name);

/* Makes a listing from names that each end in a NUL. The listing takes ownership of the text. */
Listing listing_of(Text names);

/* Lists the folder that holds the files of this kind. */
Listing listing_read(Host *host, FileKind folder);

/* Releases a listing. */
void listing_free(Listing *listing);

#endif
