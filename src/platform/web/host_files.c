/* Implements storage/host_files.h with the browser's storage. */
#include "platform/web/page.h"
#include "platform/web/web_host.h"
#include "storage/stored_file.h"

#include <stdlib.h>

/* A storage key would mean nothing to the player. So messages name only mazes, whose names the
 * player chose. */
void host_name_file(Host *host, File file, Text *name) {
    if (file.kind == FILE_MAZE || file.kind == FILE_FOLDER_MAZE) {
        stored_file_name(file, name);
    }
}

bool host_packs_replays(Host *host) {
    return true;
}

static void write_key(File file, Text *key) {
    text_add(key, span_of("snake/"));
    stored_file_name(file, key);
}

ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem) {
    Text key = {0};
    write_key(file, &key);
    char *stored = page_read(key.bytes);
    text_free(&key);
    if (stored == NULL) {
        problem_set(problem, "it is not in this browser's storage");
        return READ_MISSING;
    }
    text_add(contents, span_of(stored));
    free(stored);
    if (contents->length > limit) {
        stored_file_refuse_size(limit, problem);
        return READ_FAILED;
    }
    return READ_DONE;
}

void host_list(Host *host, FileKind kind, Text *names) {
    Text prefix = {0};
    write_key((File){kind}, &prefix);
    char *listed = page_list(prefix.bytes);
    for (Span rest = span_of(listed); rest.length > 0;) {
        text_add(names, span_take_until(&rest, '/'));
        text_add(names, (Span){"", 1});
    }
    free(listed);
    text_free(&prefix);
}

bool host_write(Host *host, File file, Span contents, Problem *problem) {
    Text key = {0};
    Text text = {0};
    write_key(file, &key);
    text_add(&text, contents);
    PageWrite result = page_write(key.bytes, text.bytes);
    text_free(&key);
    text_free(&text);
    if (result != PAGE_WRITTEN) {
        problem_set(problem, result == PAGE_STORAGE_FULL ? N_("this browser's storage is full")
                                                         : N_("this browser's storage is blocked"));
        problem->is_out_of_room = result == PAGE_STORAGE_FULL;
    }
    return result == PAGE_WRITTEN;
}

static bool is_stored(const char *key) {
    char *stored = page_read(key);
    free(stored);
    return stored != NULL;
}

bool host_set_aside(Host *host, File file, Text *new_name) {
    Text key = {0};
    write_key(file, &key);
    text_print(new_name, "%s.unreadable", key.bytes);
    for (int number = 2; is_stored(new_name->bytes); number++) {
        text_free(new_name);
        text_print(new_name, "%s.unreadable-%d", key.bytes, number);
    }
    char *stored = page_read(key.bytes);
    bool is_moved = stored != NULL && page_write(new_name->bytes, stored) == PAGE_WRITTEN;
    if (is_moved) {
        page_remove(key.bytes);
    }
    free(stored);
    text_free(&key);
    return is_moved;
}

void host_remove(Host *host, File file) {
    Text key = {0};
    write_key(file, &key);
    page_remove(key.bytes);
    text_free(&key);
}

/* localStorage has no lock. A job reads and writes it without waiting in between. */
int host_lock(Host *host, File file) {
    return 0;
}

void host_unlock(Host *host, int token) {
}

/* A page has one thread, so a job runs at once. */
void host_defer(Host *host, Job *job) {
    job->run(job);
    job_queue_add(&host->finished, job);
}

Job *host_finished_job(Host *host) {
    return job_queue_take(&host->finished);
}
