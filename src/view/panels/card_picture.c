#include "view/panels/card_picture.h"

#include "journey/days.h"
#include "journey/gardens.h"
#include "view/art/fly.h"
#include "view/art/head.h"
#include "view/art/portal.h"
#include "view/art/props.h"
#include "view/art/ribbon.h"
#include "view/panels/illustrations.h"
#include "view/scenery/scenery.h"
#include "view/shapes.h"

/* A scene is this many cells wide, and its origin is at its centre. */
static const double SCENE_WIDTH = 5;

static void paint_snake(Canvas *canvas, const SnakeColours *colours, double y, double wiggle,
                        Eyes eyes) {
    enum { RIBS = 14, LENGTH = 4 };
    Ribbon ribbon = {.starts_at_tip = true};
    Head head = {.size = 1.05, .eyes = eyes};
    for (int rib = 0; rib <= RIBS; rib++) {
        double share = (double)rib / RIBS;
        head.centre = (Point){mix(-2.2, 0.5, share), y + wiggle * cos(1.6 * PI * share + 1.6)};
        head.angle = atan2(-1.6 * PI * wiggle * sin(1.6 * PI * share + 1.6), 2.7);
        ribbon_add(&ribbon, (Rib){head.centre, point_at_angle(head.angle),
                                  ribbon_radius(share * LENGTH, LENGTH)});
    }
    ribbon_paint(canvas, colours, &ribbon);
    head_paint(canvas, colours, &head);
}

static void paint_fly(Canvas *canvas, const Theme *theme, Point centre, bool is_golden) {
    fly_paint_in_ring(canvas, theme, (FlyPose){centre, 0, 1.15, 0, is_golden}, 0.8);
}

static void paint_clock(Canvas *canvas, const Theme *theme, Point centre) {
    fill_circle(canvas, centre, 0.75, theme->ink);
    fill_circle(canvas, centre, 0.62, theme->card);
    path_line(canvas, centre, (Point){centre.x, centre.y - 0.42});
    path_line(canvas, centre, (Point){centre.x + 0.28, centre.y + 0.16});
    canvas_stroke(canvas, 0.13, theme->ink);
}

static void paint_flower(Canvas *canvas, const Theme *theme, Point centre) {
    for (int petal = 0; petal < 6; petal++) {
        path_circle(canvas, point_along(centre, point_at_angle(petal * PI / 3), 0.36), 0.23);
    }
    canvas_fill(canvas, theme->danger);
    fill_circle(canvas, centre, 0.22, theme->spark);
}

/* Paints the symbol of a mode, about one and a half cells wide. */
static void paint_emblem(Canvas *canvas, const Theme *theme, Mode mode, Point at) {
    switch (mode) {
    case MODE_RUSH:
        paint_clock(canvas, theme, at);
        break;
    case MODE_FRENZY:
        for (int i = -1; i <= 1; i++) {
            draw_chevron(canvas, (Point){at.x + 0.5 * i, at.y}, DIRECTION_RIGHT, 0.8,
                         theme->danger);
        }
        break;
    case MODE_STONES:
        stone_paint(canvas, theme, at, 1.3);
        break;
    case MODE_PORTALS:
        portal_paint_mark(canvas, theme, at, 1.7, 1);
        fly_paint(canvas, theme, (FlyPose){at, 0, 0.9});
        break;
    case MODE_RESTLESS:
        paint_fly(canvas, theme, (Point){at.x - 0.3, at.y}, false);
        arrow_paint(canvas, theme, (Point){at.x + 0.8, at.y}, 1.3, DIRECTION_RIGHT);
        break;
    case MODE_PEACEFUL:
        paint_flower(canvas, theme, at);
        break;
    case MODE_CLASSIC:
        break;
    default: /* a new mode, until it is given an emblem */
        fill_star(canvas, at, 0.75, theme->danger);
    }
}

static void paint_mode(Canvas *canvas, const Theme *theme, Mode mode) {
    Point prey = {1.6, mode == MODE_PORTALS ? 1.1 : -0.8};
    paint_emblem(canvas, theme, mode, (Point){-1.3, -1});
    paint_snake(canvas, &theme->snakes[PLAYER_ONE], 0.9, mode == MODE_FRENZY ? 0.12 : 0.35,
                mode == MODE_PEACEFUL ? EYES_HAPPY : EYES_OPEN);
    if (mode == MODE_PORTALS) {
        paint_emblem(canvas, theme, mode, prey);
    } else {
        paint_fly(canvas, theme, prey, mode == MODE_RUSH || mode == MODE_FRENZY);
    }
    if (mode == MODE_STONES) {
        stone_paint(canvas, theme, (Point){1.8, 1.2}, 1);
    }
}

static void paint_journey(Canvas *canvas, const Theme *theme) {
    for (int star = -1; star <= 1; star++) {
        Point centre = {1.5 * star, star == 0 ? -1.05 : -0.75};
        fill_star(canvas, centre, 0.8, theme->snakes[PLAYER_ONE].outline);
        fill_star(canvas, centre, 0.6, theme->spark);
    }
    paint_snake(canvas, &theme->snakes[PLAYER_ONE], 1.05, 0.25, EYES_OPEN);
    paint_flower(canvas, theme, (Point){1.8, 1.1});
}

static void paint_match(Canvas *canvas, const Theme *theme, int32_t level) {
    paint_snake(canvas, &theme->snakes[PLAYER_ONE], 1.05, 0.25, EYES_OPEN);
    canvas_save(canvas);
    canvas_transform(canvas, (Point){0, 0}, PI, 1);
    paint_snake(canvas, &theme->snakes[PLAYER_TWO], 1.05, 0.25, EYES_OPEN);
    canvas_restore(canvas);
    if (level == 0) {
        paint_fly(canvas, theme, (Point){1.75, 0.9}, false);
    }
    for (int32_t bar = 1; bar <= level; bar++) {
        path_line(canvas, (Point){1 + 0.38 * bar, 1.5}, (Point){1 + 0.38 * bar, 1.5 - 0.4 * bar});
        canvas_stroke(canvas, 0.26, theme->danger);
    }
}

/* The editor's picture is a pencil that is drawing a wall. */
static void paint_editor(Canvas *canvas, const Theme *theme) {
    canvas_fill_box(canvas, (Box){-2, -1.4, 0.7, 2.8}, theme->preview_wall);
    canvas_fill_box(canvas, (Box){-1.4, 0.7, 1.6, 0.7}, theme->preview_wall);
    canvas_move_to(canvas, (Point){0.2, 0.7});
    canvas_line_to(canvas, (Point){0.35, -0.15});
    canvas_line_to(canvas, (Point){0.98, 0.35});
    canvas_fill(canvas, theme->snakes[PLAYER_ONE].outline);
    path_line(canvas, (Point){0.85, -0.12}, (Point){1.7, -1.2});
    canvas_stroke(canvas, 0.75, theme->danger);
}

static void paint_plain_garden(Canvas *canvas, const Theme *theme, const Rules *rules, Box box) {
    illustrate_maze(canvas, theme, &rules->maze, box);
    canvas_save(canvas);
    canvas_transform(canvas, box_centre(box), 0, box.width / SCENE_WIDTH);
    paint_emblem(canvas, theme, rules->mode, (Point){0, -0.1});
    canvas_restore(canvas);
}

/* The garden's prop is in the centre, so the mode's emblem goes in a corner. */
static void paint_scenery(Canvas *canvas, const Theme *theme, const Scenery *scenery, Mode mode,
                          Box box) {
    Theme colours = scenery_board_theme(scenery, theme);
    double unit = 0.7 * box.width / SCENE_WIDTH;
    fill_rounded_box(canvas, box, 5, colours.edge);
    scenery_paint_patch(canvas, scenery, box_inset(box, 2), 11);
    scenery_paint_prop(canvas, scenery, box_inset(box, 4));
    canvas_save(canvas);
    canvas_transform(canvas, (Point){box.x + box.width, box.y + box.height}, 0, unit);
    paint_emblem(canvas, &colours, mode, (Point){-1.3, -1.1});
    canvas_restore(canvas);
}

static void paint_garden(Canvas *canvas, const Theme *theme, const Card *card, Box box) {
    bool is_day = card->picture == PICTURE_DAY;
    Rules rules = (is_day ? day_rules : garden_rules)(card->number, STEERING_ABSOLUTE);
    if (theme->shows_scenery) {
        paint_scenery(canvas, theme, (is_day ? scenery_of_day : scenery_of_garden)(card->number),
                      rules.mode, box);
    } else {
        paint_plain_garden(canvas, theme, &rules, box);
    }
}

static void paint_scene(Canvas *canvas, const Theme *theme, const Card *card, Box box) {
    fill_rounded_box(canvas, box, 8, theme->ground);
    canvas_save(canvas);
    canvas_transform(canvas, box_centre(box), 0, box.width / SCENE_WIDTH);
    if (card->picture == PICTURE_MATCH) {
        paint_match(canvas, theme, card->number);
    } else if (card->picture == PICTURE_EDITOR) {
        paint_editor(canvas, theme);
    } else if (card->picture == PICTURE_JOURNEY) {
        paint_journey(canvas, theme);
    } else {
        paint_mode(canvas, theme, (Mode)card->number);
    }
    canvas_restore(canvas);
}

void card_picture_paint(Canvas *canvas, const Theme *theme, const Card *card, Box box) {
    canvas_save(canvas);
    canvas_set_mirrored(canvas, false, box_centre(box).x);
    if (card->picture == PICTURE_GARDEN || card->picture == PICTURE_DAY) {
        paint_garden(canvas, theme, card, box);
    } else {
        paint_scene(canvas, theme, card, box);
    }
    canvas_restore(canvas);
    if (card->is_locked) {
        fill_rounded_box(canvas, box, 3, colour_faded(theme->card, 0.6));
    }
}
