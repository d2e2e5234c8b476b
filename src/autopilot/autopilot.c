#include "autopilot/autopilot.h"

#include <stddef.h>

enum { SAFE = MAX_CELLS + 1 };

/* How many cells the snake could reach after the route. It is SAFE if it can get back onto its
 * own trail, which it could follow for ever, or has far more room than it needs. */
static int32_t room_after_route(Autopilot *autopilot, const SnakeModel *model) {
    Search *search = &autopilot->escape;
    search_begin(search, model, autopilot->snake, &autopilot->route);
    int32_t plenty = 3 * (autopilot->snake->body.length + search->growth) + 2 * MAX_SIDE;
    /* Portals break the trail, so there only room counts, and half the board has to do. */
    bool has_trail = model->rules.mode != MODE_PORTALS;
    if (!has_trail && plenty > model->board.reachable_count / 2) {
        plenty = model->board.reachable_count / 2;
    }
    int32_t room = 0;
    for (Cell cell; search_next(search, &cell); room++) {
        if (room > plenty || (has_trail && room > 0 && search_is_on_body(search, cell))) {
            return SAFE;
        }
    }
    return room;
}

/* A fly can still be eaten in the frame in which its time runs out. */
static int32_t moves_left_for(const SnakeModel *model, const Fly *fly) {
    return pace_moves_within(&model->pace, fly->frames_left);
}

/* Where the fly will be for the snake's move of that number, as far as it has shown. */
static bool will_be_on(const SnakeModel *model, const Fly *fly, Cell cell, int32_t move) {
    if (fly->hop.stage == HOP_AIMING && move > fly->hop.moves_left) {
        return cell_equals(cell, rules_neighbour(&model->rules, fly->cell, fly->hop.way));
    }
    return cell_equals(cell, fly->cell) || cell_equals(cell, fly_other_end(fly, fly->cell));
}

/* The flies that one search is for. */
typedef struct {
    const Fly *flies[MAX_FLIES];
    int32_t count;
    int32_t longest_wait; /* in moves */
} Quarry;

static Quarry choose_quarry(const SnakeModel *model, bool only_golden) {
    Quarry quarry = {0};
    for (const Fly *fly = model->swarm.flies; fly < model->swarm.flies + model->swarm.count;
         fly++) {
        if (fly->is_golden || !only_golden) {
            int32_t moves = moves_left_for(model, fly);
            quarry.longest_wait = moves > quarry.longest_wait ? moves : quarry.longest_wait;
            quarry.flies[quarry.count++] = fly;
        }
    }
    return quarry;
}

static bool quarry_waits(const SnakeModel *model, const Quarry *quarry, Cell cell, int32_t moves) {
    for (int32_t i = 0; moves > 0 && i < quarry->count; i++) {
        const Fly *fly = quarry->flies[i];
        if (will_be_on(model, fly, cell, moves) && moves <= moves_left_for(model, fly)) {
            return true;
        }
    }
    return false;
}

static bool plan_hunt(Autopilot *autopilot, const SnakeModel *model, Quarry quarry) {
    Search *search = &autopilot->hunt;
    search_begin(search, model, autopilot->snake, NULL);
    for (Cell cell;
         search_next(search, &cell) && search_distance(search, cell) <= quarry.longest_wait;) {
        if (quarry_waits(model, &quarry, cell, search_distance(search, cell))) {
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

static void plan(Autopilot *autopilot, const SnakeModel *model) {
    bool has_plan = plan_hunt(autopilot, model, choose_quarry(model, true));
    if (!has_plan) {
        has_plan = plan_hunt(autopilot, model, choose_quarry(model, false));
    }
    if (!has_plan) {
        plan_survival(autopilot, model);
    }
}

/* A waiting snake may face any way, and may be free to turn right round, unlike a search. */
static void steer_out_of_waiting(SnakeModel *model) {
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        if (serpent_can_go(&model->snake, &model->board, &model->rules, way)) {
            snake_model_steer_toward(model, way);
            return;
        }
    }
}

static uint32_t count_changes(const SnakeModel *model) {
    return model->swarm.arrivals + model->swarm.hops + (uint32_t)model->board.stone_count;
}

static void steer(void *context, SnakeModel *model) {
    Autopilot *autopilot = context;
    autopilot->snake = &model->snake;
    if (!snake_model_move_is_due(model)) {
        return;
    }
    if (serpent_is_waiting(autopilot->snake)) {
        autopilot->moves_made = autopilot->route.length;
        steer_out_of_waiting(model);
        return;
    }
    bool is_off_route = !cell_equals(autopilot->expected_head, serpent_head(autopilot->snake));
    if (is_off_route || autopilot->moves_made == autopilot->route.length ||
        autopilot->changes_seen != count_changes(model)) {
        autopilot->moves_made = 0;
        autopilot->changes_seen = count_changes(model);
        plan(autopilot, model);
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
