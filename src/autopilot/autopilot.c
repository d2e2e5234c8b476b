#include "autopilot/autopilot.h"

#include <stddef.h>

enum { SAFE = MAX_CELLS + 1 };

/* How many cells the snake could reach after the route. It is SAFE if it can get back onto its
 * own trail, which it could follow for ever, or has far more room than it needs. */
static int32_t room_after_route(Autopilot *autopilot, const SnakeModel *model) {
    Search *search = &autopilot->escape;
    search_begin(search, model, autopilot->snake, &autopilot->route);
    int32_t plenty = 3 * (autopilot->snake->body.length + search->growth) + 2 * MAX_SIDE;
    int32_t room = 0;
    for (Cell cell; search_next(search, &cell); room++) {
        if (room > plenty || (room > 0 && search_is_on_body(search, cell))) {
            return SAFE;
        }
    }
    return room;
}

/* A fly can still be eaten in the frame in which its time runs out. */
static int32_t moves_left_for(const SnakeModel *model, const Fly *fly) {
    return rules_moves_after(&model->rules, model->frame + fly->frames_left) -
           rules_moves_after(&model->rules, model->frame);
}

static bool fly_waits(const SnakeModel *model, Cell cell, int32_t moves) {
    for (int32_t i = 0; i < model->swarm.count; i++) {
        if (cell_equals(model->swarm.flies[i].cell, cell)) {
            return moves <= moves_left_for(model, &model->swarm.flies[i]);
        }
    }
    return false;
}

static int32_t longest_wait(const SnakeModel *model) {
    int32_t longest = 0;
    for (int32_t i = 0; i < model->swarm.count; i++) {
        int32_t moves = moves_left_for(model, &model->swarm.flies[i]);
        longest = moves > longest ? moves : longest;
    }
    return longest;
}

static bool plan_hunt(Autopilot *autopilot, const SnakeModel *model) {
    Search *search = &autopilot->hunt;
    search_begin(search, model, autopilot->snake, NULL);
    int32_t horizon = longest_wait(model);
    for (Cell cell; search_next(search, &cell) && search_distance(search, cell) <= horizon;) {
        if (board_at(&model->board, cell) == CONTENT_FLY &&
            fly_waits(model, cell, search_distance(search, cell))) {
            search_route_to(search, cell, &autopilot->route);
            if (room_after_route(autopilot, model) == SAFE) {
                return true;
            }
        }
    }
    return false;
}

/* Plans the single move that leaves the most room. */
static void plan_survival(Autopilot *autopilot, const SnakeModel *model) {
    Search *search = &autopilot->hunt;
    search_begin(search, model, autopilot->snake, NULL);
    Cell best;
    search_next(search, &best);
    int32_t most_room = 0;
    for (Cell cell; search_next(search, &cell) && search_distance(search, cell) == 1;) {
        search_route_to(search, cell, &autopilot->route);
        int32_t room = room_after_route(autopilot, model);
        /* Shut in, going straight would spiral inward along the walls and never meet the gap that
         * the tail leaves. */
        if (room > most_room || (room == most_room && room != SAFE)) {
            most_room = room;
            best = cell;
        }
    }
    search_route_to(search, best, &autopilot->route);
}

static void steer(void *context, SnakeModel *model) {
    Autopilot *autopilot = context;
    autopilot->snake = &model->snake;
    if (!snake_model_move_is_due(model)) {
        return;
    }
    bool is_off_route = !cell_equals(autopilot->expected_head, serpent_head(autopilot->snake));
    if (is_off_route || autopilot->moves_made == autopilot->route.length ||
        autopilot->arrivals_seen != model->swarm.arrivals) {
        autopilot->moves_made = 0;
        autopilot->arrivals_seen = model->swarm.arrivals;
        if (!plan_hunt(autopilot, model)) {
            plan_survival(autopilot, model);
        }
    }
    if (autopilot->moves_made < autopilot->route.length) {
        Direction heading = (Direction)autopilot->route.headings[autopilot->moves_made++];
        snake_model_steer_toward(model, heading);
        autopilot->expected_head =
            rules_neighbour(&model->rules, serpent_head(autopilot->snake), heading);
    }
}

Pilot autopilot_begin(Autopilot *autopilot) {
    autopilot->route.length = autopilot->moves_made = 0;
    return (Pilot){steer, autopilot};
}
