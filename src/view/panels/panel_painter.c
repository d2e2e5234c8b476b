#include "view/panels/panel_painter.h"

#include "view/lettering.h"
#include "view/panels/chase.h"
#include "view/panels/illustrations.h"
#include "view/shapes.h"

enum { BUTTON_RADIUS = 13, BUTTON_MARGIN = 3, SMALLEST_HEADING = 22 };

static void paint_card(const PanelPainter *painter) {
    const PanelLayout *layout = painter->layout;
    double radius = fmin(24, 3 * (layout->padding - 2)) * layout->scale;
    for (int spread = 1; spread <= 3; spread++) {
        Box shadow = box_inset(layout->card, -2 * spread * layout->scale);
        shadow.y += spread * layout->scale;
        fill_rounded_box(painter->canvas, shadow, radius + 2 * spread * layout->scale, 0x00000012);
    }
    fill_rounded_box(painter->canvas, layout->card, radius, painter->theme->card);
    if (painter->theme->card_edge != 0) {
        outline_rounded_box(painter->canvas, layout->card, radius, 2 * layout->scale,
                            painter->theme->card_edge);
    }
}

/* Only the item that Enter would press has the main colour. */
static void paint_button(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    bool is_chosen = item - painter->panel->items == painter->panel->focus;
    bool is_tab = item->kind == ITEM_TAB;
    Pen pen = {is_tab ? 16 : 17, is_chosen ? theme->primary_ink : theme->ink, ALIGN_CENTRE};
    Colour face = is_tab ? theme->card : theme->button;
    fill_rounded_box(painter->canvas, box_inset(box, BUTTON_MARGIN), BUTTON_RADIUS - 2,
                     is_chosen ? theme->primary : face);
    if (is_tab && item->is_highlighted) {
        Box underline = {box.x + 0.2 * box.width, box.y + box.height - 12, 0.6 * box.width, 3};
        fill_rounded_box(painter->canvas, underline, 1.5, pen.colour);
    }
    Box inside = box_inset(box, 10);
    if (item->kind == ITEM_RECORD) {
        inside = box_inset(box, 13);
        Box date = {inside.x + inside.width * 0.52, inside.y, inside.width * 0.48, inside.height};
        letter_line(painter->canvas, item->value, date, (Pen){13, pen.colour, ALIGN_RIGHT});
        inside.width *= 0.5;
        pen.alignment = ALIGN_LEFT;
    }
    letter_line(painter->canvas, item->text, inside, pen);
}

static void paint_arrow(const PanelPainter *painter, Box chooser, int32_t step, bool is_enabled) {
    const Theme *theme = painter->theme;
    Box box = panel_layout_chooser_part(chooser, step);
    fill_circle(painter->canvas, box_centre(box), 16,
                colour_faded(theme->button, is_enabled ? 1 : 0.4));
    draw_chevron(painter->canvas, box_centre(box), step < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT, 11,
                 colour_faded(theme->ink, is_enabled ? 1 : 0.25));
}

static void paint_chooser(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    Colour ink = item->can_lower || item->can_raise ? theme->ink : theme->soft_ink;
    Box label = {box.x + 12, box.y, panel_layout_chooser_part(box, -1).x - box.x - 12, box.height};
    letter_line(painter->canvas, item->text, label, (Pen){17, ink, ALIGN_LEFT});
    letter_line(painter->canvas, item->value, panel_layout_chooser_part(box, 0),
                (Pen){17, ink, ALIGN_CENTRE});
    paint_arrow(painter, box, -1, item->can_lower);
    paint_arrow(painter, box, 1, item->can_raise);
}

static void paint_help(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    Pen pen = {14, item->is_highlighted ? theme->alert_ink : theme->soft_ink, ALIGN_CENTRE};
    box = (Box){box.x + 12, box.y + 1, box.width - 18, box.height - 2};
    if (painter->panel->preview.width > 0) {
        double width = box.height * 4 / 3;
        illustrate_maze(painter->canvas, theme, &painter->panel->preview,
                        (Box){box.x + box.width - width, box.y, width, box.height});
        box.width -= width + 10;
        pen.alignment = ALIGN_LEFT;
    }
    letter_paragraph(painter->canvas, item->text, box, pen);
}

static Pen pen_for_text(const Theme *theme, const PanelItem *item, Box box) {
    switch (item->kind) {
    case ITEM_HEADING:
        return (Pen){fmin(26, 0.75 * box.height), theme->ink, ALIGN_CENTRE};
    case ITEM_TITLE:
        return (Pen){22, theme->ink, ALIGN_CENTRE};
    case ITEM_SCORE:
        return (Pen){box.height, theme->ink, ALIGN_CENTRE};
    case ITEM_CHEER:
        return (Pen){18, theme->alert_ink, ALIGN_CENTRE};
    case ITEM_LABEL:
        return (Pen){17, theme->ink, ALIGN_LEFT};
    default:
        return (Pen){15, theme->soft_ink, ALIGN_CENTRE};
    }
}

static void paint_item(const PanelPainter *painter, const PanelItem *item, Box box) {
    if (item->kind == ITEM_CHOOSER) {
        paint_chooser(painter, item, box);
    } else if (panel_item_is_active(item)) {
        paint_button(painter, item, box);
    } else if (item->kind == ITEM_HELP) {
        paint_help(painter, item, box);
    } else if (item->kind == ITEM_KEYS) {
        illustrate_keys(painter->canvas, painter->theme, painter->panel, box);
    } else if (item->kind == ITEM_RINGS) {
        illustrate_rings(painter->canvas, painter->theme, box);
    } else if (item->kind != ITEM_HEADING || box.height >= SMALLEST_HEADING) {
        double indent = item->kind == ITEM_LABEL ? 12 : 4;
        letter_line(painter->canvas, item->text,
                    (Box){box.x + indent, box.y, box.width - indent - 4, box.height},
                    pen_for_text(painter->theme, item, box));
    }
}

/* Wipes part of the card, confines drawing to it and enters the card's units, until a restore. */
static void begin_patch(const PanelPainter *painter, Box pixels) {
    const PanelLayout *layout = painter->layout;
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, pixels);
    canvas_fill_box(painter->canvas, pixels, painter->theme->card);
    canvas_transform(painter->canvas, (Point){layout->card.x, layout->card.y}, 0, layout->scale);
}

Box panel_paint_chase(const PanelPainter *painter) {
    const Panel *panel = painter->panel;
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].kind == ITEM_CHASE) {
            Box box = box_inset(painter->layout->items[i], BUTTON_MARGIN);
            Box pixels = panel_layout_pixels(painter->layout, box);
            begin_patch(painter, pixels);
            chase_paint(painter->canvas, painter->theme, box, painter->time,
                        panel->celebrates && !painter->is_calm);
            canvas_restore(painter->canvas);
            return pixels;
        }
    }
    return (Box){0};
}

Box panel_paint_contents(const PanelPainter *painter) {
    const Panel *panel = painter->panel;
    const PanelLayout *layout = painter->layout;
    const Theme *theme = painter->theme;
    Box pixels = box_inset(layout->card, floor((layout->padding - 1) * layout->scale));
    begin_patch(painter, pixels);
    if (panel->notice[0] != '\0') {
        outline_rounded_box(painter->canvas, layout->notice, 10, 1.5, theme->alert_ink);
        letter_paragraph(painter->canvas, panel->notice, box_inset(layout->notice, NOTICE_PADDING),
                         (Pen){NOTICE_TEXT_SIZE, theme->alert_ink, ALIGN_LEFT});
    }
    for (int32_t i = 0; i < panel->count; i++) {
        paint_item(painter, &panel->items[i], layout->items[i]);
    }
    if (panel->focus != NO_ITEM) {
        outline_rounded_box(painter->canvas, layout->items[panel->focus], BUTTON_RADIUS + 1, 2.2,
                            theme->focus);
    }
    canvas_restore(painter->canvas);
    panel_paint_chase(painter);
    return pixels;
}

void panel_paint(const PanelPainter *painter) {
    paint_card(painter);
    panel_paint_contents(painter);
}
