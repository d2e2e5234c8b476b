#include "view/scenery/terrain.h"

#include "model/random.h"
#include "view/shapes.h"

#include <stddef.h>

/* The board is divided into plots about this wide, each of which has room for one large prop. */
enum { PLOT_SIDE = 3 };

enum { STREAM_LARGE = 10, STREAM_SMALL, STREAM_ACCENT };

static const double LANDMARK_SIZE = 3.6;
static const double VERGE_WOBBLE = 0.6;
static const Colour WALL_SHADOW = 0x10180830;

/* ---- The board as it is shown ---- */

static int32_t columns(const Terrain *terrain) {
    return terrain->is_turned ? terrain->maze->height : terrain->maze->width;
}

static int32_t rows(const Terrain *terrain) {
    return terrain->is_turned ? terrain->maze->width : terrain->maze->height;
}

static Cell maze_cell(const Terrain *terrain, Cell shown) {
    return terrain->is_turned ? (Cell){shown.y, columns(terrain) - 1 - shown.x} : shown;
}

static bool is_wall(const Terrain *terrain, Cell shown) {
    Cell cell = maze_cell(terrain, shown);
    return maze_contains(terrain->maze, cell) && maze_is_wall(terrain->maze, cell);
}

static bool is_open(const Terrain *terrain, Cell shown) {
    Cell cell = maze_cell(terrain, shown);
    return maze_contains(terrain->maze, cell) && !maze_is_wall(terrain->maze, cell);
}

static Point pixel_at(const Terrain *terrain, Point point) {
    return point_along((Point){terrain->board.x, terrain->board.y}, point, terrain->cell);
}

static Box pixels_of(const Terrain *terrain, Cell cell) {
    Point corner = pixel_at(terrain, (Point){cell.x, cell.y});
    return (Box){corner.x, corner.y, terrain->cell, terrain->cell};
}

/* Boards of different sizes get different arrangements. */
static Random random_for(const Terrain *terrain, Cell cell, uint32_t stream) {
    uint32_t board = (uint32_t)(columns(terrain) * 31 + rows(terrain) + terrain->maze->wall_count);
    return random_start(board << 16 | cell_index(cell), stream);
}

/* ---- The ground ---- */

/* About how far a point lies inside the field, in cells. It is negative in the verge. */
static double depth_in_field(const Terrain *terrain, Point point) {
    double verge = 0.7 + fmin(columns(terrain), rows(terrain)) / 14;
    double corner = verge + 2;
    double across = fmax(0, corner - fmin(point.x, columns(terrain) - point.x));
    double down = fmax(0, corner - fmin(point.y, rows(terrain) - point.y));
    double depth = corner - sqrt(across * across + down * down) - verge;
    if (depth > 3 * VERGE_WOBBLE) {
        return depth;
    }
    double wobble = 0.6 * sin(0.8 * point.x + 0.7 * point.y + rows(terrain)) +
                    0.4 * sin(1.3 * point.x - 1.4 * point.y + columns(terrain));
    return depth + VERGE_WOBBLE * wobble;
}

/* A corner of one of the squares that the verge's outline is traced through. */
typedef struct {
    Point point;
    double depth;
} Sample;

/* Adds the part of a square that lies in the verge, as in marching squares. */
static void path_verge_in(const Terrain *terrain, const Sample corners[4]) {
    void (*add)(Canvas *, Point) = canvas_move_to;
    for (int i = 0; i < 4; i++) {
        Sample from = corners[i];
        Sample to = corners[(i + 1) % 4];
        if (from.depth < 0) {
            add(terrain->canvas, pixel_at(terrain, from.point));
            add = canvas_line_to;
        }
        if ((from.depth < 0) != (to.depth < 0)) {
            double share = from.depth / (from.depth - to.depth);
            add(terrain->canvas, pixel_at(terrain, (Point){mix(from.point.x, to.point.x, share),
                                                           mix(from.point.y, to.point.y, share)}));
            add = canvas_line_to;
        }
    }
}

/* Paints a cell that the verge's outline may cross. The outline is traced through the cell's four
 * quarters, which makes it look smooth. */
static void paint_across_outline(const Terrain *terrain, Cell cell, Colour field, Colour verge) {
    Sample grid[3][3];
    int in_verge = 0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Point point = {cell.x + x / 2.0, cell.y + y / 2.0};
            grid[y][x] = (Sample){point, depth_in_field(terrain, point)};
            in_verge += grid[y][x].depth < 0;
        }
    }
    canvas_fill_box(terrain->canvas, pixels_of(terrain, cell), in_verge == 9 ? verge : field);
    if (in_verge == 0 || in_verge == 9) {
        return;
    }
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 2; x++) {
            path_verge_in(terrain, (Sample[]){grid[y][x], grid[y][x + 1], grid[y + 1][x + 1],
                                              grid[y + 1][x]});
        }
    }
    canvas_fill(terrain->canvas, verge);
}

/* Slabs are two cells long, and laid like bricks. */
static void paint_joints(const Terrain *terrain, Cell cell, Colour colour) {
    Box box = pixels_of(terrain, cell);
    double width = ceil(terrain->cell / 20);
    canvas_fill_box(terrain->canvas, (Box){box.x, box.y, box.width, width}, colour);
    if ((cell.x + cell.y) % 2 == 0) {
        canvas_fill_box(terrain->canvas, (Box){box.x, box.y, width, box.height}, colour);
    }
}

static void paint_ground(const Terrain *terrain, Cell cell, double depth) {
    const Landscape *landscape = terrain->scenery->landscape;
    Pattern pattern = landscape->pattern;
    int shade =
        pattern == PATTERN_PAVING ? 0 : (cell.y + (pattern == PATTERN_ROWS ? 0 : cell.x)) % 2;
    const Colour *shades = depth < 0 ? landscape->verge : landscape->field;
    if (fabs(depth) < 1.2) {
        paint_across_outline(terrain, cell, landscape->field[shade], landscape->verge[shade]);
    } else {
        canvas_fill_box(terrain->canvas, pixels_of(terrain, cell), shades[shade]);
    }
    if (pattern == PATTERN_PAVING) {
        paint_joints(terrain, cell, shades[1]);
    }
}

/* ---- Props ---- */

/* A figure and its place, in cells. */
typedef struct {
    const Stroke *figure; /* or NULL */
    FigurePose pose;
} Prop;

static Box extent_of(Prop prop) {
    return box_around(prop.pose.centre, prop.pose.size / 2);
}

static bool lies_on(Prop prop, Box box) {
    Point centre = prop.pose.centre;
    Point gap = {clamp(centre.x, box.x, box.x + box.width) - centre.x,
                 clamp(centre.y, box.y, box.y + box.height) - centre.y};
    return prop.figure != NULL && sqrt(gap.x * gap.x + gap.y * gap.y) < prop.pose.size / 2;
}

static double random_swing(Random *random) {
    return random_between(random, -4, 4) / 4.0;
}

/* There are only three tilts, so that the desktop's shape cache can reuse the props' shapes. */
static double random_tilt(Random *random) {
    return 0.25 * random_between(random, -1, 1);
}

/* Puts the figure at a random place in `room`, slightly tilted. If `lean` is -1 or 1 on an axis,
 * the figure stays near that side. */
static Prop place_in(const Scatter *scatter, Box room, Point lean, Random *random) {
    double size = scatter->size * (random_between(random, 0, 1) == 0 ? 1 : 0.82);
    Point centre = box_centre(room);
    centre.x += mix(random_swing(random), lean.x, 0.8 * fabs(lean.x)) * (room.width - size) / 2;
    centre.y += mix(random_swing(random), lean.y, 0.8 * fabs(lean.y)) * (room.height - size) / 2;
    return (Prop){scatter->figure, {centre, size, random_tilt(random)}};
}

static bool is_chosen(const Scatter *scatter, bool is_in_verge, Random *random) {
    return random_between(random, 0, 99) < (is_in_verge ? scatter->in_verge : scatter->in_field);
}

static Prop landmark_of(const Terrain *terrain) {
    Landmark landmark = terrain->scenery->landmark;
    Point offset =
        terrain->is_turned ? (Point){-landmark.offset.y, landmark.offset.x} : landmark.offset;
    Point middle = {columns(terrain) / 2.0, rows(terrain) / 2.0};
    return (Prop){landmark.figure, {point_along(middle, offset, 1), LANDMARK_SIZE}};
}

static bool is_clear(const Terrain *terrain, Box box) {
    for (int32_t y = (int32_t)floor(box.y); y < box.y + box.height; y++) {
        for (int32_t x = (int32_t)floor(box.x); x < box.x + box.width; x++) {
            if (!is_open(terrain, (Cell){x, y})) {
                return false;
            }
        }
    }
    return !lies_on(landmark_of(terrain), box);
}

/* A plot's place along one side of the board. */
typedef struct {
    int32_t start, length;
    int32_t lean; /* -1 for the first plot, 1 for the last, and otherwise 0 */
} Stretch;

/* The plot that holds the cell at `place`. Leftover cells are shared among the plots, so that
 * together they fill the side. */
static Stretch stretch_at(int32_t place, int32_t side) {
    int32_t count = side > PLOT_SIDE ? side / PLOT_SIDE : 1;
    int32_t plot = ((place + 1) * count - 1) / side;
    int32_t start = plot * side / count;
    return (Stretch){start, (plot + 1) * side / count - start, (plot == count - 1) - (plot == 0)};
}

/* The large prop that lies on this cell, if one does. */
static Prop large_prop_on(const Terrain *terrain, Cell cell) {
    const Scatter *scatter = &terrain->scenery->large;
    Stretch across = stretch_at(cell.x, columns(terrain));
    Stretch down = stretch_at(cell.y, rows(terrain));
    Random random = random_for(terrain, (Cell){across.start, down.start}, STREAM_LARGE);
    if (!is_chosen(scatter, across.lean != 0 || down.lean != 0, &random)) {
        return (Prop){0};
    }
    Prop prop = place_in(scatter, (Box){across.start, down.start, across.length, down.length},
                         (Point){across.lean, down.lean}, &random);
    return lies_on(prop, cell_box(cell)) && is_clear(terrain, extent_of(prop)) ? prop : (Prop){0};
}

static Prop small_prop_on(const Terrain *terrain, Cell cell, bool is_in_verge) {
    const Scatter *scatters[] = {&terrain->scenery->small, &terrain->scenery->landscape->texture};
    Random random = random_for(terrain, cell, STREAM_SMALL);
    for (int i = 0; i < 2; i++) {
        if (is_chosen(scatters[i], is_in_verge, &random)) {
            return place_in(scatters[i], cell_box(cell), (Point){0, 0}, &random);
        }
    }
    return (Prop){0};
}

/* A cell shows one prop at most, and the largest wins. */
static Prop prop_on(const Terrain *terrain, Cell cell, bool is_in_verge) {
    Prop prop = landmark_of(terrain);
    if (!lies_on(prop, cell_box(cell))) {
        prop = large_prop_on(terrain, cell);
    }
    return prop.figure != NULL ? prop : small_prop_on(terrain, cell, is_in_verge);
}

static void paint_prop(const Terrain *terrain, Prop prop) {
    Point centre = pixel_at(terrain, prop.pose.centre);
    figure_paint(terrain->canvas, prop.figure,
                 (FigurePose){{floor(centre.x), floor(centre.y)},
                              prop.pose.size * terrain->cell,
                              prop.pose.angle});
}

/* ---- Walls ---- */

/* Fills a wall's cell. On each side that faces open ground it leaves a margin and rounds the
 * corners. The margins are in cells, clockwise from the top. */
static void fill_wall(const Terrain *terrain, Cell cell, const double margins[DIRECTION_COUNT],
                      Colour colour) {
    bool is_free[DIRECTION_COUNT];
    double in[DIRECTION_COUNT];
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        is_free[way] = is_open(terrain, cell_step(cell, (Direction)way));
        in[way] = is_free[way] ? margins[way] * terrain->cell : 0;
    }
    Box box = pixels_of(terrain, cell);
    box = (Box){box.x + in[DIRECTION_LEFT], box.y + in[DIRECTION_UP],
                box.width - in[DIRECTION_LEFT] - in[DIRECTION_RIGHT],
                box.height - in[DIRECTION_UP] - in[DIRECTION_DOWN]};
    double radius = scenery_walls(terrain->scenery)->roundness * fmin(box.width, box.height);
    double radii[4];
    for (int corner = 0; corner < 4; corner++) {
        radii[corner] = is_free[corner] && is_free[(corner + 3) % 4] ? radius : 0;
    }
    path_box_with_corners(terrain->canvas, box, radii);
    canvas_fill(terrain->canvas, colour);
}

static void paint_shadow_of(const Terrain *terrain, Cell wall) {
    fill_wall(terrain, wall, (double[]){0.16, 0, -0.16, 0}, WALL_SHADOW);
}

static void paint_wall(const Terrain *terrain, Cell cell) {
    const WallStyle *style = scenery_walls(terrain->scenery);
    if (is_open(terrain, cell_step(cell, DIRECTION_DOWN))) {
        paint_shadow_of(terrain, cell);
    }
    fill_wall(terrain, cell, (double[DIRECTION_COUNT]){0}, style->side);
    fill_wall(terrain, cell, (double[]){0.05, 0.05, 0.18, 0.05}, style->top);
    if (style->bed != 0) {
        fill_wall(terrain, cell, (double[]){0.19, 0.19, 0.32, 0.19}, style->bed);
    }
    paint_prop(terrain, (Prop){style->figure, {cell_centre(cell), 1}});
    Random random = random_for(terrain, cell, STREAM_ACCENT);
    if (style->accent != NULL && random_between(&random, 0, 2) == 0) {
        paint_prop(terrain, (Prop){style->accent, {cell_centre(cell), 1, random_tilt(&random)}});
    }
}

void terrain_paint_cell(const Terrain *terrain, Cell cell) {
    Cell shown = terrain->is_turned ? (Cell){columns(terrain) - 1 - cell.y, cell.x} : cell;
    Cell above = cell_step(shown, DIRECTION_UP);
    double depth = depth_in_field(terrain, cell_centre(shown));
    Prop prop = prop_on(terrain, shown, depth < 0);
    paint_ground(terrain, shown, depth);
    if (prop.figure == NULL && !is_wall(terrain, shown) && !is_wall(terrain, above)) {
        return; /* most cells are bare, and need no clip */
    }
    canvas_save(terrain->canvas);
    canvas_clip(terrain->canvas, pixels_of(terrain, shown));
    if (is_wall(terrain, shown)) {
        paint_wall(terrain, shown);
    } else {
        if (prop.figure != NULL) {
            paint_prop(terrain, prop);
        }
        if (is_wall(terrain, above)) {
            paint_shadow_of(terrain, above);
        }
    }
    canvas_restore(terrain->canvas);
}
