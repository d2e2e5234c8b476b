#include "support/fake_host.h"

#include "storage/stored_file.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static FakeFile *files_of(Host *host) {
    return host->owner != NULL ? host->owner->files : host->files;
}

static FakeFile *find_name(Host *host, const char *name) {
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
    assert(file != NULL);
    snprintf(file->name, sizeof file->name, "%s", name);
    text_free(&file->contents);
    text_add(&file->contents, contents);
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
    memset(host, 0, sizeof *host);
}

HostTraits host_traits(Host *host) {
    return (HostTraits){.can_quit = true, .share_style = {.start = "snake"}};
}

void host_name_file(Host *host, File file, Text *name) {
    stored_file_name(file, name);
}

ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem) {
    FakeFile *found = find(host, file);
    if (found == NULL) {
        problem_set(problem, "no such file");
        return READ_MISSING;
    }
    text_add(contents, text_span(&found->contents));
    return READ_DONE;
}

/* A kept replay belongs to its score, so the lock on the scores covers it too. */
static void check_lock(Host *host, File file) {
    bool is_covered =
        host->locked == file.kind || (host->locked == FILE_SCORES && file.kind == FILE_REPLAY);
    host->unlocked_changes += host->lock_count == 0 || !is_covered;
}

bool host_write(Host *host, File file, Span contents, Problem *problem) {
    check_lock(host, file);
    if (host->is_losing_jobs) {
        return true;
    }
    if (host->is_read_only) {
        return problem_set(problem, "the disk is full");
    }
    Text name = {0};
    stored_file_name(file, &name);
    fake_put(host, name.bytes, contents);
    text_free(&name);
    return true;
}

bool host_set_aside(Host *host, File file, Text *new_name) {
    FakeFile *found = find(host, file);
    check_lock(host, file);
    if (found == NULL || host->is_read_only || host->is_losing_jobs) {
        return false;
    }
    text_print(new_name, "%s.unreadable", found->name);
    snprintf(found->name, sizeof found->name, "%s", new_name->bytes);
    return true;
}

void host_remove(Host *host, File file) {
    FakeFile *found = find(host, file);
    check_lock(host, file);
    if (found != NULL && !host->is_read_only && !host->is_losing_jobs) {
        found->name[0] = '\0';
    }
}

int host_lock(Host *host, File file) {
    host->lock_count++;
    host->locked = file.kind;
    return 0;
}

void host_unlock(Host *host, int token) {
    assert(host->lock_count > 0);
    host->lock_count--;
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

uint32_t host_random(Host *host) {
    return ++host->draws;
}

int32_t host_date(Host *host, bool in_utc) {
    return in_utc ? 20261225 : 20261224;
}

void host_play_sound(Host *host, const int16_t *samples, size_t count) {
    host->sound_count++;
}

void host_expect_sound(Host *host, bool is_expected) {
    host->expects_sound = is_expected;
}

void host_warn(Host *host, const char *message) {
    host->warning_count++;
    snprintf(host->warning, sizeof host->warning, "%s", message);
}

void host_announce(Host *host, const char *message) {
    snprintf(host->announcement, sizeof host->announcement, "%s", message);
}

void host_copy(Host *host, const char *text) {
    snprintf(host->clipboard, sizeof host->clipboard, "%s", text);
}

void host_toggle_fullscreen(Host *host) {
    host->is_fullscreen = !host->is_fullscreen;
}

void host_label_key(Host *host, Key key, Text *label) {
}

void host_offer_replay(Host *host, Span contents) {
}

void host_ask_for_replay(Host *host) {
}
