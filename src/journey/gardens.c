#include "journey/gardens.h"

#include "base/language.h"
#include "options/mazes.h"

#include <assert.h>
#include <stddef.h>

enum { SEED_BASE = 7000 };

typedef struct {
    Garden garden;
    struct {
        uint8_t width;
        uint8_t height;
        uint8_t built_in;    /* a built-in maze, which replaces the other three fields */
        const char *quarter; /* the walls, for mazes_from_quarter; NULL for none */
    } board;
    struct {
        uint8_t mode;
        uint8_t walls;
        uint8_t speed;
        uint8_t initial_length;
        uint8_t length_increment;
        uint8_t max_flies;
        uint8_t goal;
    } play;
} Design;

/* clang-format off */
static const char POTS[] =
    "........"
    "........"
    "...##..."
    "...##..."
    "........"
    "........";

static const char WARREN[] =
    "##......."
    "#........"
    "........."
    "........."
    "........."
    "........."
    "##.......";

static const char SUNDIAL[] =
    "##......."
    "##......."
    "........."
    "........."
    "........."
    "........."
    "....#....";

static const char ORCHARD[] =
    ".........."
    ".........."
    ".........."
    "...#...#.."
    ".........."
    ".........."
    ".........."
    "...#...#..";

static const char BEANS[] =
    ".........."
    ".........."
    ".........."
    "...#...#.."
    "...#...#.."
    "...#...#.."
    "...#...#..";

static const char MILL[] =
    "####......."
    "#.........."
    "#.........."
    "..........."
    ".......#..."
    ".......#..."
    ".....###..."
    "...........";

static const char MOON[] =
    "#####......."
    "###........."
    "##.........."
    "#..........."
    "#..........."
    "......##...."
    "......#....."
    "............"
    "............";

static const char CROWN[] =
    "###.........."
    "#............"
    "#............"
    ".....#...#..."
    ".....#...#..."
    ".....#####..."
    "............."
    "............."
    "...##........"
    "...##........";

/* {name, tip, {seconds, most missed}},
 * {board}, {mode, walls, speed, initial length, length increment, max flies, goal} */
static const Design DESIGNS[GARDEN_COUNT] = {
    /* Translators: each garden has a name, of about 15 letters at most, and a tip. */
    {{N_("First Bite"), N_("Steer to the flies. Nothing can hurt you here."), {30, 2}},
     {12, 9}, {MODE_PEACEFUL, WALLS_SOLID, 3, 2, 1, 1, 3}},
    {{N_("Daisy Lawn"), N_("Now keep off the edge, and your own tail."), {25, 3}},
     {14, 10}, {MODE_CLASSIC, WALLS_SOLID, 4, 3, 1, 2, 8}},
    {{N_("Lily Pond"), N_("Leave by one edge, and come back by the other."), {25, 2}},
     {15, 11}, {MODE_CLASSIC, WALLS_WRAP, 5, 3, 1, 2, 12}},
    {{N_("Flower Pots"), N_("Steer round the walls."), {35, 5}},
     {16, 12, .quarter = POTS}, {MODE_CLASSIC, WALLS_SOLID, 5, 3, 1, 2, 10}},
    {{N_("Pumpkin Patch"), N_("Each fly makes you much longer."), {35, 4}},
     {16, 12}, {MODE_CLASSIC, WALLS_SOLID, 5, 3, 3, 2, 10}},
    {{N_("Breezy Meadow"), N_("You are faster here, so turn early."), {30, 3}},
     {20, 15}, {MODE_CLASSIC, WALLS_SOLID, 8, 3, 2, 3, 15}},
    {{N_("Cricket Corner"), N_("The flies hop. An arrow shows where."), {30, 4}},
     {16, 12}, {MODE_RESTLESS, WALLS_SOLID, 6, 3, 2, 2, 12}},
    {{N_("The Rockery"), N_("Every other fly drops a stone."), {30, 6}},
     {16, 12}, {MODE_STONES, WALLS_SOLID, 6, 3, 2, 3, 14}},
    {{N_("Rabbit Warren"), N_("Eat one fly of a pair, and come out at the other."), {30, 2}},
     {18, 14, .quarter = WARREN}, {MODE_PORTALS, WALLS_SOLID, 6, 3, 1, 2, 18}},
    {{N_("The Sundial"), N_("You have one minute. Golden flies leave sooner."), {40, 9}},
     {18, 14, .quarter = SUNDIAL}, {MODE_RUSH, WALLS_SOLID, 7, 3, 1, 3, 16}},
    {{N_("Rolling Hill"), N_("Each third fly makes you faster."), {45, 14}},
     {20, 15}, {MODE_FRENZY, WALLS_SOLID, 5, 3, 2, 3, 18}},
    {{N_("Quiet Cloister"), N_("Nothing can hurt you here. Find the short way."), {45, 4}},
     {.built_in = MAZE_ROOMS}, {MODE_PEACEFUL, WALLS_SOLID, 8, 3, 2, 2, 18}},
    {{N_("The Orchard"), N_("The flies come in crowds. Take the nearest."), {45, 15}},
     {19, 15, .quarter = ORCHARD}, {MODE_CLASSIC, WALLS_SOLID, 7, 3, 1, 6, 22}},
    {{N_("Garden Gates"), N_("Each gate leads to the other side."), {35, 3}},
     {.built_in = MAZE_GATES}, {MODE_CLASSIC, WALLS_WRAP, 8, 3, 2, 3, 20}},
    {{N_("Bean Rows"), N_("The flies hop between the rows."), {50, 10}},
     {20, 14, .quarter = BEANS}, {MODE_RESTLESS, WALLS_SOLID, 7, 3, 2, 3, 18}},
    {{N_("Old Ruins"), N_("Stones drop between the pillars."), {55, 8}},
     {.built_in = MAZE_PILLARS}, {MODE_STONES, WALLS_SOLID, 8, 3, 2, 3, 24}},
    {{N_("Molehills"), N_("Look where you will come out."), {40, 3}},
     {.built_in = MAZE_CORNERS}, {MODE_PORTALS, WALLS_SOLID, 8, 3, 2, 3, 25}},
    {{N_("Window Box"), N_("There is little room. Follow your own tail."), {40, 5}},
     {14, 8}, {MODE_CLASSIC, WALLS_SOLID, 5, 2, 3, 2, 15}},
    {{N_("Midsummer"), N_("One minute, and no time to lose."), {45, 17}},
     {.built_in = MAZE_DIAMOND}, {MODE_RUSH, WALLS_SOLID, 10, 3, 2, 4, 20}},
    {{N_("Lone Firefly"), N_("One fly at a time. The edge is the short way."), {45, 2}},
     {.built_in = MAZE_LANES}, {MODE_RESTLESS, WALLS_WRAP, 10, 3, 3, 1, 20}},
    {{N_("Water Mill"), N_("Round and round, and ever faster."), {45, 9}},
     {21, 15, .quarter = MILL}, {MODE_FRENZY, WALLS_WRAP, 5, 3, 2, 3, 27}},
    {{N_("Hedge Maze"), N_("Know your way out before you go in."), {75, 15}},
     {.built_in = MAZE_HEDGES}, {MODE_CLASSIC, WALLS_SOLID, 8, 1, 3, 3, 26}},
    {{N_("Moon Garden"), N_("Pairs of flies, and little time to look."), {45, 7}},
     {23, 17, .quarter = MOON}, {MODE_PORTALS, WALLS_SOLID, 10, 3, 2, 3, 32}},
    {{N_("Serpent's Crown"), N_("Fast, long and full of stones. Good luck!"), {80, 24}},
     {25, 19, .quarter = CROWN}, {MODE_STONES, WALLS_SOLID, 11, 3, 2, 3, 40}},
};
/* clang-format on */

static const Design *design_of(int32_t number) {
    assert(number >= 1 && number <= GARDEN_COUNT);
    return &DESIGNS[number - 1];
}

const Garden *garden_get(int32_t number) {
    return &design_of(number)->garden;
}

static Maze maze_of(const Design *design) {
    if (design->board.built_in != MAZE_NONE) {
        return mazes_get(design->board.built_in);
    }
    if (design->board.quarter != NULL) {
        return mazes_from_quarter(design->board.width, design->board.height, design->board.quarter);
    }
    return (Maze){.width = design->board.width, .height = design->board.height};
}

Rules garden_rules(int32_t number, Steering steering) {
    const Design *design = design_of(number);
    return (Rules){.maze = maze_of(design),
                   .walls = (Walls)design->play.walls,
                   .speed = design->play.speed,
                   .initial_length = design->play.initial_length,
                   .length_increment = design->play.length_increment,
                   .max_flies = design->play.max_flies,
                   .steering = steering,
                   .mode = (Mode)design->play.mode,
                   .goal = design->play.goal};
}

uint32_t garden_seed(int32_t number) {
    return SEED_BASE + (uint32_t)number;
}

int32_t garden_stars(int32_t number, int32_t frames, int32_t missed) {
    Marks marks = garden_get(number)->marks;
    return 1 + (frames <= marks.seconds * FRAMES_PER_SECOND) + (missed <= marks.most_missed);
}
