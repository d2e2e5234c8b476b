#include "storage/folder_listing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool listing_would_have(Span name) {
    return name.length > 0 && name.start[0] != '.' && name.start[name.length - 1] != '~' &&
           strstr(name.start, ".part-") == NULL;
}

Listing listing_of(Text names) {
    Listing listing = {names};
    size_t capacity = 0;
    for (size_t at = 0; at < listing.text.length; at += strlen(listing.text.bytes + at) + 1) {
        if (listing_would_have(span_of(listing.text.bytes + at))) {
            listing.names = memory_reserve(listing.names, sizeof *listing.names,
                                           (size_t)listing.count + 1, &capacity);
            listing.names[listing.count++] = listing.text.bytes + at;
        }
    }
    if (listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, compare_names);
    }
    return listing;
}

Listing listing_read(Host *host, FileKind folder) {
    Text names = {0};
    host_list(host, folder, &names);
    return listing_of(names);
}

void listing_free(Listing *listing) {
    free(listing->names);
    text_free(&listing->text);
}
