#include "model/swarm.h"

/* Times are in hundredths of a crossing: the width + height moves from corner to corner. */
enum { SHORTEST_STAY = 50, LONGEST_STAY = 96, LONGER_PER_FLY = 4 };

/* Flies come in calm and busy spells. At one steady rate, a crowd of max_flies would be too rare
 * to see, unless there were always too many to catch. */
enum { SPELL = 80, ONE_BUSY_SPELL_IN = 6 };

/* The mean wait for the next fly, by max_flies. */
static const int32_t CALM_GAP[MAX_FLIES + 1] = {0, 50, 40, 35, 32, 30, 29, 28, 27, 26, 25};
static const int32_t BUSY_GAP[MAX_FLIES + 1] = {0, 50, 25, 18, 14, 11, 9, 8, 7, 6, 6};

static int32_t crossings_to_frames(const Rules *rules, int32_t hundredths) {
    int32_t crossing = rules->maze.width + rules->maze.height;
    return crossing * hundredths * FRAMES_PER_SECOND / (100 * rules->speed);
}

void swarm_reset(Swarm *swarm, uint32_t seed) {
    *swarm = (Swarm){.seed = seed, .timing = random_start(seed, 0)};
}

void swarm_remove(Swarm *swarm, Board *board, Cell cell) {
    int32_t kept = 0;
    for (int32_t i = 0; i < swarm->count; i++) {
        if (!cell_equals(swarm->flies[i].cell, cell)) {
            swarm->flies[kept++] = swarm->flies[i];
        }
    }
    swarm->count = kept;
    board_put(board, cell, CONTENT_FREE);
}

int32_t swarm_age(Swarm *swarm, Board *board, Cell left[MAX_FLIES]) {
    int32_t left_count = 0;
    for (int32_t i = 0; i < swarm->count; i++) {
        if (--swarm->flies[i].frames_left == 0) {
            left[left_count++] = swarm->flies[i].cell;
        }
    }
    for (int32_t i = 0; i < left_count; i++) {
        swarm_remove(swarm, board, left[i]);
    }
    return left_count;
}

static void land_fly(Swarm *swarm, Board *board, const Rules *rules) {
    /* A stream for each fly, so that one fly's luck does not shift all that follow. */
    Random random = random_start(swarm->seed, ++swarm->arrivals);
    Fly *fly = &swarm->flies[swarm->count++];
    int32_t longest_stay = LONGEST_STAY + LONGER_PER_FLY * rules->max_flies;
    fly->lifetime = random_between(&random, crossings_to_frames(rules, SHORTEST_STAY),
                                   crossings_to_frames(rules, longest_stay));
    fly->frames_left = fly->lifetime;
    fly->cell = board_pick_free(board, &random);
    board_put(board, fly->cell, CONTENT_FLY);
}

void swarm_attract(Swarm *swarm, Board *board, const Rules *rules) {
    if (swarm->spell_frames_left-- == 0) {
        bool is_busy = random_between(&swarm->timing, 1, ONE_BUSY_SPELL_IN) == 1;
        swarm->spell_frames_left = crossings_to_frames(rules, SPELL);
        swarm->mean_gap =
            crossings_to_frames(rules, (is_busy ? BUSY_GAP : CALM_GAP)[rules->max_flies]);
    }
    bool lucky = random_between(&swarm->timing, 0, swarm->mean_gap) == 0;
    bool has_room = swarm->count < rules->max_flies && board->free_count > 0;
    if (has_room && (lucky || swarm->count == 0)) {
        land_fly(swarm, board, rules);
    }
}
