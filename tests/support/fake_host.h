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
    Host *owner; /* of the files, if they are another host's */
    bool is_read_only;
    bool opens_nothing; /* to read or to write, as when the process is out of descriptors */
    size_t room;        /* in bytes, for all the files together, unless it is 0 */
    int dies_after;  /* that many more changes to files, unless it is 0; then none has any effect */
    bool is_browser; /* with a tab's game, and no Quit */
    bool has_touch_screen;
    const char *layout;    /* what is printed on the keys that are A to Z in the US; or NULL */
    const char *languages; /* that the system prefers; or NULL */
    const char *catalogue; /* the code of one that stands in for any but English; or NULL */
    bool is_offline;       /* so no catalogue arrives */
    GSList *catalogues;    /* that have been read */
    const Driver *driver;  /* or NULL */
    bool refuses_copy;
    int32_t days_passed;
    FakeFile tab;
    bool holds_jobs; /* until fake_run_job or fake_run_jobs, as a slow disk would */
    bool is_losing_jobs;
    JobQueue held;
    int held_count;
    int lock_count;
    int locks[2];         /* on the data folder, and on the settings' */
    int unlocked_changes; /* files written, moved or removed without their lock */
    uint32_t draws;
    JobQueue finished;
    int warning_count;
    char warning[sizeof(Problem)]; /* the latest, as are the next three */
    char announcement[1024];
    Text download;
    char clipboard[1024];
    const char *listens_for; /* until an announcement holds it; then NULL */
    int sound_count;
    Text sounds; /* a line with the hash of each */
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

/* How many files have a name that begins so. */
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

/* Hands back the held jobs, so that they can be released, without their having any effect. */
void fake_lose_jobs(Host *host);

/* Deletes every file and forgets everything. */
void fake_reset(Host *host);

#endif
