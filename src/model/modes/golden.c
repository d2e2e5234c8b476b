#include "model/modes/golden.h"

enum { ONE_GOLDEN_IN = 6, GOLDEN_POINTS = 5 };

void golden_try_luck(const Playfield *field, Fly *fly) {
    bool is_lucky = random_between(&fly->luck, 1, ONE_GOLDEN_IN) == 1;
    /* The first fly is never golden. It lands before EVENT_STARTED, so observers would miss its
     * event. */
    if (is_lucky && field->frame > 0) {
        fly->is_golden = true;
        fly->frames_left = fly->lifetime = (fly->lifetime + 1) / 2;
        playfield_report(field, EVENT_GOLDEN_CAME, fly->cell);
    }
}

void golden_reward(const Playfield *field, const Fly *meal) {
    if (meal->is_golden) {
        field->snake->bonus += GOLDEN_POINTS - 1;
        playfield_report(field, EVENT_GOLDEN_EATEN, meal->cell);
    }
}
