#include "journey/looks.h"

#include "model/rules.h"

static const LookSpec LOOKS[LOOK_COUNT] = {
    [LOOK_ORIGINAL] = {"Original"},
    [LOOK_CLOVER] = {"Clover"},
    [LOOK_CHERRY] = {"Cherry"},
    [LOOK_PLUM] = {"Plum"},
    [LOOK_BLOSSOM] = {"Blossom", PRICE_STARS, 6},
    [LOOK_PARTY] = {"Party", PRICE_STARS, 18},
    [LOOK_GARDENER] = {"Gardener", PRICE_STARS, 40},
    [LOOK_WIZARD] = {"Wizard", PRICE_STARS, 72},
    [LOOK_SAILOR] = {"Sailor", PRICE_MEDALS, 3},
    [LOOK_GOLDEN] = {"Golden", PRICE_GOLD_MEDALS, 3},
    [LOOK_SPORTY] = {"Sporty", PRICE_RIVAL, OPPONENT_EASY},
    [LOOK_DAPPER] = {"Dapper", PRICE_RIVAL, OPPONENT_NORMAL},
    [LOOK_PIRATE] = {"Pirate", PRICE_RIVAL, OPPONENT_HARD},
    [LOOK_ROYAL] = {"Royal", PRICE_JOURNEY},
};

const LookSpec *look_get(Look look) {
    return &LOOKS[look];
}

bool look_parse(Span name, Look *look) {
    for (Look each = 0; each < LOOK_COUNT; each++) {
        if (span_is(name, LOOKS[each].name)) {
            *look = each;
            return true;
        }
    }
    return false;
}
