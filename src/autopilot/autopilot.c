#include "autopilot/autopilot.h"

static bool hunt(Navigator *navigator, bool only_golden) {
    const Swarm *swarm = &navigator->model->swarm;
    Quarry quarry = {0};
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        if (fly->is_golden || !only_golden) {
            quarry.flies[quarry.count++] = fly;
        }
    }
    return navigator_hunt(navigator, &quarry);
}

static void plan(Navigator *navigator, const SnakeModel *model) {
    navigator_begin(navigator, model, PLAYER_ONE);
    bool has_route = hunt(navigator, true);
    if (!has_route && !hunt(navigator, false)) {
        navigator_survive(navigator);
    }
}

/* A waiting snake may face any way and may be allowed to reverse. The search handles neither case,
 * so this takes the first direction that is safe. */
static void steer_out_of_waiting(SnakeModel *model) {
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        if (serpent_can_go(&model->players[PLAYER_ONE], &model->board, &model->rules, way)) {
            snake_model_steer_toward(model, PLAYER_ONE, way);
            return;
        }
    }
}

static uint32_t count_changes(const SnakeModel *model) {
    int32_t moves_of_other = model->player_count > 1 ? model->pace.moves : 0;
    return model->swarm.arrivals + model->swarm.hops +
           (uint32_t)(model->board.stone_count + moves_of_other);
}

static void steer(void *context, SnakeModel *model) {
    Autopilot *autopilot = context;
    const Route *route = &autopilot->navigator.route;
    const Serpent *snake = &model->players[PLAYER_ONE];
    if (!snake_model_move_is_due(model)) {
        return;
    }
    if (serpent_is_waiting(snake)) {
        autopilot->moves_made = route->length;
        steer_out_of_waiting(model);
        return;
    }
    bool is_off_route = !cell_equals(autopilot->expected_head, serpent_head(snake));
    if (is_off_route || autopilot->moves_made == route->length ||
        autopilot->changes_seen != count_changes(model)) {
        autopilot->moves_made = 0;
        autopilot->changes_seen = count_changes(model);
        plan(&autopilot->navigator, model);
    }
    if (autopilot->moves_made < route->length) {
        Direction heading = (Direction)route->headings[autopilot->moves_made++];
        snake_model_steer_toward(model, PLAYER_ONE, heading);
        autopilot->expected_head = rules_neighbour(&model->rules, serpent_head(snake), heading);
    }
}

Pilot autopilot_begin(Autopilot *autopilot) {
    autopilot->navigator.route.length = autopilot->moves_made = 0;
    return (Pilot){steer, autopilot};
}
