#include "view/panels/panel_layout.h"

#include "view/lettering.h"

#include <stddef.h>

enum { TOUCH_SIZE = 44, NARROWEST_CARD = 280, WIDTH_FOR_NOTICE = 440 };
static const double WIDTHS[] = {
    [PANEL_NOTE] = 340, [PANEL_MENU] = 380, [PANEL_DIALOG] = 440, [PANEL_TABLE] = 450};

/* A height where room is short, and where there is plenty. */
typedef struct {
    double tight;
    double roomy;
} Stretch;

static const Stretch PADDING = {5, 18};
static const Stretch GAP = {0, 4};

static Stretch height_of(ItemKind kind) {
    static const Stretch HEIGHTS[] = {
        [ITEM_HEADING] = {0, 42}, [ITEM_TITLE] = {28, 34}, [ITEM_TEXT] = {20, 24},
        [ITEM_CHEER] = {22, 26},  [ITEM_SCORE] = {50, 72}, [ITEM_HELP] = {38, 80},
        [ITEM_CHASE] = {52, 100}, [ITEM_KEYS] = {48, 64},  [ITEM_RINGS] = {36, 50}};
    return kind < ITEM_LABEL ? HEIGHTS[kind] : (Stretch){TOUCH_SIZE, TOUCH_SIZE + 2};
}

static double stretched(Stretch stretch, double ease) {
    return mix(stretch.tight, stretch.roomy, ease);
}

/* Stacks the rows at an ease from 0 (tight) to 1 (roomy), and returns the card's height. */
static double stack(const Panel *panel, Canvas *canvas, double width, double ease,
                    PanelLayout *out) {
    out->padding = stretched(PADDING, ease);
    Box row = {out->padding, out->padding, width - 2 * out->padding, 0};
    if (panel->notice[0] != '\0') {
        row.height = 2 * NOTICE_PADDING + letter_paragraph_height(canvas, panel->notice,
                                                                  row.width - 2 * NOTICE_PADDING,
                                                                  NOTICE_TEXT_SIZE);
        out->notice = row;
        row.y += row.height + (panel->count > 0 ? 2 * stretched(GAP, ease) : 0);
    }
    for (int32_t start = 0, end = 0; start < panel->count; start = end) {
        end = panel_row_end(panel, start);
        row.height = stretched(height_of(panel->items[start].kind), ease);
        double share = row.width / (end - start);
        for (int32_t i = start; i < end; i++) {
            out->items[i] = (Box){row.x + (i - start) * share, row.y, share, row.height};
        }
        row.y += row.height + (end < panel->count ? stretched(GAP, ease) : 0);
    }
    return row.y + out->padding;
}

PanelLayout panel_layout_fit(const Panel *panel, Canvas *canvas, double unit, Box room,
                             Point wish) {
    PanelLayout out = {0};
    double wanted = fmax(WIDTHS[panel->kind], panel->notice[0] != '\0' ? WIDTH_FOR_NOTICE : 0);
    double width = clamp(room.width / unit, NARROWEST_CARD, wanted);
    double tight = stack(panel, canvas, width, 0, &out);
    double roomy = stack(panel, canvas, width, 1, &out);
    double spare = room.height / unit - tight;
    /* Part of the spare room stays outside, so that the card does not touch the window's edge. */
    double ease = clamp(0.85 * spare / (roomy - tight), 0, 1);
    ease = fmin(ease, clamp((room.width / unit - NARROWEST_CARD) / 100, 0.3, 1));
    double height = stack(panel, canvas, width, ease, &out);
    out.scale = fmax(0.01, fmin(unit, fmin(room.width / width, room.height / height)));
    out.card.width = floor(width * out.scale);
    out.card.height = floor(height * out.scale);
    out.card.x =
        floor(clamp(wish.x - out.card.width / 2, room.x, room.x + room.width - out.card.width));
    out.card.y =
        floor(clamp(wish.y - out.card.height / 2, room.y, room.y + room.height - out.card.height));
    return out;
}

PanelLayout panel_layout_compute(const Panel *panel, Canvas *canvas, const Layout *layout) {
    Box room = {layout->margin / 2, 0, layout->window.width - layout->margin,
                layout->window.height};
    Box under_bar = {room.x, layout->bar.height, room.width, room.height - layout->bar.height};
    PanelLayout fitted =
        panel_layout_fit(panel, canvas, layout->unit, under_bar, box_centre(under_bar));
    return fitted.scale == layout->unit
               ? fitted
               : panel_layout_fit(panel, canvas, layout->unit, room, box_centre(room));
}

Box panel_layout_chooser_part(Box chooser, int32_t step) {
    double value_width = fmin(136, 0.32 * chooser.width);
    Box part = {chooser.x + chooser.width - TOUCH_SIZE, chooser.y, TOUCH_SIZE, chooser.height};
    if (step == 0) {
        return (Box){part.x - value_width, part.y, value_width, part.height};
    }
    part.x -= step < 0 ? value_width + TOUCH_SIZE : 0;
    return part;
}

Box panel_layout_pixels(const PanelLayout *layout, Box box) {
    double left = floor(box.x * layout->scale);
    double top = floor(box.y * layout->scale);
    return (Box){layout->card.x + left, layout->card.y + top,
                 ceil((box.x + box.width) * layout->scale) - left,
                 ceil((box.y + box.height) * layout->scale) - top};
}

PanelHit panel_layout_hit(const PanelLayout *layout, const Panel *panel, Point point) {
    Point inside = {(point.x - layout->card.x) / layout->scale,
                    (point.y - layout->card.y) / layout->scale};
    for (int32_t i = 0; i < panel->count; i++) {
        Box box = layout->items[i];
        if (!panel_item_is_active(&panel->items[i]) || !box_contains(box, inside)) {
            continue;
        }
        int32_t step = box_contains(panel_layout_chooser_part(box, 1), inside) -
                       box_contains(panel_layout_chooser_part(box, -1), inside);
        return (PanelHit){i, panel->items[i].kind == ITEM_CHOOSER ? step : 0};
    }
    return (PanelHit){NO_ITEM, 0};
}
