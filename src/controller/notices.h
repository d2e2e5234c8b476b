/* Messages for the player. Each stays until it has been on screen. */
#ifndef SNAKE_CONTROLLER_NOTICES_H
#define SNAKE_CONTROLLER_NOTICES_H

#include "controller/host.h"

enum { MOST_NOTICES = 16, MOST_NOTICES_AT_ONCE = 4 };

typedef struct {
    Host *host;
    int32_t count;
    Problem waiting[MOST_NOTICES]; /* oldest first */
    int32_t offered;               /* how many, from the oldest, are in `text` */
    int32_t seen;                  /* how many, from the oldest, have been shown */
    Text text;
} Notices;

/* Starts with no messages. They go to the host's log too. */
void notices_start(Notices *notices, Host *host);

/* Adds a message, unless it is waiting already. */
void notices_add(Notices *notices, const Problem *problem);

/* Removes a waiting message that is no longer true. */
void notices_withdraw(Notices *notices, const Problem *problem);

/* Returns a ProblemSink that calls notices_add. */
ProblemSink notices_sink(Notices *notices);

/* Returns the oldest few messages as one text to show, or "" if `has_room` is false. */
const char *notices_offer(Notices *notices, const Language *language, bool has_room);

/* Records that the text from notices_offer has been rendered. */
void notices_mark_seen(Notices *notices);

/* Forgets the messages that have been seen. */
void notices_drop_seen(Notices *notices);

/* Marks every message as unseen, so that they survive a change of screen that the player did not
 * ask for. */
void notices_keep(Notices *notices);

/* Frees the messages. */
void notices_free(Notices *notices);

#endif
