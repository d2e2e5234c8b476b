/* Restless: a fly rests, shows where it will hop, and hops. */
#include "model/modes/mode_type.h"

/* In moves. */
enum { SHORTEST_REST = 1, LONGEST_REST = 3, SHORTEST_WARNING = 3 };

static void rest(Fly *fly) {
    fly->hop.moves_left = random_between(&fly->luck, SHORTEST_REST, LONGEST_REST);
}

/* Chooses the next hop. A fly with no free neighbour rests again. At any speed, the hop is shown
 * for at least a third of a second before it happens. */
static void take_aim(const Playfield *field, Fly *fly) {
    Direction ways[DIRECTION_COUNT];
    int32_t count = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        if (board_at(field->board, rules_neighbour(field->rules, fly->cell, way)) == CONTENT_FREE) {
            ways[count++] = way;
        }
    }
    if (count == 0) {
        rest(fly);
        return;
    }
    int32_t warning = (field->pace->speed + 2) / 3;
    fly->hop = (Hop){HOP_AIMING, ways[random_between(&fly->luck, 0, count - 1)],
                     warning > SHORTEST_WARNING ? warning : SHORTEST_WARNING};
}

/* The fly hops to the cell that it aimed at. If that cell is no longer free, it stays. */
static void hop(const Playfield *field, Fly *fly) {
    Cell landing = rules_neighbour(field->rules, fly->cell, fly->hop.way);
    bool is_free = board_at(field->board, landing) == CONTENT_FREE;
    fly->hop.stage = is_free ? HOP_LANDING : HOP_RESTING;
    rest(fly);
    if (is_free) {
        swarm_move(field->swarm, field->board, fly, landing);
        playfield_report(field, EVENT_FLY_HOPPED, landing);
    }
}

static void rest_on_landing(const Playfield *field, Fly *fly) {
    (void)field;
    rest(fly);
}

static void count_down_hops(const Playfield *field) {
    for (Fly *fly = field->swarm->flies; fly < field->swarm->flies + field->swarm->count; fly++) {
        fly->hop.moves_left--;
        if (fly->hop.stage == HOP_LANDING) {
            fly->hop.stage = HOP_RESTING;
        }
        if (fly->hop.moves_left > 0) {
            continue;
        }
        if (fly->hop.stage == HOP_AIMING) {
            hop(field, fly);
        } else {
            take_aim(field, fly);
        }
    }
}

const ModeType RESTLESS_MODE = {.after_landing = rest_on_landing, .after_move = count_down_hops};
