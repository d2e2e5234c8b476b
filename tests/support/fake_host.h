/* A host that keeps its files in memory and remembers what it was asked to do. */
#ifndef SNAKE_TESTS_FAKE_HOST_H
#define SNAKE_TESTS_FAKE_HOST_H

#include "controller/job_queue.h"

enum { MAX_FAKE_FILES = 32 };

typedef struct {
    char name[80]; /* empty for an unused one */
    Text contents;
} FakeFile;

/* Starts as all zeroes. */
struct Host {
    FakeFile files[MAX_FAKE_FILES];
    bool is_read_only;
    uint32_t draws;
    JobQueue finished;
    int warning_count;
    char warning[sizeof(Problem)]; /* the latest, as are the next two */
    char announcement[1024];
    char clipboard[1024];
    int sound_count;
    bool expects_sound;
    bool is_fullscreen;
};

/* A file's text, or NULL if there is no such file. */
const char *fake_file(Host *host, const char *name);

/* Makes or replaces a file. */
void fake_put(Host *host, const char *name, Span contents);

/* How many files have a name that begins so. */
int fake_count(const Host *host, const char *prefix);

/* Deletes every file and forgets everything. */
void fake_reset(Host *host);

#endif
