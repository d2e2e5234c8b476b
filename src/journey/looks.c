#include "journey/looks.h"

#include "base/language.h"
#include "model/rules.h"

static const LookSpec LOOKS[LOOK_COUNT] = {
    /* Translators: the names of the snake's outfits. The file progress.txt has them in English. */
    [LOOK_ORIGINAL] = {N_("Original")},
    [LOOK_CLOVER] = {N_("Clover")},
    [LOOK_CHERRY] = {N_("Cherry")},
    [LOOK_PLUM] = {N_("Plum")},
    [LOOK_BLOSSOM] = {N_("Blossom"), PRICE_STARS, 6},
    [LOOK_PARTY] = {N_("Party"), PRICE_STARS, 18},
    [LOOK_GARDENER] = {N_("Gardener"), PRICE_STARS, 40},
    [LOOK_WIZARD] = {N_("Wizard"), PRICE_STARS, 72},
    [LOOK_SAILOR] = {N_("Sailor"), PRICE_MEDALS, 3},
    [LOOK_GOLDEN] = {N_("Golden"), PRICE_GOLD_MEDALS, 3},
    [LOOK_SPORTY] = {N_("Sporty"), PRICE_RIVAL, OPPONENT_EASY},
    [LOOK_DAPPER] = {N_("Dapper"), PRICE_RIVAL, OPPONENT_NORMAL},
    [LOOK_PIRATE] = {N_("Pirate"), PRICE_RIVAL, OPPONENT_HARD},
    [LOOK_ROYAL] = {N_("Royal"), PRICE_JOURNEY},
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
