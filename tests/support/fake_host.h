/* A host that keeps its files in memory and remembers what it was asked to do. */
#ifndef SNAKE_TESTS_FAKE_HOST_H
#define SNAKE_TESTS_FAKE_HOST_H

#include "controller/host.h"
#include "storage/job_queue.h"
#include "view/sound.h"

#include <glib.h>

enum { MAX_FAKE_FILES = 200 };

typedef struct {
    char name[80]; /* empty for an unused one */
    Text contents;
} FakeFile;

/* Starts as all zeroes. */
struct Host {
    FakeFile files[MAX_FAKE_FILES];
    Host *owner; /* the host whose files this one shares, or NULL */
    bool is_read_only;
    bool opens_nothing; /* every read and write fails, as when file descriptors run out */
    size_t room;        /* in bytes, for all the files together, unless it is 0 */
    int dies_after;     /* unless 0, changes to files have no effect after this many more */
    bool is_browser;    /* acts as a browser: a game is saved for the tab, and there is no Quit */
    bool has_touch_screen;
    const char *layout;     /* the labels of the keys that are A to Z in the US, or NULL */
    const char *languages;  /* the system's preferred languages, or NULL */
    bool makes_up_language; /* if so, made_up_language.h replaces any language but English */
    bool is_offline;        /* if so, no catalogue can be loaded */
    GSList *catalogues;     /* those that have been read */
    const Driver *driver;   /* or NULL */
    bool refuses_copy;
    int32_t days_passed;
    FakeFile tab;
    bool holds_jobs; /* jobs wait for fake_run_job or fake_run_jobs, as on a slow disk */
    bool is_losing_jobs;
    JobQueue held;
    int held_count;
    int lock_count;
    int locks[2];         /* one for the data folder, and one for the settings folder */
    int unlocked_changes; /* files written, moved or removed without their lock */
    uint32_t draws;
    JobQueue finished;
    int warning_count;
    char warning[sizeof(Problem)]; /* this and the next three hold the latest of each */
    char announcement[1024];
    Text download;
    char clipboard[1024];
    const char *listens_for; /* set to NULL once an announcement contains it */
    int sound_count;
    Text sounds; /* one line for each sound played, with its hash */
    int buzz_count;
    bool expects_sound;
    bool is_fullscreen;
};

/* The player's date that many days after 24 December 2026. In UTC it is already the next day. */
int32_t fake_date(int32_t days_passed);

/* A file's text, or NULL if there is no such file. */
const char *fake_file(Host *host, const char *name);

/* Makes or replaces a file, as another program would. */
void fake_put(Host *host, const char *name, Span contents);

/* Makes or replaces a file with a copy of one in tests/samples. */
void fake_put_sample(Host *host, const char *name, const char *sample);

/* Copies in every file of a folder in tests/samples. */
void fake_put_sample_folder(Host *host, const char *folder);

/* How many files have a name that begins with `prefix`. */
int fake_count(Host *host, const char *prefix);

/* How many scores scores.txt holds. */
int fake_count_scores(Host *host);

/* Whether this sound has been played at this volume. */
bool fake_has_played(const Host *host, Sound sound, int32_t volume);

/* How many bytes the files take. */
size_t fake_used(Host *host);

/* Runs the oldest job that is held back. Returns false if there is none. */
bool fake_run_job(Host *host);

/* Runs every job that is held back. */
void fake_run_jobs(Host *host);

/* Returns the held jobs to the game without effect, so that it can free them. */
void fake_lose_jobs(Host *host);

/* Deletes every file and forgets everything. */
void fake_reset(Host *host);

#endif
