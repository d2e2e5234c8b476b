/* The desktop's side of controller/host.h. Its files are in host_files.c, the rest in host.c. */
#ifndef SNAKE_PLATFORM_DESKTOP_DESKTOP_HOST_H
#define SNAKE_PLATFORM_DESKTOP_DESKTOP_HOST_H

#include "controller/host.h"
#include "platform/desktop/audio.h"
#include "platform/desktop/window.h"
#include "platform/desktop/worker.h"

/* All zeroes is enough for the file functions. */
struct Host {
    const char *program;     /* as the player calls it */
    const char *record_path; /* or NULL */
    bool recording_failed;   /* in the latest attempt; read it once the worker has stopped */
    const Driver *driver;    /* or NULL */
    Window window;
    Worker worker;
    Audio audio;
};

#endif
