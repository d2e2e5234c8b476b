/* The desktop's side of controller/host.h. Its files are in host_files.c, the rest in host.c. */
#ifndef SNAKE_PLATFORM_DESKTOP_DESKTOP_HOST_H
#define SNAKE_PLATFORM_DESKTOP_DESKTOP_HOST_H

#include "controller/host.h"
#include "platform/desktop/audio.h"
#include "platform/desktop/window.h"
#include "platform/desktop/worker.h"

/* All zeroes is enough for the file functions. */
struct Host {
    const char *program;     /* the program's name, from argv[0] */
    const char *record_path; /* or NULL */
    bool recording_failed;   /* the last write failed; read it once the worker has stopped */
    const Driver *driver;    /* or NULL */
    Window window;
    Worker worker;
    Audio audio;
};

#endif
