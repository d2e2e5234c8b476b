/* Puts the screen into words for a screen reader. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/host.h"
#include "view/panels/panel.h"

/* What was last announced. Starts as all zeroes. */
typedef struct {
    uint32_t text_hash;
    uint32_t focus_hash;
} Announcer;

/* Announces what is new: the panel's text and focused item, or with no panel the score. */
void announcer_update(Announcer *announcer, Host *host, const Panel *panel, int32_t score);

#endif
