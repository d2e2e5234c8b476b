#include "view/board/snake_pose.h"

/* The angle of the shorter turn from one direction to the other. */
static double turn_between(Direction from, Direction to) {
    return ((int)((to - from + DIRECTION_COUNT + 1) % DIRECTION_COUNT) - 1) * PI / 2;
}

static double head_angle(const BoardPainter *painter) {
    const SnakeModel *model = painter->model;
    Direction heading = body_segment(&painter->snake->body, 0).heading;
    if (!snake_model_is_playing(model)) {
        double turn = turn_between(heading, painter->snake->turns.heading);
        return direction_angle(heading) + turn * ease_out(painter->since_end / 0.08 + 0.5);
    }
    if (painter->glide >= 1) {
        return direction_angle(painter->snake->turns.heading);
    }
    Direction before = body_segment(&painter->snake->body, 1).heading;
    return direction_angle(before) + turn_between(before, heading) * ease_out(painter->glide / 0.8);
}

/* The mouth opens for a fly just ahead, and shuts on it. */
static double mouth_opening(const BoardPainter *painter, int32_t moves_since_meal) {
    const SnakeModel *model = painter->model;
    if (moves_since_meal == 0) {
        return 1 - painter->glide * painter->glide;
    }
    Cell ahead =
        rules_neighbour(&model->rules, serpent_head(painter->snake), painter->snake->turns.heading);
    return board_at(&model->board, ahead) == CONTENT_FLY ? painter->glide : 0;
}

static void react_to_ending(const BoardPainter *painter, Head *head) {
    head->mouth = head->glance = 0;
    head->eyes = board_painter_is_glad(painter) ? EYES_HAPPY : EYES_OPEN;
    head->tongue = 0;
    if (board_painter_has_crashed(painter)) {
        head->eyes = EYES_DAZED;
        double recoil =
            0.1 * swell(painter->since_end / 0.12) - 0.1 * ease_out(painter->since_end / 0.3);
        head->centre = point_along(head->centre, point_at_angle(head->angle), recoil);
    }
}

SnakePose snake_pose_of(const BoardPainter *painter, int32_t moves_since_meal) {
    const TurnQueue *turns = &painter->snake->turns;
    SnakePose pose = {.spine = spine_of(painter, moves_since_meal)};
    bool is_waiting = serpent_is_waiting(painter->snake);
    double gulp = is_waiting ? 0 : swell((moves_since_meal + painter->glide - 0.5) / 2);
    Head *head = &pose.head;
    head->centre = spine_rib(&pose.spine, pose.spine.head).centre;
    head->angle = head_angle(painter);
    head->size = fmax(1, 0.8 * painter->zoom) * (1 + 0.12 * gulp);
    head->glance = turns->count > 0 ? turn_between(turns->heading, turns->turns[0]) : 0;
    head->mouth = mouth_opening(painter, moves_since_meal);
    head->tongue = head->mouth > 0 || gulp > 0 ? 0 : head_tongue_at(painter->time);
    head->eyes = gulp > 0.5 && turns->count == 0 ? EYES_HAPPY : EYES_OPEN;
    if (!snake_model_is_playing(painter->model)) {
        react_to_ending(painter, head);
    }
    return pose;
}
