#include "model/random.h"

#include <assert.h>

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

Random random_start(uint32_t seed, uint32_t stream) {
    return (Random){scramble((uint64_t)stream << 32 | seed)};
}

uint32_t random_next(Random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)(scramble(random->state) >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high) {
    assert(low <= high);
    uint32_t span = (uint32_t)(high - low) + 1;
    /* The lowest draws would make the first few results slightly likelier. */
    uint32_t biased = (0 - span) % span;
    uint32_t draw = random_next(random);
    while (draw < biased) {
        draw = random_next(random);
    }
    return low + (int32_t)(draw % span);
}
