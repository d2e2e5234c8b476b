/* Announces events to a screen reader. view/controls.h describes what stays on the screen. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/host.h"
#include "view/snake_view.h"

/* Hashes of the sentences that describe a scene: its panel's texts, its notice and the score. */
typedef struct {
    uint32_t hashes[MAX_ITEMS + 2];
    int32_t count;
} Sentences;

/* What the previous scene contained, so that only changes are announced. Starts as all zeroes. */
typedef struct {
    Sentences known;
    uint32_t screen; /* its panel's number, or 0 */
    int32_t focus;
    bool was_running;
    bool was_muted;
    const char *report; /* a command's message to announce next, or NULL */
    bool repeats_focus; /* announce the focused item, because the reader is on its arrow */
} Announcer;

/* Announces what is new: notices, mute, the score, a pause or an ending, and texts that change on a
 * panel. During play it also describes the sounds. `sounds` has one bit for each Sound. */
void announcer_update(Announcer *announcer, Host *host, const Scene *scene, const SnakeModel *model,
                      uint32_t sounds);

#endif
