#include "view/button_icons.h"

#include "view/lettering.h"
#include "view/shapes.h"

enum { MOST_STROKES = 4 };

/* An icon is a few straight strokes and perhaps an arc. Coordinates are measured from its
 * centre. */
typedef struct {
    uint8_t double_width;
    int8_t strokes[MOST_STROKES][4];
    struct {
        int8_t y, radius, from, to; /* `from` and `to` are hours on a clock face */
    } arc;
} Design;

static const Design DESIGNS[ICON_COUNT] = {
    [ICON_PAUSE] = {8, {{-4, -6, -4, 6}, {4, -6, 4, 6}}},
    [ICON_STEP_BACK] = {6, {{2, -6, -4, 0}, {2, 6, -4, 0}, {7, -6, 7, 6}}},
    [ICON_STEP_ON] = {6, {{-2, -6, 4, 0}, {-2, 6, 4, 0}, {-7, -6, -7, 6}}},
    [ICON_MENU] = {5, {{-8, -6, 8, -6}, {-8, 0, 8, 0}, {-8, 6, 8, 6}}},
    [ICON_SAVE] = {5, {{0, -8, 0, 3}, {-5, -2, 0, 3}, {5, -2, 0, 3}, {-8, 8, 8, 8}}},
    [ICON_GAMES] = {14, {{-6, -5, -5, -5}, {5, -5, 6, -5}, {-6, 5, -5, 5}, {5, 5, 6, 5}}},
    [ICON_GARDEN] = {6, {{-6, -8, -6, 9}, {-6, -8, 8, -3}, {8, -3, -6, 2}, {-5, -3, 4, -3}}},
    [ICON_WATCH] = {5,
                    {{-9, 0, -4, 6}, {-4, 6, 4, 6}, {4, 6, 9, 0}, {0, -1, 0, 1}},
                    {4, 10, 10, 14}},
    [ICON_NEW] = {6, {{-7, 0, 7, 0}, {0, -7, 0, 7}}},
    [ICON_SCORES] = {9, {{-6, -1, -6, 6}, {0, -6, 0, 6}, {6, 2, 6, 6}}},
    [ICON_OPTIONS] = {5, {{-8, -5, 8, -5}, {-3, -8, -3, -2}, {-8, 5, 8, 5}, {3, 2, 3, 8}}},
    [ICON_HELP] = {5, {{0, 0, 0, 3}, {0, 7, 0, 8}}, {-4, 4, 9, 18}},
    [ICON_QUIT] = {5, {{0, -8, 0, 0}}, {1, 7, 1, 11}},
    [ICON_PLAY] = {10, {{-3, -6, -3, 6}, {-3, -6, 6, 0}, {-3, 6, 6, 0}, {-3, 0, 5, 0}}},
    [ICON_AGAIN] = {5, {{7, -3, 7, -9}, {7, -3, 1, -3}}, {1, 8, 4, 14}},
    [ICON_NEXT] = {6, {{-8, 0, 8, 0}, {2, -6, 8, 0}, {2, 6, 8, 0}}},
    [ICON_BACK] = {6, {{8, 0, -8, 0}, {-2, -6, -8, 0}, {-2, 6, -8, 0}}},
    [ICON_CLOSE] = {5, {{-6, -6, 6, 6}, {-6, 6, 6, -6}}}};

void button_icon_paint(Canvas *canvas, Point centre, Icon icon, Colour ink) {
    const Design *design = &DESIGNS[icon];
    canvas_save(canvas);
    /* Only these three icons are mirrored in a right-to-left language. */
    if (icon != ICON_BACK && icon != ICON_NEXT && icon != ICON_HELP) {
        canvas_set_mirrored(canvas, false, centre.x);
    }
    if (design->arc.radius > 0) {
        Point middle = {centre.x, centre.y + design->arc.y};
        canvas_arc(canvas, middle, design->arc.radius, (design->arc.from - 3) * PI / 6,
                   (design->arc.to - 3) * PI / 6);
    }
    for (int i = 0; i < MOST_STROKES; i++) {
        const int8_t *ends = design->strokes[i];
        if (ends[0] != ends[2] || ends[1] != ends[3]) {
            path_line(canvas, (Point){centre.x + ends[0], centre.y + ends[1]},
                      (Point){centre.x + ends[2], centre.y + ends[3]});
        }
    }
    if (design->double_width > 0) {
        canvas_stroke(canvas, design->double_width / 2.0, ink);
    }
    canvas_restore(canvas);
}

void button_icon_paint_with_label(Canvas *canvas, Icon icon, const char *label, Box box,
                                  Colour ink) {
    double room = box.width - ICON_ROOM;
    bool has_room = canvas_text_width(canvas, label, SMALL_TEXT) <= room;
    if (icon >= ICON_PLAY || (icon != ICON_NONE && has_room)) {
        box.width = fmin(room, canvas_text_width(canvas, label, BUTTON_TEXT));
        box.x += ICON_ROOM + (room - box.width) / 2;
        button_icon_paint(canvas, (Point){box.x - ICON_ROOM + 10, box_centre(box).y}, icon, ink);
    }
    letter_label(canvas, label, box, (Pen){BUTTON_TEXT, ink, ALIGN_CENTRE});
}
