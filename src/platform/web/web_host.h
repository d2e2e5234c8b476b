/* The browser's side of controller/host.h. */
#ifndef SNAKE_PLATFORM_WEB_WEB_HOST_H
#define SNAKE_PLATFORM_WEB_WEB_HOST_H

#include "controller/host.h"
#include "storage/job_queue.h"

struct Host {
    Text address; /* the page's URL, for making links; empty if it is not on the web */
    bool has_touch_screen;
    JobQueue finished;
};

#endif
