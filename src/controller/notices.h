/* Messages that wait for the player to see them. */
#ifndef SNAKE_CONTROLLER_NOTICES_H
#define SNAKE_CONTROLLER_NOTICES_H

#include "controller/host.h"

typedef struct {
    Host *host;
    Text text;
    int32_t count;
    bool is_offered; /* a panel has carried them */
} Notices;

/* No messages yet. They go to the host's log too. */
Notices notices_new(Host *host);

/* Adds a message. */
void notices_add(Notices *notices, const Problem *problem);

/* A sink that adds its problems. */
ProblemSink notices_sink(Notices *notices);

/* The messages, for a panel to carry. */
const char *notices_offer(Notices *notices);

/* Forgets the messages, if the player has had the chance to read them. */
void notices_leave_screen(Notices *notices);

/* Releases them. */
void notices_free(Notices *notices);

#endif
