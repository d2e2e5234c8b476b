/* Rush: one minute, with golden flies. */
#include "model/modes/golden.h"
#include "model/modes/mode_type.h"

enum { LAST_FRAME = 60 * FRAMES_PER_SECOND };

static void count_down(const Playfield *field) {
    int32_t left = LAST_FRAME - field->frame;
    if (left <= COUNTDOWN_FRAMES && left % FRAMES_PER_SECOND == 0) {
        playfield_report(field, EVENT_COUNTDOWN, serpent_head(field->snake));
    }
}

const ModeType RUSH_MODE = {.last_frame = LAST_FRAME,
                            .after_landing = golden_try_luck,
                            .after_meal = golden_reward,
                            .after_frame = count_down};
