#include "view/board/glide.h"

#include "model/modes/modes.h"

#include <math.h>

static int32_t greatest_common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Frame by frame, the picture runs as far ahead as it can without ever passing the model. Where the
 * speed changes it keeps the lead that suits every speed, because a change of lead is a jolt. */
static double lead_of(const SnakeModel *model, int32_t timer, bool is_smooth) {
    int32_t speed = model->pace.speed;
    if (is_smooth) {
        return (double)timer / MICROSECONDS * speed;
    }
    return mode_of(&model->rules)->changes_speed
               ? 1
               : greatest_common_divisor(speed, FRAMES_PER_SECOND);
}

/* The snake is drawn on its way into the cell that the model has already entered. A key pressed
 * before it is seen to arrive therefore turns it in that very cell. */
static double glide_at(const SnakeModel *model, int32_t timer, bool is_smooth) {
    if (!snake_model_is_playing(model) || model->pace.moves == 0 ||
        serpent_is_waiting(&model->players[PLAYER_ONE])) {
        return 1;
    }
    return fmin(1, (model->pace.progress + lead_of(model, timer, is_smooth)) / FRAMES_PER_SECOND);
}

double glide_of(const SnakeModel *model, bool is_smooth) {
    return glide_at(model, model->timer, is_smooth);
}

double glide_of_ghost(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth) {
    return ghost->frame < model->frame ? 1 : glide_at(ghost, model->timer, is_smooth);
}
