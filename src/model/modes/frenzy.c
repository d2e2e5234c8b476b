/* Frenzy: the snake speeds up as it eats, and has golden flies. */
#include "model/modes/golden.h"
#include "model/modes/mode_type.h"

enum { FLIES_FOR_EACH_RISE = 3 };

static void speed_up(const Playfield *field, const Fly *meal) {
    golden_reward(field, meal);
    if (field->snake->eaten % FLIES_FOR_EACH_RISE == 0 && field->pace->speed < FRAMES_PER_SECOND) {
        field->pace->speed++;
        playfield_report(field, EVENT_SPEED_ROSE, meal->cell);
    }
}

const ModeType FRENZY_MODE = {
    .changes_speed = true, .after_landing = golden_try_luck, .after_meal = speed_up};
