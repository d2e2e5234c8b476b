/* Puts the screen into words for a screen reader. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/host.h"
#include "view/snake_view.h"

/* What was last announced. Starts as all zeroes. */
typedef struct {
    uint32_t text_hash;
    uint32_t focus_hash;
} Announcer;

/* Announces what is new: the scene's texts and focused item; or with no panel the score, and what
 * the `sounds` stand for, which has a bit for each Sound. */
void announcer_update(Announcer *announcer, Host *host, const Scene *scene, const SnakeModel *model,
                      uint32_t sounds);

#endif
