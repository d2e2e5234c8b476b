#include "view/art/head.h"

#include "view/shapes.h"

#include <stddef.h>

static const Colour EYE_WHITE = 0xFFFFFFFF;
static const Colour PUPIL = 0x14161CFF;
static const Colour TONGUE = 0xE5384FFF;
static const Colour THROAT = 0x5E1024FF;

/* The head is drawn facing right, centred on the origin. */
static const Point SKULL = {0.52, 0.455};
static const Point EYES[] = {{0.02, -0.235}, {0.02, 0.235}};

static const FigurePose HAT = {{-0.56, 0}, 1.2, -PI / 2};

double head_reach(const SnakeColours *colours, const Head *head) {
    double hat = colours->hat != NULL ? HAT.size / 2 - HAT.centre.x : 0;
    return head->size * fmax(hat, 0.66 + 0.4 * head->tongue);
}

double head_tongue_at(double time) {
    return swell(fmod(time + 0.2, 2.5) / 0.4);
}

static void paint_tongue(Canvas *canvas, double out) {
    Point fork = {0.42 + 0.36 * out, 0};
    path_line(canvas, (Point){0.3, 0}, fork);
    path_line(canvas, (Point){fork.x + 0.13, -0.09}, fork);
    canvas_line_to(canvas, (Point){fork.x + 0.13, 0.09});
    canvas_stroke(canvas, 0.06, TONGUE);
}

static void paint_mouth(Canvas *canvas, double open) {
    if (open > 0) {
        canvas_ellipse(canvas, (Point){0.36, 0}, (Point){0.04 + 0.11 * open, 0.14 + 0.12 * open},
                       0);
        canvas_fill(canvas, THROAT);
    } else {
        path_circle(canvas, (Point){0.36, -0.09}, 0.03);
        path_circle(canvas, (Point){0.36, 0.09}, 0.03);
        canvas_fill(canvas, colour_faded(PUPIL, 0.6));
    }
}

static void path_pupil(Canvas *canvas, const Head *head, Point eye) {
    if (head->eyes == EYES_OPEN) {
        path_circle(canvas, point_along(eye, point_at_angle(head->glance), 0.075), 0.105);
    } else if (head->eyes == EYES_HAPPY) {
        Point centre = {eye.x - 0.03, eye.y};
        canvas_move_to(canvas, (Point){centre.x, centre.y - 0.1});
        canvas_arc(canvas, centre, 0.1, -PI / 2, PI / 2);
    } else {
        for (int slant = -1; slant <= 1; slant += 2) {
            Point way = {1, slant};
            path_line(canvas, point_along(eye, way, -0.085), point_along(eye, way, 0.085));
        }
    }
}

static void paint_eyes(Canvas *canvas, const Head *head) {
    path_circle(canvas, EYES[0], 0.195);
    path_circle(canvas, EYES[1], 0.195);
    canvas_fill(canvas, EYE_WHITE);
    path_pupil(canvas, head, EYES[0]);
    path_pupil(canvas, head, EYES[1]);
    if (head->eyes == EYES_OPEN) {
        canvas_fill(canvas, PUPIL);
    } else {
        canvas_stroke(canvas, 0.065, PUPIL);
    }
}

static void paint_hollow_eyes(Canvas *canvas, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_ellipse(canvas, (Point){0.14, side * 0.19}, (Point){0.15, 0.1}, 0);
    }
    canvas_fill(canvas, colour);
}

void head_paint(Canvas *canvas, const SnakeColours *colours, const Head *head) {
    canvas_save(canvas);
    canvas_transform(canvas, head->centre, head->angle, head->size);
    if (head->tongue > 0 && !colours->is_ghost) {
        paint_tongue(canvas, head->tongue);
    }
    canvas_ellipse(canvas, (Point){0.02, 0}, (Point){SKULL.x + 0.045, SKULL.y + 0.045}, 0);
    canvas_fill(canvas, colours->outline);
    canvas_ellipse(canvas, (Point){0.02, 0}, SKULL, 0);
    canvas_fill(canvas, colours->head);
    if (colours->is_ghost) {
        paint_hollow_eyes(canvas, colours->outline);
    } else {
        paint_mouth(canvas, head->mouth);
        paint_eyes(canvas, head);
    }
    if (colours->hat != NULL) {
        figure_paint(canvas, colours->hat, HAT);
    }
    canvas_restore(canvas);
}
