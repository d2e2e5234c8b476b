#include "view/board/board_view.h"

#include "view/board/cues.h"
#include "view/board/ending.h"
#include "view/board/flies.h"
#include "view/board/gliding_snake.h"
#include "view/board/ground.h"
#include "view/board/life.h"
#include "view/board/squares.h"
#include "view/scenery/terrain.h"

#include <stddef.h>

enum { GHOST_FADING_FRAMES = FRAMES_PER_SECOND, NO_SEGMENT = -1 };

/* ---- Watching the model ---- */

void board_view_end_effects(BoardView *board) {
    board->effects.count = 0;
    board->shows_prey = false;
}

void board_view_reset(BoardView *board) {
    board_view_end_effects(board);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        board->moves_since_meal[player] = LONG_AGO;
    }
}

void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event) {
    int32_t *moves_since_meal = &board->moves_since_meal[event.player];
    if (event.kind == EVENT_MOVED) {
        *moves_since_meal += *moves_since_meal < LONG_AGO;
    } else if (event.kind == EVENT_ATE) {
        *moves_since_meal = 0;
        board->shows_prey = true;
        board->was_meal_golden = event.fly->is_golden;
    }
    effects_notice(&board->effects, model, event);
}

/* ---- Working out a frame ---- */

static void add_ghost(BoardPicture *picture) {
    const BoardPainter *board = &picture->painter;
    DrawnSnake *ghost = &picture->ghost;
    ghost->painter = *board;
    ghost->painter.model = board->ghost;
    ghost->painter.snake = &board->ghost->players[PLAYER_ONE];
    ghost->painter.colours = theme_ghost_colours(board->theme, picture->ghost_presence);
    ghost->painter.glide = board->ghost_glide;
    ghost->painter.since_end = 0;
    ghost->pose = snake_pose_of(&ghost->painter, LONG_AGO);

    sprites_begin(&picture->sprites, LAYER_GHOST, &ghost->painter);
    gliding_snake_add_ends(&ghost->painter, &ghost->pose, &picture->sprites);
    gliding_snake_add_head(&ghost->painter, &ghost->pose, &picture->sprites);
}

static void add_snake(const BoardView *board, int player, BoardPicture *picture) {
    DrawnSnake *snake = &picture->snakes[player];
    BoardPainter *painter = &snake->painter;
    Sprites *sprites = &picture->sprites;
    *painter = picture->painter;
    painter->player = player;
    painter->snake = &painter->model->players[player];
    painter->colours = painter->theme->snakes[player];
    snake->pose = snake_pose_of(painter, board->moves_since_meal[player]);

    sprites_begin(sprites, LAYER_BODIES, painter);
    if (painter->theme->is_plain) {
        squares_add_ends(painter, sprites);
    } else {
        gliding_snake_add_ends(painter, &snake->pose, sprites);
        sprites_begin(sprites, LAYER_HEADS, painter);
        gliding_snake_add_head(painter, &snake->pose, sprites);
        gliding_snake_add_gates(&snake->pose, sprites);
    }
    sprites_begin(sprites, LAYER_ENDING, painter);
    ending_add_sprites(painter, sprites);
}

/* A fly that the model has eaten stays in view until the gliding head reaches it. */
static void add_prey(const BoardView *board, BoardPicture *picture) {
    for (int player = 0; player < picture->painter.model->player_count; player++) {
        const BoardPainter *painter = &picture->snakes[player].painter;
        if (board->shows_prey && board->moves_since_meal[player] == 0 && painter->glide < 1) {
            flies_add_prey(painter, board->was_meal_golden, &picture->sprites);
        }
    }
}

static void add_flies(const BoardView *board, BoardPicture *picture) {
    const BoardPainter *painter = &picture->painter;
    Sprites *sprites = &picture->sprites;
    sprites_begin(sprites, LAYER_FLIES, painter);
    if (painter->theme->is_plain) {
        squares_add_flies(painter, sprites);
        cues_add_sprites(painter, sprites);
    } else {
        cues_add_sprites(painter, sprites);
        flies_add_sprites(painter, sprites);
        add_prey(board, picture);
    }
    effects_add_sprites(&board->effects, painter, sprites);
}

static double ghost_presence(const BoardPainter *painter) {
    if (painter->ghost == NULL) {
        return 0;
    }
    double frames_since_end = painter->model->frame - painter->ghost->frame;
    return clamp(1 - frames_since_end / GHOST_FADING_FRAMES, 0, 1);
}

/* Where the board is while a crash shakes it. The shake follows the loser's crash, or player one's
 * if nobody has won. */
static Box shaken_place(const BoardPicture *picture) {
    const Layout *layout = picture->layout;
    int loser = snake_model_has_won(picture->painter.model, PLAYER_ONE) ? PLAYER_TWO : PLAYER_ONE;
    Point shake = ending_shake(&picture->snakes[loser].painter);
    shake = layout->is_turned ? (Point){-shake.y, shake.x} : shake;
    Box place = layout->board;
    place.x += round(shake.x * layout->margin);
    place.y += round(shake.y * layout->margin);
    return place;
}

void board_view_compose(const BoardView *board, BoardPainter painter, const Layout *layout,
                        BoardPicture *picture) {
    picture->painter = painter;
    picture->layout = layout;
    picture->cells = NULL;
    picture->sprites.count = 0;
    sprites_begin(&picture->sprites, LAYER_LIFE, &picture->painter);
    life_add_sprites(&picture->painter, &picture->sprites);
    picture->ghost_presence = ghost_presence(&painter);
    if (picture->ghost_presence > 0) {
        add_ghost(picture);
    }
    for (int player = 0; player < painter.model->player_count; player++) {
        add_snake(board, player, picture);
    }
    add_flies(board, picture);
    picture->place = shaken_place(picture);
}

/* ---- Painting the layers ---- */

/* Switches the canvas's units from pixels to cells, until canvas_restore. */
static void begin_cells(const BoardPicture *picture) {
    const Layout *layout = picture->layout;
    Box place = picture->place;
    Point corner = {place.x + (layout->is_turned ? place.width : 0), place.y};
    canvas_save(picture->painter.canvas);
    canvas_transform(picture->painter.canvas, corner, layout->is_turned ? PI / 2 : 0, layout->cell);
}

static void begin_inside_board(const BoardPicture *picture) {
    begin_cells(picture);
    canvas_clip(picture->painter.canvas, board_painter_bounds(&picture->painter));
}

/* Even a full frame is painted cell by cell, so that it matches a repainted one exactly. */
static void paint_scenery(const BoardPicture *picture) {
    const BoardPainter *painter = &picture->painter;
    const Maze *maze = &painter->model->rules.maze;
    Terrain terrain = {painter->canvas,    painter->scenery, maze,
                       painter->is_turned, picture->place,   picture->layout->cell};
    bool is_whole = picture->cells == NULL;
    for (int32_t i = 0; i < (is_whole ? maze->width * maze->height : picture->cell_count); i++) {
        Cell cell = is_whole ? (Cell){i % maze->width, i / maze->width}
                             : cell_from_index(picture->cells[i]);
        terrain_paint_cell(&terrain, cell);
        if (board_at(&painter->model->board, cell) == CONTENT_STONE) {
            begin_cells(picture);
            ground_paint_stone(painter, cell);
            canvas_restore(painter->canvas);
        }
    }
    begin_cells(picture);
    sprites_paint(&picture->sprites, LAYER_LIFE);
    canvas_restore(painter->canvas);
}

void board_paint_ground(const BoardPicture *picture) {
    if (picture->painter.scenery != NULL) {
        paint_scenery(picture);
        return;
    }
    begin_cells(picture);
    if (picture->cells == NULL) {
        ground_paint_all(&picture->painter);
    } else {
        for (int32_t i = 0; i < picture->cell_count; i++) {
            ground_paint_cell(&picture->painter, cell_from_index(picture->cells[i]));
        }
    }
    canvas_restore(picture->painter.canvas);
}

static int32_t segment_on(const Body *body, Cell cell) {
    return body_covers(body, cell) ? body_age_at(body, cell) : NO_SEGMENT;
}

/* Paints the segments between the head and the tail. Those two are sprites. */
static void paint_body(const BoardPicture *picture, const DrawnSnake *snake) {
    const BoardPainter *painter = &snake->painter;
    const Body *body = &painter->snake->body;
    bool is_whole = picture->cells == NULL;
    for (int32_t i = 0; i < (is_whole ? body->length : picture->cell_count); i++) {
        int32_t age = is_whole ? i : segment_on(body, cell_from_index(picture->cells[i]));
        if (age == NO_SEGMENT || age == 0 || age == body->length - 1) {
            continue;
        }
        if (painter->theme->is_plain && !painter->colours.is_ghost) {
            squares_paint_segment(painter, age);
        } else {
            gliding_snake_paint_trunk(painter, &snake->pose, age);
        }
    }
}

void board_paint_bodies(const BoardPicture *picture) {
    begin_inside_board(picture);
    if (picture->ghost_presence > 0) {
        paint_body(picture, &picture->ghost);
        sprites_paint(&picture->sprites, LAYER_GHOST);
    }
    for (int player = 0; player < picture->painter.model->player_count; player++) {
        paint_body(picture, &picture->snakes[player]);
    }
    sprites_paint(&picture->sprites, LAYER_BODIES);
    canvas_restore(picture->painter.canvas);
}

void board_paint_flies(const BoardPicture *picture) {
    begin_inside_board(picture);
    sprites_paint(&picture->sprites, LAYER_FLIES);
    canvas_restore(picture->painter.canvas);
}

void board_paint_heads(const BoardPicture *picture) {
    begin_inside_board(picture);
    sprites_paint(&picture->sprites, LAYER_HEADS);
    canvas_restore(picture->painter.canvas);
}

void board_paint_edge(const BoardPicture *picture) {
    ground_paint_edge(&picture->painter, picture->place, picture->layout->margin);
}

void board_paint_ending(const BoardPicture *picture) {
    begin_cells(picture);
    sprites_paint(&picture->sprites, LAYER_ENDING);
    canvas_restore(picture->painter.canvas);
}
