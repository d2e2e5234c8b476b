#include "view/bar/hint.h"

#include "view/lettering.h"
#include "view/shapes.h"

/* Widths, in the layout's units. As the bar gets narrower, the hint's text first moves under the
 * score, and then the figures are left out. */
enum {
    ROOM_FOR_ONE_ROW = 370,
    ROOM_FOR_LINE = 200,
    ROOM_BESIDE_COORDINATES = 100,
    ROOM_FOR_FIGURES = 290,
    LINE_WIDTH = 240,
    NARROWEST_FIGURE = 56,
    LABEL_MARGINS = 20
};

/* The width that a button's label adds to its icon. Only these buttons ever show their labels. */
static double label_room(const PanelItem *item, Canvas *canvas) {
    bool has_label = item->is_highlighted || item->icon == ICON_GAMES ||
                     item->icon == ICON_GARDEN || item->icon == ICON_WATCH;
    double label = ceil(canvas_text_width(canvas, item->text, BUTTON_TEXT));
    return has_label ? label + ICON_ROOM + LABEL_MARGINS - BAR_BUTTON_SIZE : 0;
}

PanelLayout hint_layout(const Panel *panel, Canvas *canvas, const Layout *layout) {
    PanelLayout out = {.card = layout->bar, .scale = layout->unit};
    Box rest = bar_row(layout);
    double spare = rest.width - ROOM_FOR_FIGURES - 6 - (panel->count - 1) * BAR_BUTTON_SIZE;
    for (int32_t i = panel->count - 1; i > 0; i--) {
        double width = BAR_BUTTON_SIZE;
        double extra = label_room(&panel->items[i], canvas);
        if (extra <= spare) {
            width += extra;
            spare -= extra;
        }
        rest.width -= width;
        out.items[i] = (Box){rest.width, rest.y, width, rest.height};
    }
    rest.width -= 6;
    out.items[0] = layout->has_side_bar ? bar_side_row(layout, 2) : rest;
    return out;
}

static void paint_button(const PanelPainter *painter, int32_t index) {
    const Theme *theme = painter->theme;
    const PanelItem *item = &painter->panel->items[index];
    Box box = painter->layout->items[index];
    bool is_chosen = index == painter->panel->focus;
    bool has_label = box.width > BAR_BUTTON_SIZE;
    Colour ink = is_chosen ? theme->primary_ink : theme->bar_ink;
    bar_paint_button(painter->canvas, box, has_label ? ICON_NONE : item->icon,
                     is_chosen ? theme->primary : theme->bar_button, ink);
    button_icon_paint_with_label(painter->canvas, has_label ? item->icon : ICON_NONE,
                                 has_label ? item->text : item->value, box_inset(box, 5), ink);
    if (is_chosen) {
        outline_rounded_box(painter->canvas, box_inset(box, 1), 14, 2, theme->bar_ink);
    }
}

static double figure_width(const PanelPainter *painter, Figure figure) {
    return fmax(NARROWEST_FIGURE, bar_figure_width(&figure, painter->canvas));
}

/* Whether the hint's line would still be readable beside this figure. */
static bool leaves_line(const PanelPainter *painter, Figure figure, Box room) {
    const PanelItem *title = &painter->panel->items[0];
    const char *line = title->value[0] != '\0' ? title->value : title->text;
    double width = canvas_text_width(painter->canvas, line, SQUEEZED_TEXT);
    return width + 4 <= room.width - figure_width(painter, figure);
}

/* Paints the figure at the right end of `room`, and returns the room that is left. */
static Box paint_figure(const PanelPainter *painter, Figure figure, Box room) {
    double width = figure_width(painter, figure);
    room.width -= width;
    bar_paint_figure(&figure, painter->canvas, painter->theme,
                     (Box){room.width, room.y, width, room.height});
    return room;
}

/* Returns the room that is left. If only one figure fits, "Sound Off" wins over the best score. */
static Box paint_figures(const PanelPainter *painter, const ScoreBar *bar, Box room) {
    const Coordinates *coordinates = &bar->status.coordinates;
    if (coordinates->label != NULL) {
        room = paint_figure(painter, bar_cell(coordinates), room);
        room = paint_figure(painter, bar_frame(bar->status.language, coordinates), room);
    }
    double room_for_muted = bar->status.is_unsaved ? ROOM_FOR_FIGURES : ROOM_FOR_LINE;
    Figure muted = bar_muted(bar->status.language);
    if (bar->status.is_muted && room.width >= room_for_muted && leaves_line(painter, muted, room)) {
        room = paint_figure(painter, muted, room);
    }
    return room.width >= ROOM_FOR_FIGURES ? paint_figure(painter, bar_best(bar), room) : room;
}

/* The title's value, if it has one, says the same in fewer words. */
static void paint_line(Canvas *canvas, const PanelItem *title, Box box, Pen pen) {
    double size = pen.size * box.width / canvas_text_width(canvas, title->text, pen.size);
    letter_line(canvas, size >= SMALL_TEXT || title->value[0] == '\0' ? title->text : title->value,
                box, pen);
}

static void paint_side_rows(const PanelPainter *painter, const ScoreBar *bar,
                            const Layout *layout) {
    const Theme *theme = painter->theme;
    const PanelItem *title = &painter->panel->items[0];
    Box figures = bar_side_row(layout, 3);
    const Coordinates *coordinates = &bar->status.coordinates;
    bool has_coordinates = coordinates->label != NULL;
    Figure left = has_coordinates ? bar_frame(bar->status.language, coordinates) : bar_best(bar);
    bar_paint_score(bar, painter->canvas, theme, box_inset(bar_side_row(layout, 1), 4), 30);
    paint_line(painter->canvas, title, box_inset(painter->layout->items[0], 4),
               (Pen){16, theme->bar_ink, ALIGN_LEFT});
    figures.width /= 2;
    bar_paint_figure(&left, painter->canvas, theme, figures);
    if (has_coordinates || bar->status.is_muted) {
        Figure right = has_coordinates ? bar_cell(coordinates) : bar_muted(bar->status.language);
        figures.x += figures.width;
        bar_paint_figure(&right, painter->canvas, theme, figures);
    }
}

static void paint_row(const PanelPainter *painter, const ScoreBar *bar) {
    const Theme *theme = painter->theme;
    const PanelItem *title = &painter->panel->items[0];
    Canvas *canvas = painter->canvas;
    Box room = box_inset(paint_figures(painter, bar, painter->layout->items[0]), 2);
    if (room.width >= ROOM_FOR_ONE_ROW + (bar->status.is_unsaved ? ROOM_FOR_WARNING : 0)) {
        Box score = {room.x, room.y, room.width - LINE_WIDTH, room.height};
        double taken = bar_paint_score(bar, canvas, theme, score, 30) + 12;
        paint_line(canvas, title, (Box){room.x + taken, room.y, room.width - taken, room.height},
                   (Pen){17, theme->bar_ink, ALIGN_CENTRE});
    } else if (bar->status.coordinates.label == NULL || room.width >= ROOM_BESIDE_COORDINATES) {
        bar_paint_score(bar, canvas, theme, (Box){room.x, room.y, room.width, 22}, 21);
        paint_line(canvas, title, (Box){room.x, room.y + 23, room.width, 18},
                   (Pen){15, theme->bar_ink, ALIGN_LEFT});
    }
}

void hint_paint(const PanelPainter *painter, const ScoreBar *bar, const Layout *layout) {
    bar_begin_score(painter->canvas, painter->theme, layout);
    for (int32_t i = 1; i < painter->panel->count; i++) {
        paint_button(painter, i);
    }
    if (layout->has_side_bar) {
        paint_side_rows(painter, bar, layout);
    } else {
        paint_row(painter, bar);
    }
    canvas_restore(painter->canvas);
}
