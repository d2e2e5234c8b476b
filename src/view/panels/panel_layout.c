#include "view/panels/panel_layout.h"

#include "view/lettering.h"

#include <stddef.h>

enum { TOUCH_SIZE = 44, WIDTH_FOR_NOTICE = 440, LABEL_MARGINS = 16 };
static const double WIDTHS[] = {[PANEL_NOTE] = 340,   [PANEL_MENU] = 380,  [PANEL_DIALOG] = 440,
                                [PANEL_BESIDE] = 440, [PANEL_TABLE] = 450, [PANEL_WIDE] = 780};

/* Two values of a height: one for when room is short, and one for when there is plenty. */
typedef struct {
    double tight;
    double roomy;
} Stretch;

static const Stretch PADDING = {5, 18};
static const Stretch GAP = {0, 4};
static const double SCROLLING_ROOMINESS = 0.3;

static Stretch height_of(ItemKind kind) {
    static const Stretch HEIGHTS[] = {
        [ITEM_HEADING] = {30, 42}, [ITEM_TITLE] = {28, 34},  [ITEM_TEXT] = {20, 24},
        [ITEM_CHEER] = {23, 26},   [ITEM_MARK] = {21, 24},   [ITEM_SCORE] = {50, 72},
        [ITEM_HELP] = {54, 80},    [ITEM_CHASE] = {52, 100}, [ITEM_KEYS] = {48, 64},
        [ITEM_RINGS] = {36, 50},   [ITEM_MEDALS] = {30, 38}, [ITEM_MONTH] = {176, 300},
        [ITEM_CARD] = {98, 102},   [ITEM_STARS] = {56, 100}, [ITEM_LOOK] = {146, 150},
        [ITEM_MAZE] = {130, 240},  [ITEM_PLACE] = {117, 124}};
    return HEIGHTS[kind].tight > 0 ? HEIGHTS[kind] : (Stretch){TOUCH_SIZE, TOUCH_SIZE + 2};
}

static double stretched(Stretch stretch, double roominess) {
    return mix(stretch.tight, stretch.roomy, roominess);
}

int32_t panel_layout_columns(Viewport viewport, ItemKind kind) {
    enum { EDGES = 44, CARD_COLUMN = 232, RECORD_COLUMN = 290 };
    double room = fmin(WIDTHS[PANEL_WIDE], layout_narrowest_stage(viewport)) - EDGES;
    if (kind == ITEM_LOOK) {
        return (int32_t)fmax(2, room / 136);
    }
    if (kind == ITEM_PLACE) { /* each of these divides GARDEN_COUNT, so every row is full */
        return room >= 560 ? 6 : (int32_t)clamp(room / 100, 3, 4);
    }
    return (int32_t)fmax(1, room / (kind == ITEM_CARD ? CARD_COLUMN : RECORD_COLUMN));
}

double panel_layout_text_size(ItemKind kind) {
    static const uint8_t SIZES[] = {
        [ITEM_HEADING] = 24, [ITEM_TITLE] = 22, [ITEM_TEXT] = 15,
        [ITEM_CHEER] = 18,   [ITEM_MARK] = 15,  [ITEM_HELP] = SMALL_TEXT};
    return kind <= ITEM_HELP ? SIZES[kind] : BUTTON_TEXT;
}

Box panel_layout_words(const Panel *panel, ItemKind kind, Box box) {
    enum { PREVIEW_WIDTH = 104, MARK_WIDTH = 230 };
    double before = kind == ITEM_HELP || kind == ITEM_LABEL ? 12 : 4;
    double after = kind == ITEM_HELP && panel->preview.width > 0 ? PREVIEW_WIDTH : 4;
    if (kind == ITEM_MARK) {
        before = fmax(0, box.width - MARK_WIDTH) / 2 + 28;
    }
    return (Box){box.x + before, box.y, box.width - before - after, box.height};
}

static double row_height(const Panel *panel, const PanelItem *item, Canvas *canvas, Box row,
                         double roominess) {
    double height = stretched(height_of(item->kind), roominess);
    if (item->kind == ITEM_RECORD && panel->columns == 0) {
        double room = row.width - 28 - canvas_text_width(canvas, item->value, SMALL_TEXT);
        return fmax(height, 12 + letter_paragraph_height(canvas, item->text, room, SMALL_TEXT));
    }
    if (item->kind == ITEM_CHOOSER) {
        double room = panel_layout_chooser_label(item, row).width;
        return fmax(height, letter_paragraph_height(canvas, item->text, room, SMALL_TEXT));
    }
    if (item->kind > ITEM_HELP || item->kind == ITEM_SCORE) {
        return height;
    }
    double width = panel_layout_words(panel, item->kind, row).width;
    return fmax(height, letter_paragraph_height(canvas, item->text, width,
                                                panel_layout_text_size(item->kind)));
}

static double label_width(const PanelItem *item, Canvas *canvas) {
    return canvas_text_width(canvas, item->text, BUTTON_TEXT);
}

void panel_layout_share_row(const Panel *panel, int32_t start, Canvas *canvas, Box row,
                            Box *boxes) {
    int32_t end = panel_row_end(panel, start);
    ItemKind kind = panel->items[start].kind;
    bool is_grid =
        panel->columns > 0 && (kind == ITEM_CARD || kind == ITEM_RECORD || kind == ITEM_LOOK);
    bool has_labels = kind == ITEM_BUTTON || kind == ITEM_TAB; /* rows of keys stay in columns */
    double share = row.width / (is_grid ? panel->columns : end - start);
    double spare = row.width;
    double all_labels = 0;
    bool is_even = true;
    for (int32_t i = start; i < end && has_labels; i++) {
        const PanelItem *item = &panel->items[i];
        double label = label_width(item, canvas);
        boxes[i].width = label + LABEL_MARGINS + (item->icon != ICON_NONE ? ICON_ROOM : 0);
        is_even &= boxes[i].width <= share;
        spare -= boxes[i].width;
        all_labels += label;
    }
    for (int32_t i = start; i < end; i++) {
        double part =
            spare < 0 ? label_width(&panel->items[i], canvas) / all_labels : 1.0 / (end - start);
        boxes[i] = (Box){i > start ? boxes[i - 1].x + boxes[i - 1].width : row.x, row.y,
                         is_even ? share : boxes[i].width + spare * part, row.height};
    }
}

/* The map's path winds from side to side, and needs room to turn at each end of a row. */
static void place_gardens(const Panel *panel, int32_t start, Box row, Box *boxes) {
    double width = (row.width - 2 * MAP_MARGIN) / panel->columns;
    for (int32_t i = 0; i < panel->columns; i++) {
        int32_t column = panel_row_is_reversed(panel, start) ? panel->columns - 1 - i : i;
        boxes[start + i] = (Box){row.x + MAP_MARGIN + column * width, row.y, width, row.height};
    }
}

/* Stacks the rows at a roominess from 0 (tight) to 1 (roomy), and returns their height. */
static double stack(const Panel *panel, Canvas *canvas, double width, double roominess,
                    PanelLayout *out) {
    out->padding = stretched(PADDING, roominess);
    Box row = {out->padding, out->padding, width - 2 * out->padding, 0};
    if (panel->notice[0] != '\0') {
        row.height = 2 * NOTICE_PADDING + letter_paragraph_height(canvas, panel->notice,
                                                                  row.width - 2 * NOTICE_PADDING,
                                                                  SMALL_TEXT);
        out->notice = row;
        row.y += row.height + (panel->count > 0 ? 2 * stretched(GAP, roominess) : 0);
    }
    for (int32_t start = 0, end = 0; start < panel->count; start = end) {
        end = panel_row_end(panel, start);
        row.height = row_height(panel, &panel->items[start], canvas, row, roominess);
        if (panel->items[start].kind == ITEM_PLACE) {
            place_gardens(panel, start, row, out->items);
        } else {
            panel_layout_share_row(panel, start, canvas, row, out->items);
        }
        row.y += row.height + (end < panel->count ? stretched(GAP, roominess) : 0);
    }
    return row.y + out->padding;
}

PanelLayout panel_layout_fit(const Panel *panel, Canvas *canvas, double unit, Box room,
                             Point wish) {
    PanelLayout out = {0};
    double wanted = fmax(WIDTHS[panel->kind], panel->notice[0] != '\0' ? WIDTH_FOR_NOTICE : 0);
    double width = clamp(room.width / unit, NARROWEST_CARD, wanted);
    out.scale = fmax(0.01, fmin(unit, room.width / width));
    double tight = stack(panel, canvas, width, 0, &out);
    double roomy = stack(panel, canvas, width, 1, &out);
    double spare = room.height / out.scale - tight;
    /* Part of the spare room stays outside, so that the card does not touch the window's edge. */
    double roominess = clamp(0.85 * spare / fmax(1, roomy - tight), 0, 1);
    roominess = fmin(roominess, clamp((room.width / unit - NARROWEST_CARD) / 100, 0.3, 1));
    double height = stack(panel, canvas, width, roominess, &out);
    if (height * out.scale > room.height) {
        double seen = fmax(1, room.height) / out.scale;
        out.most_scroll =
            ceil(stack(panel, canvas, width - SCROLL_GUTTER, SCROLLING_ROOMINESS, &out) - seen);
        height = seen;
    }
    out.card.width = floor(width * out.scale);
    out.card.height = floor(height * out.scale);
    out.card.x =
        floor(clamp(wish.x - out.card.width / 2, room.x, room.x + room.width - out.card.width));
    out.card.y =
        floor(clamp(wish.y - out.card.height / 2, room.y, room.y + room.height - out.card.height));
    return out;
}

/* Centres the card in `usual`. It takes `larger` instead only if that saves it from scrolling. */
static PanelLayout fit_either(const Panel *panel, Canvas *canvas, double unit, Box usual,
                              Box larger) {
    PanelLayout fitted = panel_layout_fit(panel, canvas, unit, usual, box_centre(usual));
    if (fitted.most_scroll == 0) {
        return fitted;
    }
    PanelLayout grown = panel_layout_fit(panel, canvas, unit, larger, box_centre(larger));
    return grown.most_scroll == 0 ? grown : fitted;
}

/* The card covers the bar, which hides the close button, only if it would otherwise scroll. A
 * dialog also tries to keep off the steering buttons, which the player may still be tapping. */
PanelLayout panel_layout_compute(const Panel *panel, Canvas *canvas, const Layout *layout) {
    double gap = layout->margin / 2;
    Box stage = layout->stage;
    Box inner = {stage.x + gap, stage.y, stage.width - 2 * gap, stage.height - gap};
    if (panel->kind == PANEL_DIALOG && layout->button_set_count > 0 &&
        inner.width >= NARROWEST_CARD * layout->unit) {
        Box up_to_top = {inner.x, 0, inner.width, stage.y + stage.height};
        PanelLayout clear_of_buttons = fit_either(panel, canvas, layout->unit, inner, up_to_top);
        if (clear_of_buttons.most_scroll == 0) {
            return clear_of_buttons;
        }
    }
    Box window = {gap, 0, layout->window.width - 2 * gap, layout->window.height};
    double right = layout->has_side_bar ? layout->bar.x : layout->window.width;
    Box clear_of_bar = {gap, stage.y, right - 2 * gap, window.height - stage.y - gap};
    return fit_either(panel, canvas, layout->unit, clear_of_bar, window);
}

void panel_layout_scroll_to(PanelLayout *layout, double scroll) {
    scroll = clamp(round(scroll), 0, layout->most_scroll);
    layout->notice.y += layout->scroll - scroll;
    for (int32_t i = 0; i < MAX_ITEMS; i++) {
        layout->items[i].y += layout->scroll - scroll;
    }
    layout->scroll = scroll;
}

void panel_layout_reveal(PanelLayout *layout, int32_t item) {
    Box box = layout->items[item];
    double above = layout->padding - box.y;
    double below = box.y + box.height + layout->padding - layout->card.height / layout->scale;
    if (above > 0) {
        /* If the item is near the top, scroll all the way up so that the heading shows too. */
        panel_layout_scroll_to(layout, below + layout->scroll <= 0 ? 0 : layout->scroll - above);
    } else if (below > 0) {
        panel_layout_scroll_to(layout, layout->scroll + below);
    }
}

static double chooser_value_width(Box row) {
    return fmin(136, 0.32 * row.width);
}

/* The part of a chooser's row that is `width` wide, and ends `gap` before the row does. */
static Box slice_chooser(const PanelItem *chooser, Box row, double width, double gap) {
    double left = chooser->is_reversed ? gap : row.width - gap - width;
    return (Box){row.x + left, row.y, width, row.height};
}

Box panel_layout_chooser_part(const PanelItem *chooser, Box row, int32_t step) {
    double value = chooser_value_width(row);
    return step == 0 ? slice_chooser(chooser, row, value, TOUCH_SIZE)
                     : slice_chooser(chooser, row, TOUCH_SIZE, step < 0 ? TOUCH_SIZE + value : 0);
}

Box panel_layout_chooser_label(const PanelItem *chooser, Box row) {
    double rest = chooser_value_width(row) + 2 * TOUCH_SIZE;
    return slice_chooser(chooser, row, row.width - rest - 12, rest);
}

Box panel_layout_pixels(const PanelLayout *layout, Box box) {
    box = layout->is_mirrored ? box_mirrored(box, layout->card.width / layout->scale) : box;
    return box_to_pixels(box, layout->card, layout->scale);
}

Point panel_layout_point(const PanelLayout *layout, Point pixel) {
    pixel.x = layout->is_mirrored ? 2 * box_centre(layout->card).x - pixel.x : pixel.x;
    return point_to_units(pixel, layout->card, layout->scale);
}

Box panel_layout_opening(const PanelLayout *layout) {
    return box_inset(layout->card, floor((layout->padding - 1) * layout->scale));
}

PanelHit panel_layout_hit(const PanelLayout *layout, const Panel *panel, Point point) {
    Point inside = panel_layout_point(layout, point);
    for (int32_t i = 0; i < panel->count; i++) {
        const PanelItem *item = &panel->items[i];
        Box box = layout->items[i];
        if (!panel_item_is_active(item) || !box_contains(box, inside)) {
            continue;
        }
        int32_t step = box_contains(panel_layout_chooser_part(item, box, 1), inside) -
                       box_contains(panel_layout_chooser_part(item, box, -1), inside);
        return (PanelHit){i, item->kind == ITEM_CHOOSER ? step : 0};
    }
    return (PanelHit){NO_ITEM, 0};
}
