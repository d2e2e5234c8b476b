/* controller/host.h, on top of the page. */
#include "platform/web/page.h"
#include "platform/web/web_host.h"
#include "storage/stored_file.h"
#include "view/sound.h"

#include <stdlib.h>
#include <string.h>

HostTraits host_traits(Host *host) {
    return (HostTraits){.trades_replays = true,
                        .has_tabs = true,
                        .has_announcer = true,
                        .has_share_sheet = page_can_share(),
                        .has_touch_screen = host->has_touch_screen,
                        .address = text_string(&host->address)};
}

/* A key of the browser's storage is no place that a player knows. */
void host_name_file(Host *host, File file, Text *name) {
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
        problem_set(problem, result == PAGE_STORAGE_FULL ? "this browser's storage is full"
                                                         : "this browser's storage is blocked");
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

/* localStorage has no lock. A job reads and writes it in one go, with no wait in between. */
int host_lock(Host *host, File file) {
    return 0;
}

void host_unlock(Host *host, int token) {
}

void host_defer(Host *host, Job *job) {
    job->run(job);
    job_queue_add(&host->finished, job);
}

Job *host_finished_job(Host *host) {
    return job_queue_take(&host->finished);
}

uint32_t host_random(Host *host) {
    return page_random();
}

int32_t host_date(Host *host, bool in_utc) {
    return page_date(in_utc);
}

void host_play_sound(Host *host, const int16_t *samples, size_t count) {
    page_play(samples, count, SAMPLE_RATE);
}

void host_expect_sound(Host *host, bool is_expected) {
    page_expect_sound(is_expected);
}

void host_buzz(Host *host, int32_t milliseconds) {
    page_buzz(milliseconds);
}

void host_warn(Host *host, const char *message) {
    page_warn(message);
}

void host_announce(Host *host, const char *message) {
    page_announce(message);
}

CopyState host_copy(Host *host, const char *text) {
    page_copy(text);
    return COPY_PENDING;
}

void host_toggle_fullscreen(Host *host) {
    page_toggle_fullscreen();
}

/* Most browsers do not tell a page the keyboard's layout. */
void host_label_key(Host *host, Key key, Text *label) {
}

void host_offer_replay(Host *host, Span contents) {
    Text text = {0};
    text_add(&text, contents);
    page_offer_file("snake.replay", text.bytes);
    text_free(&text);
}

bool host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                        Problem *problem) {
    text_print(place, "%s.txt", stem);
    page_offer_file(place->bytes, contents->bytes);
    text_add(place, span_of(", among your downloads"));
    return true;
}

void host_ask_for_file(Host *host) {
    page_ask_for_file();
}
