#include "view/art/outfits.h"

#include <stdlib.h>

/* A hat is drawn upright, as it is seen from the front, and its brim is at about y = 45. */
/* clang-format off */
static const Stroke FLOWER[] = {
    {STROKE_PETALS, 0xA02468FF, {22, 25, 54, 6, 21, 0}}, {STROKE_PETALS, 0xFFF4FAFF, {22, 25, 48, 6, 16, 0}},
    {STROKE_OVAL, 0xFFC02EFF, {22, 25, 16, 16}}, {0}};
static const Stroke PARTY_HAT[] = {
    {STROKE_TRIANGLE, 0x8A2450FF, {0, -80, 50, 52, -50, 52}}, {STROKE_TRIANGLE, 0xFFD95AFF, {0, -66, 41, 46, -41, 46}},
    {STROKE_LINE, 0xE8447AFF, {-26, 28, 18, 8, 0, 13}}, {STROKE_LINE, 0xE8447AFF, {-12, -8, 8, -18, 0, 12}},
    {STROKE_OVAL, 0xE8447AFF, {0, -72, 17, 17}}, {0}};
static const Stroke STRAW_HAT[] = {
    {STROKE_OVAL, 0x7A5418FF, {0, 32, 88, 25}}, {STROKE_OVAL, 0xF2CF78FF, {0, 31, 82, 19}},
    {STROKE_PIE, 0x7A5418FF, {0, 22, 54, 180, 360}}, {STROKE_PIE, 0xF8DD92FF, {0, 22, 48, 180, 360}},
    {STROKE_BOX, 0xD8402FFF, {-49, 10, 98, 17, 5}}, {0}};
static const Stroke WIZARD_HAT[] = {
    {STROKE_OVAL, 0xD9D2FFFF, {0, 38, 80, 20}}, {STROKE_TRIANGLE, 0xD9D2FFFF, {10, -97, 50, 36, -50, 36}},
    {STROKE_OVAL, 0x352A8AFF, {0, 38, 75, 15}}, {STROKE_TRIANGLE, 0x4538A8FF, {9, -83, 44, 36, -44, 36}},
    {STROKE_STAR, 0xFFD95AFF, {1, 3, 24, 5, 11, -90}}, {0}};
static const Stroke SAILOR_CAP[] = {
    {STROKE_OVAL, 0xE03A2FFF, {0, -22, 15, 15}}, {STROKE_OVAL, 0x143460FF, {0, 12, 72, 30}},
    {STROKE_OVAL, 0xFFFFFFFF, {0, 12, 66, 24}}, {STROKE_BOX, 0x143460FF, {-50, 26, 100, 23, 8}}, {0}};
static const Stroke TIARA[] = {
    {STROKE_ARC, 0x7A5400FF, {0, 62, 72, 205, 335, 26}}, {STROKE_ARC, 0xFFE270FF, {0, 62, 72, 205, 335, 16}},
    {STROKE_STAR, 0x7A5400FF, {0, -14, 48, 5, 25, -90}}, {STROKE_STAR, 0xFFE270FF, {0, -14, 37, 5, 18, -90}}, {0}};
static const Stroke SPORTS_CAP[] = {
    {STROKE_PIE, 0x143460FF, {-4, 46, 64, 180, 360}}, {STROKE_PIE, 0xFFFFFFFF, {-4, 44, 56, 180, 360}},
    {STROKE_PIE, 0x2F6FE0FF, {-4, 44, 56, 245, 295}}, {STROKE_LINE, 0x2F6FE0FF, {-58, 43, 78, 43, 0, 17}}, {0}};
static const Stroke TOP_HAT[] = {
    {STROKE_BOX, 0xD5D9E2FF, {-45, -58, 90, 100, 12}}, {STROKE_BOX, 0xD5D9E2FF, {-72, 26, 144, 26, 13}},
    {STROKE_BOX, 0x3A3F52FF, {-40, -53, 80, 92, 8}}, {STROKE_BOX, 0x3A3F52FF, {-67, 31, 134, 16, 8}},
    {STROKE_BOX, 0xE03A4FFF, {-40, 10, 80, 19, 0}}, {0}};
static const Stroke BANDANA[] = {
    {STROKE_LEAF, 0xB8232EFF, {52, 36, 92, 4, 13}}, {STROKE_LEAF, 0xB8232EFF, {52, 36, 88, 44, 12}},
    {STROKE_PIE, 0x6A1018FF, {0, 52, 70, 180, 360}}, {STROKE_PIE, 0xE0343EFF, {0, 48, 61, 180, 360}},
    {STROKE_OVAL, 0xFFFFFFFF, {-32, 30, 9, 9}}, {STROKE_OVAL, 0xFFFFFFFF, {0, 10, 9, 9}},
    {STROKE_OVAL, 0xFFFFFFFF, {32, 30, 9, 9}}, {0}};
static const Stroke ROYAL_CROWN[] = {
    {STROKE_TRIANGLE, 0xE0A010FF, {-66, -36, 6, 40, -52, 40}}, {STROKE_TRIANGLE, 0xE0A010FF, {66, -36, 52, 40, -6, 40}},
    {STROKE_TRIANGLE, 0xFFCB38FF, {0, -58, 42, 40, -42, 40}}, {STROKE_BOX, 0x8A5A00FF, {-57, 20, 114, 31, 9}},
    {STROKE_BOX, 0xFFD95AFF, {-53, 24, 106, 23, 6}}, {STROKE_OVAL, 0xE03A4FFF, {0, 35, 11, 9}},
    {STROKE_OVAL, 0xE03A4FFF, {-66, -36, 11, 11}}, {STROKE_OVAL, 0xE03A4FFF, {66, -36, 11, 11}},
    {STROKE_OVAL, 0xE03A4FFF, {0, -58, 12, 12}}, {0}};

/* Heads and bodies are of a middle brightness, so that they show by day and by night.
 * {head, body, outline, sheen, spots} */
static const SnakeColours OUTFITS[LOOK_COUNT] = {
    [LOOK_CLOVER]   = {0x1E8240FF, 0x2E9E4FFF, 0x0E4A24FF, 0x58BC70FF, 0xF4FFD0FF, .marking = MARKING_DOTS},
    [LOOK_CHERRY]   = {0xD42F45FF, 0xEE5560FF, 0x7A1426FF, 0xF7828AFF, 0xFFF0E8FF, .marking = MARKING_HEARTS},
    [LOOK_PLUM]     = {0x8A4FD8FF, 0xA66BE8FF, 0x47208AFF, 0xBF92F2FF, 0xB8FFE4FF},
    [LOOK_BLOSSOM]  = {0xC93585FF, 0xE0559EFF, 0x74184CFF, 0xF088BEFF, 0xFFFFFFFF, .marking = MARKING_HEARTS, FLOWER},
    [LOOK_PARTY]    = {0x0E7F8CFF, 0x1499A0FF, 0x08464EFF, 0x4CC0C0FF, 0xFFE270FF, .marking = MARKING_DOTS, PARTY_HAT},
    [LOOK_GARDENER] = {0x647A16FF, 0x7F9422FF, 0x36420AFF, 0xA5B84AFF, 0xFFF3C4FF, .hat = STRAW_HAT},
    [LOOK_WIZARD]   = {0x6060DCFF, 0x7C7CF0FF, 0x2A2480FF, 0x9E9EF8FF, 0xFFE270FF, .marking = MARKING_STARS, WIZARD_HAT},
    [LOOK_SAILOR]   = {0x1C75B5FF, 0x2B8FD0FF, 0x0E3A62FF, 0xE8F6FFFF, 0xE03A2FFF, .marking = MARKING_DOTS, SAILOR_CAP},
    [LOOK_GOLDEN]   = {0x9E7408FF, 0xB08410FF, 0x543A00FF, 0xFFD650FF, 0xFFFFFFFF, .marking = MARKING_STARS, TIARA},
    [LOOK_SPORTY]   = {0xC44A12FF, 0xE0641EFF, 0x6A2406FF, 0xF79050FF, 0xFFFFFFFF, .marking = MARKING_STARS, SPORTS_CAP},
    [LOOK_DAPPER]   = {0x66718AFF, 0x7F8AA0FF, 0x2C3345FF, 0xA3ADC0FF, 0xFFFFFFFF, .hat = TOP_HAT},
    [LOOK_PIRATE]   = {0x9A6234FF, 0xB57A4AFF, 0x502E14FF, 0xD09C6CFF, 0xFFD95AFF, .marking = MARKING_DOTS, BANDANA},
    [LOOK_ROYAL]    = {0xA544C8FF, 0xB85CD6FF, 0x531A6CFF, 0xD08AE8FF, 0xFFD95AFF, .hat = ROYAL_CROWN},
};
/* clang-format on */

SnakeColours outfit_colours(const Theme *theme, Look look) {
    SnakeColours own = theme->snakes[PLAYER_ONE];
    if (look == LOOK_ORIGINAL) {
        return own;
    }
    SnakeColours outfit = OUTFITS[look];
    outfit.shadow = own.shadow;
    if (theme->id == THEME_HIGH_CONTRAST) {
        outfit.head = own.head;
        outfit.outline = own.outline;
    } else if (theme->is_plain) {
        outfit.head = outfit.outline; /* only its colour tells a square head from the body */
    }
    return outfit;
}

static int difference(Colour a, Colour b) {
    int sum = 0;
    for (int shift = 8; shift < 32; shift += 8) {
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    }
    return sum;
}

Theme outfit_dress(const Theme *theme, Look look) {
    enum { CLEAR_DIFFERENCE = 180 };
    Theme dressed = *theme;
    SnakeColours own = theme->snakes[PLAYER_ONE];
    SnakeColours worn = dressed.snakes[PLAYER_ONE] = outfit_colours(theme, look);
    SnakeColours *second = &dressed.snakes[PLAYER_TWO];
    int apart = difference(worn.body, second->body);
    if (apart < CLEAR_DIFFERENCE && apart < difference(worn.body, own.body)) {
        second->body = own.body;
        if (theme->id != THEME_HIGH_CONTRAST) {
            second->head = own.head;
            second->outline = own.outline;
            second->stripes = own.outline;
        }
    }
    return dressed;
}
