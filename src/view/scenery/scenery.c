#include "view/scenery/scenery.h"

#include "base/calendar.h"
#include "journey/gardens.h"
#include "view/scenery/figures.h"
#include "view/shapes.h"

#include <assert.h>
#include <stddef.h>

/* clang-format off */
static const WallStyle HEDGES      = {0x1C4A2AFF, 0x357A42FF, 0, 0.34, HEDGE_TOP};
static const WallStyle ROSE_HEDGES = {0x1C4A2AFF, 0x357A42FF, 0, 0.34, ROSE_HEDGE_TOP};
static const WallStyle TREES       = {0x23401EFF, 0x2A5C2EFF, 0, 0.36, TREE_TOP};
static const WallStyle BEANS       = {0x23401EFF, 0x2F6E38FF, 0, 0.3,  BEAN_TOP};
static const WallStyle POTS        = {0x6B2C18FF, 0xC4623AFF, 0x452A1CFF, 0.45, POT_TOP};
static const WallStyle PLANKS      = {0x46291AFF, 0x96633AFF, 0, 0.14, PLANK_TOP};
static const WallStyle BRICKS      = {0x5A2A1CFF, 0x9E4E34FF, 0, 0.14, BRICK_TOP, IVY};
static const WallStyle OLD_STONE   = {0x363A42FF, 0x656B74FF, 0, 0.14, BRICK_TOP, IVY};
static const WallStyle RUINS       = {0x453C32FF, 0x7C7060FF, 0, 0.2,  BRICK_TOP, IVY};
static const WallStyle MOONSTONE   = {0x0E1430FF, 0x93A5D6FF, 0, 0.22, BRICK_TOP};
static const WallStyle GILDED      = {0x1C1030FF, 0xD9A63EFF, 0, 0.16, JEWEL_TOP};

static const Landscape LAWN = {
    .field = {0xD8F0AEFF, 0xCFEBA2FF}, .verge = {0xBFE292FF, 0xB9DE8AFF},
    .window = 0x1F4530FF, .button = 0x326044FF, .edge = 0x43894AFF, .trim = 0x6DB565FF,
    .walls = &HEDGES, .texture = {TUFT, 0.5, 4, 14}, .life = {PETAL, 0.4, 0.4, {0.4, 0.4}}};

static const Landscape POND = {
    .field = {0xA6E2E6FF, 0x9FDDE3FF}, .verge = {0xC2EFE6FF, 0xBBEBE3FF},
    .window = 0x123F4CFF, .button = 0x225B6AFF, .edge = 0x8AD5DAFF, .trim = 0xCDF3F0FF,
    .walls = &PLANKS, .texture = {WAVES, 0.7, 8, 0}, .life = {RIPPLE, 0.2, 0.96}};

static const Landscape ALLOTMENT = {
    .field = {0xF0DAB4FF, 0xE7CDA2FF}, .verge = {0xD3E2A0FF, 0xCBDC96FF}, .pattern = PATTERN_ROWS,
    .window = 0x40291CFF, .button = 0x5E402CFF, .edge = 0x8E5E38FF, .trim = 0xB98652FF,
    .trim_length = 7,
    .walls = &PLANKS, .texture = {GRIT, 0.6, 12, 0}, .life = {LEAFLET, 0.36, 0.36, {0.4, 0.45}}};

static const Landscape MEADOW = {
    .field = {0xF6EEB8FF, 0xF1E7ABFF}, .verge = {0xCFE39CFF, 0xC8DE93FF},
    .window = 0x1E4160FF, .button = 0x315C80FF, .edge = 0xB8923AFF, .trim = 0xDDBE60FF,
    .trim_length = 1.5,
    .walls = &ROSE_HEDGES, .texture = {TUFT, 0.55, 4, 10}, .life = {SEED, 0.44, 0.44, {0.5, -0.2}}};

static const Landscape GRAVEL = {
    .field = {0xF3E7CEFF, 0xEDDFC2FF}, .verge = {0xE9D4B0FF, 0xE4CEA7FF},
    .window = 0x40352BFF, .button = 0x5D4E40FF, .edge = 0x8E7F6CFF, .trim = 0xC2B39CFF,
    .trim_length = 0.6,
    .walls = &BRICKS, .texture = {GRIT, 0.6, 6, 10}, .life = {GLINT, 0.44, 0.44}};

static const Landscape COURTYARD = {
    .field = {0xE6E3DAFF, 0xD8D5CAFF}, .verge = {0xCFDFB2FF, 0xC2D4A3FF}, .pattern = PATTERN_PAVING,
    .window = 0x2B333BFF, .button = 0x444F5AFF, .edge = 0x6C747EFF, .trim = 0x929AA3FF,
    .trim_length = 3,
    .walls = &OLD_STONE, .texture = {CRACK, 0.7, 4, 4}, .life = {LEAFLET, 0.34, 0.34, {0.5, 0.3}}};

static const Landscape TERRACE = {
    .field = {0xFADFC8FF, 0xF1CFB4FF}, .verge = {0xF7D2B8FF, 0xEFC7AAFF}, .pattern = PATTERN_PAVING,
    .window = 0x4E2620FF, .button = 0x703C32FF, .edge = 0xB05E40FF, .trim = 0xDB8A62FF,
    .trim_length = 3,
    .walls = &POTS, .life = {PETAL, 0.4, 0.4, {0.4, 0.4}}};

static const Landscape ORCHARD = {
    .field = {0xD2EDBEFF, 0xC7E7B1FF}, .verge = {0xB7E0A7FF, 0xB1DB9FFF}, .pattern = PATTERN_ROWS,
    .window = 0x1B3F3AFF, .button = 0x2D5B53FF, .edge = 0xB9BFA4FF, .trim = 0xF6F3E4FF,
    .trim_length = 2,
    .walls = &TREES, .texture = {TUFT, 0.5, 5, 12}, .life = {PETAL, 0.42, 0.42, {-0.3, 0.45}}};

static const Landscape NIGHT = {
    .field = {0x2C3B6DFF, 0x283665FF}, .verge = {0x203256FF, 0x1D2E50FF}, .is_dark = true,
    .window = 0x0D132BFF, .button = 0x242F58FF, .edge = 0x7C8FC6FF, .trim = 0x9DAEDDFF,
    .trim_length = 3,
    .walls = &MOONSTONE, .texture = {STARLET, 0.24, 6, 4}, .life = {FIREFLY, 0.76, 0.76, {0.22, -0.2}}};

static const Landscape PALACE = {
    .field = {0x43306FFF, 0x392862FF}, .verge = {0x35245AFF, 0x2C1D4EFF}, .is_dark = true,
    .pattern = PATTERN_PAVING,
    .window = 0x190F2EFF, .button = 0x372759FF, .edge = 0xC49232FF, .trim = 0xF0C860FF,
    .walls = &GILDED, .life = {GLINT, 0.34, 0.34}};

/* {landscape, large, small, landmark, walls} */
static const Scenery GARDENS[GARDEN_COUNT] = {
    /* First Bite */     {&LAWN, {NIBBLED_LEAF, 1.4, 0, 75}, {CLOVER, 0.4, 4, 22}},
    /* Daisy Lawn */     {&LAWN, {DAISIES, 1.5, 0, 80}, {DAISY, 0.42, 10, 24}},
    /* Lily Pond */      {&POND, {WATER_LILY, 1.45, 0, 80}, {SMALL_PAD, 0.55, 0, 14}},
    /* Flower Pots */    {&TERRACE, {TULIPS, 1.7, 0, 65}, {BLOSSOM, 0.4, 2, 14}},
    /* Pumpkin Patch */  {&ALLOTMENT, {PUMPKIN, 1.7, 0, 70}, {SPROUT, 0.5, 7, 10}},
    /* Breezy Meadow */  {&MEADOW, {DANDELION, 2.1, 0, 70}, {VIOLET, 0.4, 2, 12}},
    /* Cricket Corner */ {&MEADOW, {GRASSES, 1.8, 0, 65}, {CLOVER, 0.4, 2, 10}, {CRICKET, {5.4, -3.6}}},
    /* The Rockery */    {&GRAVEL, {SUCCULENT, 1.5, 0, 70}, {VIOLET, 0.38, 0, 14}, {RAKED_RINGS}},
    /* Rabbit Warren */  {&GRAVEL, {CARROT, 1.7, 0, 65}, {PAW_PRINTS, 0.55, 5, 5}, {RABBIT}, &HEDGES},
    /* The Sundial */    {&COURTYARD, {LAVENDER, 1.7, 0, 80}, {VIOLET, 0.38, 0, 10}, {SUNDIAL}},
    /* Rolling Hill */   {&ORCHARD, {CAMPIONS, 1.7, 0, 65}, {DAISY, 0.4, 2, 10}, {HILLS}},
    /* Quiet Cloister */ {&COURTYARD, {ROSETTE, 1.7, 0, 60}, {CLOVER, 0.45, 0, 12}},
    /* The Orchard */    {&ORCHARD, {BOUGH, 2.2, 0, 80}, {BLOSSOM, 0.42, 5, 14}},
    /* Garden Gates */   {&LAWN, {ROSES, 1.5, 0, 70}, {BLOSSOM, 0.42, 3, 10}, {GATE_KEY}, &BRICKS},
    /* Bean Rows */      {&ALLOTMENT, {BEAN_POD, 1.8, 0, 70}, {SPROUT, 0.5, 9, 8}, .walls = &BEANS},
    /* Old Ruins */      {&COURTYARD, {FERN_FROND, 1.8, 0, 48}, {CRACK, 0.8, 4, 2},
                          {BROKEN_MOSAIC}, &RUINS},
    /* Molehills */      {&LAWN, {MOLEHILL, 1.9, 0, 60}, {CLOVER, 0.45, 2, 10}},
    /* Window Box */     {&TERRACE, {PANSIES, 1.45, 0, 85}, {SPROUT, 0.45, 0, 24}},
    /* Midsummer */      {&MEADOW, {POPPIES, 1.8, 0, 55}, {POPPY, 0.42, 0, 8}, {SUN}},
    /* Lone Firefly */   {&NIGHT, {TOADSTOOLS, 1.9, 0, 55}},
    /* Water Mill */     {&POND, {CARP, 1.7, 15, 50}, {SMALL_PAD, 0.6, 0, 10}, {MILL_WHEEL}},
    /* Hedge Maze */     {&GRAVEL, {TOPIARY, 1.8, 0, 55}, {FALLEN_LEAVES, 0.55, 2, 5}, .walls = &HEDGES},
    /* Moon Garden */    {&NIGHT, {MOONFLOWER, 1.8, 0, 80}, {STARLET, 0.32, 3, 3}, {MOON}},
    /* Serpent's Crown */{&PALACE, {JEWEL, 1.5, 0, 55}, {STARLET, 0.28, 2, 4}, {CROWN}},
};

/* These have no landmark, since a day's maze might stand on it. */
static const Scenery DAYS[] = {
    {&LAWN, {DAISIES, 1.9, 0, 70}, {DAISY, 0.45, 4, 14}},
    {&POND, {WATER_LILY, 2, 8, 70}, {SMALL_PAD, 0.6, 1, 12}},
    {&TERRACE, {TULIPS, 1.9, 0, 70}, {BLOSSOM, 0.45, 2, 10}},
    {&MEADOW, {POPPIES, 2, 0, 70}, {VIOLET, 0.42, 1, 12}},
    {&NIGHT, {MOONFLOWER, 1.8, 0, 70}},
    {&ORCHARD, {BOUGH, 2.2, 0, 70}, {BLOSSOM, 0.45, 3, 12}},
    {&COURTYARD, {FERN_FROND, 2, 0, 70}, {VIOLET, 0.42, 0, 10}},
    {&ALLOTMENT, {PUMPKIN, 1.9, 0, 70}, {SPROUT, 0.5, 6, 8}},
    {&GRAVEL, {SUCCULENT, 1.6, 0, 70}, {VIOLET, 0.42, 0, 10}},
};
/* clang-format on */

const Scenery *scenery_of_garden(int32_t number) {
    assert(number >= 1 && number <= GARDEN_COUNT);
    return &GARDENS[number - 1];
}

const Scenery *scenery_of_day(int32_t date) {
    return &DAYS[(uint32_t)calendar_day_number(date) % (sizeof DAYS / sizeof *DAYS)];
}

const WallStyle *scenery_walls(const Scenery *scenery) {
    return scenery->walls != NULL ? scenery->walls : scenery->landscape->walls;
}

Theme scenery_window_theme(const Scenery *scenery, const Theme *theme) {
    Theme dressed = *theme;
    dressed.window = scenery->landscape->window;
    dressed.bar_button = scenery->landscape->button;
    dressed.bar_soft_ink = 0xD2D6CEFF;
    return dressed;
}

Theme scenery_board_theme(const Scenery *scenery, const Theme *theme) {
    const Landscape *landscape = scenery->landscape;
    Theme dressed = landscape->is_dark ? *theme_get(THEME_DUSK) : *theme;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        dressed.snakes[player] = theme->snakes[player];
    }
    dressed.halo =
        landscape->is_dark ? dressed.halo : 0xFFFFFF80; /* it hides any prop under a fly */
    dressed.ground = landscape->field[0];
    dressed.ground_alternate = landscape->field[1];
    dressed.wall = scenery_walls(scenery)->top;
    dressed.preview_wall = dressed.wall;
    dressed.edge = landscape->edge;
    return dressed;
}

void scenery_paint_patch(Canvas *canvas, const Scenery *scenery, Box box, double cell) {
    const Landscape *landscape = scenery->landscape;
    int columns = (int)fmax(1, round(box.width / cell));
    int rows = (int)fmax(1, round(box.height / cell));
    Point size = {box.width / columns, box.height / rows};
    double radius = fmin(size.x, size.y) / 4;
    fill_rounded_box(canvas, box, radius, landscape->field[0]);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            if ((landscape->pattern == PATTERN_ROWS ? y : x + y) % 2 != 0) {
                fill_rounded_box(canvas,
                                 (Box){box.x + x * size.x, box.y + y * size.y, size.x, size.y},
                                 radius, landscape->field[1]);
            }
        }
    }
}

void scenery_paint_prop(Canvas *canvas, const Scenery *scenery, Box box) {
    const Stroke *landmark = scenery->landmark.figure;
    figure_paint(canvas, landmark != NULL ? landmark : scenery->large.figure,
                 (FigurePose){box_centre(box), fmin(box.width, box.height)});
}
