#include "model/swarm.h"

#include <assert.h>
#include <stddef.h>

/* Times are in hundredths of a crossing. A crossing is width + height moves, which is about the way
 * from one corner to the opposite one. */
enum { SHORTEST_STAY = 50, LONGEST_STAY = 96, LONGER_PER_FLY = 4 };

/* Flies come in calm and busy spells. A steady rate would not do: a low one would almost never
 * reach max_flies, and a high one would always bring too many to catch. */
enum { SPELL = 80, ONE_BUSY_SPELL_IN = 6 };

/* The mean wait for the next fly, by max_flies. */
static const int32_t CALM_GAP[MAX_FLIES + 1] = {0, 50, 40, 35, 32, 30, 29, 28, 27, 26, 25};
static const int32_t BUSY_GAP[MAX_FLIES + 1] = {0, 50, 25, 18, 14, 11, 9, 8, 7, 6, 6};

static int32_t crossings_to_frames(const Rules *rules, int32_t speed, int32_t hundredths) {
    int32_t crossing = rules->maze.width + rules->maze.height;
    return crossing * hundredths * FRAMES_PER_SECOND / (100 * speed);
}

void swarm_reset(Swarm *swarm, uint32_t seed) {
    *swarm = (Swarm){.seed = seed, .timing = random_start(seed, 0)};
}

const Fly *swarm_fly_at(const Swarm *swarm, Cell cell) {
    const Fly *fly = swarm->flies;
    while (!cell_equals(fly->cell, cell) && !cell_equals(fly_other_end(fly, fly->cell), cell)) {
        fly++;
        assert(fly < swarm->flies + swarm->count);
    }
    return fly;
}

static void put_on_both_ends(Board *board, const Fly *fly, Content content) {
    board_put(board, fly->cell, content);
    board_put(board, fly_other_end(fly, fly->cell), content);
}

void swarm_add(Swarm *swarm, Board *board, const Fly *fly) {
    swarm->flies[swarm->count++] = *fly;
    put_on_both_ends(board, fly, CONTENT_FLY);
}

Fly swarm_remove(Swarm *swarm, Board *board, Cell cell) {
    ptrdiff_t place = swarm_fly_at(swarm, cell) - swarm->flies;
    Fly fly = swarm->flies[place];
    for (swarm->count--; place < swarm->count; place++) {
        swarm->flies[place] = swarm->flies[place + 1];
    }
    put_on_both_ends(board, &fly, CONTENT_FREE);
    return fly;
}

void swarm_move(Swarm *swarm, Board *board, Fly *fly, Cell cell) {
    board_put(board, fly->cell, CONTENT_FREE);
    fly->cell = cell;
    board_put(board, cell, CONTENT_FLY);
    swarm->hops++;
}

int32_t swarm_age(Swarm *swarm, Board *board, Fly left[MAX_FLIES]) {
    int32_t left_count = 0;
    for (int32_t i = 0; i < swarm->count; i++) {
        if (--swarm->flies[i].frames_left == 0) {
            left[left_count++] = swarm->flies[i];
        }
    }
    for (int32_t i = 0; i < left_count; i++) {
        swarm_remove(swarm, board, left[i].cell);
    }
    return left_count;
}

static Fly *land_fly(Swarm *swarm, Board *board, const Rules *rules, int32_t speed) {
    /* Each fly has its own random stream, so the numbers that it uses do not affect later flies. */
    Fly fly = {.luck = random_start(swarm->seed, ++swarm->arrivals)};
    int32_t longest_stay = LONGEST_STAY + LONGER_PER_FLY * rules->max_flies;
    fly.lifetime = random_between(&fly.luck, crossings_to_frames(rules, speed, SHORTEST_STAY),
                                  crossings_to_frames(rules, speed, longest_stay));
    fly.frames_left = fly.lifetime;
    fly.cell = board_pick_free(board, &fly.luck);
    swarm_add(swarm, board, &fly);
    return &swarm->flies[swarm->count - 1];
}

Fly *swarm_attract(Swarm *swarm, Board *board, const Rules *rules, int32_t speed) {
    if (swarm->spell_frames_left-- == 0) {
        bool is_busy = random_between(&swarm->timing, 1, ONE_BUSY_SPELL_IN) == 1;
        swarm->spell_frames_left = crossings_to_frames(rules, speed, SPELL);
        swarm->mean_gap =
            crossings_to_frames(rules, speed, (is_busy ? BUSY_GAP : CALM_GAP)[rules->max_flies]);
    }
    bool lucky = random_between(&swarm->timing, 0, swarm->mean_gap) == 0;
    bool has_room = swarm->count < rules->max_flies && board->free_count > 0;
    return has_room && (lucky || swarm->count == 0) ? land_fly(swarm, board, rules, speed) : NULL;
}
