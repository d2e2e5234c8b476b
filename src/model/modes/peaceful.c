/* Peaceful: the snake cannot crash. It waits when it is blocked, and sheds its tail when it is shut
 * in. */
#include "model/modes/mode_type.h"

static bool always(const Playfield *field) {
    (void)field;
    return true;
}

static bool is_shut_in(const Playfield *field) {
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        if (serpent_can_go(field->snake, field->board, field->rules, way)) {
            return false;
        }
    }
    return true;
}

/* The snake sheds a segment each frame. At one each move, a long snake would take too long. */
static void shed_if_shut_in(const Playfield *field) {
    Serpent *snake = field->snake;
    if (!serpent_is_waiting(snake) || !is_shut_in(field)) {
        return;
    }
    if (snake->growth_owed > 0) {
        snake->growth_owed = 0; /* this alone frees a snake that is blocked by its tail */
    } else if (snake->body.length > 1) {
        serpent_pull_tail(snake, field->board);
        playfield_report(field, EVENT_SHED, body_segment(&snake->body, snake->body.length).cell);
    }
}

const ModeType PEACEFUL_MODE = {
    .lets_player_retire = true, .after_frame = shed_if_shut_in, .spares_snake = always};
