/* Messages for the player. Each stays until it has been on screen. */
#ifndef SNAKE_CONTROLLER_NOTICES_H
#define SNAKE_CONTROLLER_NOTICES_H

#include "controller/host.h"

enum { MOST_NOTICES = 16, MOST_NOTICES_AT_ONCE = 4 };

typedef struct {
    Host *host;
    int32_t count;
    Problem waiting[MOST_NOTICES]; /* oldest first */
    int32_t offered;               /* how many of the first are in `text` */
    int32_t seen;                  /* how many of the first have been on screen */
    Text text;
} Notices;

/* Starts with no messages. They go to the host's log too. */
void notices_start(Notices *notices, Host *host);

/* Adds a message, unless it is waiting already. */
void notices_add(Notices *notices, const Problem *problem);

/* Takes back a message that is no longer true, if it is waiting. */
void notices_withdraw(Notices *notices, const Problem *problem);

/* A sink that adds its problems. */
ProblemSink notices_sink(Notices *notices);

/* The first few messages, for the screen to carry; or with `has_room` false, none. */
const char *notices_offer(Notices *notices, const Language *language, bool has_room);

/* Takes note that what was offered has been drawn. */
void notices_mark_seen(Notices *notices);

/* Forgets the messages that have been seen. */
void notices_drop_seen(Notices *notices);

/* Counts them all as unseen, so that they outlast a change of screen that nobody asked for. */
void notices_keep(Notices *notices);

/* Releases them. */
void notices_free(Notices *notices);

#endif
