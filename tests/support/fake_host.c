#include "support/fake_host.h"

#include "support/made_up_language.h"

#include "storage/stored_file.h"
#include "support/sample.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static FakeFile *files_of(Host *host) {
    return host->owner != NULL ? host->owner->files : host->files;
}

static FakeFile *find_name(Host *host, const char *name) {
    if (strcmp(name, "tab") == 0) {
        return host->tab.name[0] != '\0' ? &host->tab : NULL;
    }
    for (int i = 0; i < MAX_FAKE_FILES; i++) {
        if (strcmp(files_of(host)[i].name, name) == 0) {
            return &files_of(host)[i];
        }
    }
    return NULL;
}

static FakeFile *find(Host *host, File file) {
    Text name = {0};
    stored_file_name(file, &name);
    FakeFile *found = find_name(host, name.bytes);
    text_free(&name);
    return found;
}

const char *fake_file(Host *host, const char *name) {
    FakeFile *file = find_name(host, name);
    return file != NULL ? text_string(&file->contents) : NULL;
}

void fake_put(Host *host, const char *name, Span contents) {
    FakeFile *file = find_name(host, fake_file(host, name) != NULL ? name : "");
    file = strcmp(name, "tab") == 0 ? &host->tab : file;
    assert(file != NULL);
    snprintf(file->name, sizeof file->name, "%s", name);
    text_free(&file->contents);
    text_add(&file->contents, contents);
}

void fake_put_sample(Host *host, const char *name, const char *sample) {
    Text contents = sample_read(sample);
    fake_put(host, name, text_span(&contents));
    text_free(&contents);
}

void fake_put_sample_folder(Host *host, const char *folder) {
    Text names = sample_list(folder);
    for (Span rest = text_span(&names); rest.length > 0;) {
        Span name = span_take_until(&rest, '\n');
        Text sample = {0};
        text_print(&sample, "%s/%.*s", folder, (int)name.length, name.start);
        fake_put_sample(host, sample.bytes + strlen(folder) + 1, sample.bytes);
        text_free(&sample);
    }
    text_free(&names);
}

int fake_count(Host *host, const char *prefix) {
    int count = 0;
    for (int i = 0; i < MAX_FAKE_FILES; i++) {
        const char *name = files_of(host)[i].name;
        count += name[0] != '\0' && strncmp(name, prefix, strlen(prefix)) == 0;
    }
    return count;
}

int fake_count_scores(Host *host) {
    int count = 0;
    const char *rest = fake_file(host, "scores.txt");
    for (; rest != NULL && (rest = strstr(rest, ".replay ")) != NULL; rest++) {
        count++;
    }
    return count;
}

static void note_sound(Text *sounds, const int16_t *samples, size_t count) {
    text_print(sounds, "%08x\n", span_hash((Span){(const char *)samples, count * sizeof *samples}));
}

bool fake_has_played(const Host *host, Sound sound, int32_t volume) {
    int16_t samples[MAX_SOUND_SAMPLES];
    Text line = {0};
    note_sound(&line, samples, sound_render(sound, volume, samples));
    bool is_found = strstr(text_string(&host->sounds), line.bytes) != NULL;
    text_free(&line);
    return is_found;
}

size_t fake_used(Host *host) {
    size_t used = 0;
    for (const FakeFile *file = files_of(host); file < files_of(host) + MAX_FAKE_FILES; file++) {
        used += file->name[0] != '\0' ? file->contents.length : 0;
    }
    return used;
}

bool fake_run_job(Host *host) {
    Job *job = job_queue_take(&host->held);
    if (job == NULL) {
        return false;
    }
    host->held_count--;
    job->run(job);
    job_queue_add(&host->finished, job);
    return true;
}

void fake_run_jobs(Host *host) {
    while (host->held_count > 0) {
        fake_run_job(host);
    }
}

void fake_lose_jobs(Host *host) {
    host->is_losing_jobs = true;
    fake_run_jobs(host);
    host->is_losing_jobs = false;
}

void fake_reset(Host *host) {
    for (int i = 0; i < MAX_FAKE_FILES; i++) {
        text_free(&host->files[i].contents);
    }
    text_free(&host->tab.contents);
    text_free(&host->download);
    text_free(&host->sounds);
    g_slist_free_full(host->catalogues, g_free);
    memset(host, 0, sizeof *host);
}

HostTraits host_traits(Host *host) {
    return (HostTraits){.can_quit = !host->is_browser,
                        .trades_replays = host->is_browser,
                        .has_tabs = host->is_browser,
                        .has_announcer = true,
                        .driver = host->driver,
                        .has_touch_screen = host->has_touch_screen,
                        .address = host->is_browser ? "http://localhost/snake/" : NULL};
}

void host_name_file(Host *host, File file, Text *name) {
    stored_file_name(file, name);
}

bool host_packs_replays(Host *host) {
    return host->is_browser;
}

static bool can_open(const Host *host, File file, Problem *problem) {
    if (!host->opens_nothing || file.kind == FILE_TAB_GAME) {
        return true;
    }
    problem_set(problem, "too many open files");
    problem->is_temporary = true;
    return false;
}

ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem) {
    if (!can_open(host, file, problem)) {
        return READ_FAILED;
    }
    FakeFile *found = find(host, file);
    if (found == NULL) {
        problem_set(problem, "no such file");
        return READ_MISSING;
    }
    text_add(contents, text_span(&found->contents));
    return contents->length <= limit || stored_file_refuse_size(limit, problem) ? READ_DONE
                                                                                : READ_FAILED;
}

void host_list(Host *host, FileKind kind, Text *names) {
    Text folder = {0};
    stored_file_name((File){kind}, &folder);
    for (const FakeFile *file = files_of(host); file < files_of(host) + MAX_FAKE_FILES; file++) {
        if (strncmp(file->name, folder.bytes, folder.length) == 0) {
            text_add(names,
                     (Span){file->name + folder.length, strlen(file->name) - folder.length + 1});
        }
    }
    text_free(&folder);
}

/* The settings have one folder and one lock, and the other files another. */
static void note_change(Host *host, File file) {
    bool is_covered = host->locks[file.kind == FILE_SETTINGS] > 0;
    host->unlocked_changes += !is_covered && file.kind != FILE_TAB_GAME;
    if (host->dies_after > 0) {
        host->dies_after--;
        host->is_losing_jobs |= host->dies_after == 0;
    }
}

static bool has_room(Host *host, File file, Span contents) {
    const FakeFile *old = find(host, file);
    return host->room == 0 || file.kind == FILE_TAB_GAME ||
           fake_used(host) + contents.length <=
               host->room + (old != NULL ? old->contents.length : 0);
}

bool host_write(Host *host, File file, Span contents, Problem *problem) {
    note_change(host, file);
    if (host->is_losing_jobs) {
        return true;
    }
    if (!can_open(host, file, problem)) {
        return false;
    }
    if ((host->is_read_only && file.kind != FILE_TAB_GAME) || !has_room(host, file, contents)) {
        problem_set(problem, "No space left on device");
        problem->is_out_of_room = !host->is_read_only;
        return false;
    }
    Text name = {0};
    stored_file_name(file, &name);
    fake_put(host, name.bytes, contents);
    text_free(&name);
    return true;
}

bool host_set_aside(Host *host, File file, Text *new_name) {
    FakeFile *found = find(host, file);
    note_change(host, file);
    if (found == NULL || host->is_read_only || host->is_losing_jobs) {
        return false;
    }
    text_print(new_name, "%s.unreadable", found->name);
    snprintf(found->name, sizeof found->name, "%s", new_name->bytes);
    return true;
}

void host_remove(Host *host, File file) {
    FakeFile *found = find(host, file);
    note_change(host, file);
    if (found != NULL && !host->is_read_only && !host->is_losing_jobs) {
        found->name[0] = '\0';
    }
}

int host_lock(Host *host, File file) {
    host->lock_count++;
    host->locks[file.kind == FILE_SETTINGS]++;
    return file.kind == FILE_SETTINGS;
}

void host_unlock(Host *host, int token) {
    assert(host->lock_count > 0);
    host->lock_count--;
    host->locks[token]--;
}

void host_defer(Host *host, Job *job) {
    job_queue_add(&host->held, job);
    host->held_count++;
    if (!host->holds_jobs) {
        fake_run_jobs(host);
    }
}

Job *host_finished_job(Host *host) {
    return job_queue_take(&host->finished);
}

void host_languages(Host *host, char *list, size_t size) {
    snprintf(list, size, "%s", host->languages != NULL ? host->languages : "");
}

bool host_catalogue(Host *host, const char *code, Span *catalogue) {
    if (strcmp(code, "en") == 0) {
        return true;
    }
    char *path = g_strdup_printf("%s/%s.mo", CATALOGUES_FOLDER, code);
    char *bytes = NULL;
    size_t size = 0;
    bool is_there = !host->is_offline && g_file_get_contents(path, &bytes, &size, NULL);
    g_free(path);
    if (is_there && host->makes_up_language) {
        Text made_up = made_up_catalogue((Span){bytes, size});
        g_free(bytes);
        size = made_up.length;
        bytes = g_memdup2(made_up.bytes, size);
        text_free(&made_up);
    }
    if (is_there) {
        host->catalogues = g_slist_prepend(host->catalogues, bytes);
        *catalogue = (Span){bytes, size};
    }
    return is_there;
}

uint32_t host_random(Host *host) {
    return ++host->draws;
}

int32_t fake_date(int32_t days_passed) {
    struct tm day = {
        .tm_year = 2026 - 1900, .tm_mon = 11, .tm_mday = 24 + days_passed, .tm_hour = 12};
    mktime(&day);
    return (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
}

int32_t host_date(Host *host, bool in_utc) {
    return fake_date(host->days_passed + in_utc);
}

void host_play_sound(Host *host, const int16_t *samples, size_t count) {
    host->sound_count++;
    note_sound(&host->sounds, samples, count);
}

void host_expect_sound(Host *host, bool is_expected) {
    host->expects_sound = is_expected;
}

void host_buzz(Host *host, int32_t milliseconds) {
    host->buzz_count++;
}

void host_warn(Host *host, const char *message) {
    host->warning_count++;
    snprintf(host->warning, sizeof host->warning, "%s", message);
}

void host_announce(Host *host, const char *message) {
    if (host->listens_for != NULL && strstr(message, host->listens_for) != NULL) {
        host->listens_for = NULL;
    }
    snprintf(host->announcement, sizeof host->announcement, "%s", message);
}

CopyState host_copy(Host *host, const char *text) {
    snprintf(host->clipboard, sizeof host->clipboard, "%s", host->refuses_copy ? "" : text);
    return host->refuses_copy ? COPY_REFUSED : COPY_DONE;
}

bool host_paste(Host *host, Text *text) {
    text_add(text, span_of(host->clipboard));
    return true;
}

void host_toggle_fullscreen(Host *host) {
    host->is_fullscreen = !host->is_fullscreen;
}

void host_label_key(Host *host, Key key, Text *label) {
    if (host->layout != NULL && key >= KEY_A && key <= KEY_OF('z')) {
        text_print(label, "%c", host->layout[key - KEY_A]);
    }
}

void host_offer_replay(Host *host, Span contents) {
}

Offer host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                         Problem *problem) {
    text_print(place, "downloads/%s.txt", stem);
    text_free(&host->download);
    text_add(&host->download, text_span(contents));
    return OFFER_WRITTEN;
}

void host_ask_for_file(Host *host) {
}
