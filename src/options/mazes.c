#include "options/mazes.h"

#include "base/language.h"

#include <assert.h>
#include <stddef.h>

enum { QUARTER_WIDTH = 12, QUARTER_HEIGHT = 9 };

/* Translators: the names of mazes. A game's name lists the first form, as in "Rush, fast, rooms".
 */
const Choice MAZE_CHOICES[] = {{"none", C_("maze", "None")},   {N_("corners"), N_("Corners")},
                               {N_("pillars"), N_("Pillars")}, {N_("lanes"), N_("Lanes")},
                               {N_("thicket"), N_("Thicket")}, {N_("gates"), N_("Gates")},
                               {N_("rooms"), N_("Rooms")},     {N_("diamond"), N_("Diamond")},
                               {N_("hedges"), N_("Hedges")},   {NULL, NULL}};

/* Each maze is its top left quarter, mirrored across and down. */
/* clang-format off */
static const char *const QUARTERS[BUILT_IN_MAZES] = {
    /* corners */
    "............"
    "............"
    "..######...."
    "..#........."
    "..#........."
    "..#........."
    "............"
    "............"
    "............",
    /* pillars */
    "............"
    "............"
    "............"
    "...##...##.."
    "...##...##.."
    "............"
    "............"
    "............"
    "...##...##..",
    /* lanes */
    "............"
    "............"
    "............"
    "...#######.."
    "............"
    "............"
    "............"
    "#######....."
    "............",
    /* thicket */
    "............"
    "............"
    "............"
    "............"
    "............"
    "............"
    "..........##"
    "........####"
    ".......#####",
    /* gates */
    "########...."
    "#..........."
    "#..........."
    "#..........."
    "#......#...."
    "#......#...."
    ".......#...."
    ".......#...."
    ".......#....",
    /* rooms */
    ".......#...."
    ".......#...."
    "............"
    "............"
    ".......#...."
    "###..###...."
    "............"
    "............"
    "..........##",
    /* diamond */
    "............"
    "............"
    ".........#.."
    "........##.."
    ".......##..."
    "......##...."
    ".....##....."
    "............"
    "............",
    /* hedges */
    "............"
    "............"
    "..########.."
    "..#........."
    "..#........."
    "..#..####..."
    ".....#......"
    ".....#......"
    "..#..#....##",
};
/* clang-format on */

static int32_t mirrored(int32_t place, int32_t side) {
    return 2 * place < side ? place : side - 1 - place;
}

Maze mazes_from_quarter(int32_t width, int32_t height, const char *quarter) {
    Maze maze = {.width = width, .height = height};
    int32_t row_length = (width + 1) / 2;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (quarter[mirrored(y, height) * row_length + mirrored(x, width)] == '#') {
                maze_add_wall(&maze, (Cell){x, y});
            }
        }
    }
    return maze;
}

Maze mazes_get(int32_t value) {
    assert(value > MAZE_NONE && value < MAZE_FROM_FILE);
    return mazes_from_quarter(2 * QUARTER_WIDTH, 2 * QUARTER_HEIGHT, QUARTERS[value - 1]);
}

int32_t mazes_identify(const Maze *maze) {
    if (maze->wall_count == 0 && maze->start == USUAL_START) {
        return MAZE_NONE;
    }
    for (int32_t value = 1; value <= BUILT_IN_MAZES; value++) {
        Maze built_in = mazes_get(value);
        if (maze_equals(maze, &built_in)) {
            return value;
        }
    }
    return MAZE_FROM_FILE;
}
