/* Tells a screen reader what happens. What merely stands on the screen is in view/controls.h. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/host.h"
#include "view/snake_view.h"

/* Hashes of the sentences that a scene could be told in: its panel's, its notice and the score. */
typedef struct {
    uint32_t hashes[MAX_ITEMS + 2];
    int32_t count;
} Sentences;

/* What the latest scene had. Starts as all zeroes. */
typedef struct {
    Sentences known;
    uint32_t screen; /* its panel's number, or 0 */
    int32_t focus;
    bool was_running;
    bool was_muted;
    const char *report; /* of a command, to be told next; or NULL */
    bool repeats_focus; /* the focused item is to be told next, as a reader is beside it */
} Announcer;

/* Announces what is new: notices, mute, the score, a pause or an ending, and texts that change on
 * a panel. In play it says what the `sounds` stand for, which has a bit for each Sound. */
void announcer_update(Announcer *announcer, Host *host, const Scene *scene, const SnakeModel *model,
                      uint32_t sounds);

#endif
