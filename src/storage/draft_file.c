#include "storage/draft_file.h"

#include "formats/draft_text.h"

static bool parse(Span contents, void *draft, Problem *problem) {
    return draft_text_parse(contents, draft, problem);
}

static StoredFile draft_file(Draft *draft) {
    return (StoredFile){{FILE_DRAFT}, DRAFT_FILE_LIMIT, draft, parse};
}

bool draft_file_load(Store *store, Draft *draft) {
    return store_load(store, draft_file(draft));
}

/* The old draft is read only to find out whether it may be replaced. */
static bool run(Write *write) {
    Draft old;
    return !write_load(write, draft_file(&old)) ||
           write_file(write, write->file, text_span(&write->text));
}

static const WriteType DRAFT_WRITE = {run};

void draft_file_save(Store *store, const Draft *draft) {
    Write *write = write_new(&DRAFT_WRITE, (File){FILE_DRAFT});
    draft_text_write(draft, &write->text);
    store_write(store, write);
}
