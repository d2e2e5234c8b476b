#include "view/panels/panel_painter.h"

#include "view/art/outfits.h"
#include "view/art/portrait.h"
#include "view/art/props.h"
#include "view/editor/editor_layout.h"
#include "view/lettering.h"
#include "view/panels/card_picture.h"
#include "view/panels/chase.h"
#include "view/panels/illustrations.h"
#include "view/panels/journey_map.h"
#include "view/panels/medals.h"
#include "view/panels/star_row.h"
#include "view/shapes.h"

enum { BUTTON_RADIUS = 13, BUTTON_MARGIN = 3 };

static void paint_backing(const PanelPainter *painter) {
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

/* A text on the left, and a value on the right. */
static void paint_text_and_value(Canvas *canvas, const PanelItem *item, Box box, Colour ink) {
    letter_line(canvas, item->value, box, (Pen){SMALL_TEXT, ink, ALIGN_RIGHT});
    box.width -= canvas_text_width(canvas, item->value, SMALL_TEXT) + 4;
    letter_label(canvas, item->text, box, (Pen){BUTTON_TEXT, ink, ALIGN_LEFT});
}

static void paint_card_item(const PanelPainter *painter, const PanelItem *item, Box box,
                            Colour ink) {
    enum { TOP_LINE = 22, PICTURE_WIDTH = 70 };
    const Card *card = &item->card;
    Box top = {box.x, box.y, box.width, TOP_LINE};
    Box picture = {box.x, box.y + TOP_LINE + 2, PICTURE_WIDTH, box.height - TOP_LINE - 2};
    Box words = {box.x + PICTURE_WIDTH + 8, picture.y, box.width - PICTURE_WIDTH - 8,
                 picture.height};
    paint_text_and_value(painter->canvas, item, top, ink);
    card_picture_paint(painter->canvas, painter->theme, card, picture);
    letter_paragraph(painter->canvas, card->sentence, words, (Pen){SMALL_TEXT, ink, ALIGN_LEFT});
}

/* A look that is still locked is shown in full, with a padlock and the way to earn it. */
static void paint_look(const PanelPainter *painter, const PanelItem *item, Box box, Colour ink) {
    enum { PICTURE_HEIGHT = 80, NAME_HEIGHT = 21 };
    const Theme *theme = painter->theme;
    SnakeColours colours = outfit_colours(theme_get(theme->id), (Look)item->card.number);
    Box picture = {box.x, box.y, box.width, PICTURE_HEIGHT};
    Box name = {box.x, box.y + PICTURE_HEIGHT + 1, box.width, NAME_HEIGHT};
    Box words = {box.x - 2, name.y + NAME_HEIGHT - 2, box.width + 4, 36};
    if (item->card.sentence[0] == '\0') {
        name.height = box.height - PICTURE_HEIGHT;
    }
    fill_rounded_box(painter->canvas, picture, 8,
                     item->card.is_locked ? theme->button : theme->ground);
    portrait_paint(painter->canvas, &colours, (Point){box_centre(box).x, box.y + 42}, 18.5,
                   item->is_highlighted ? EYES_HAPPY : EYES_OPEN);
    if (item->card.is_locked) {
        padlock_paint(painter->canvas, theme, (Point){box.x + 15, box.y + 15}, 10);
    }
    letter_line(painter->canvas, item->text, name, (Pen){BUTTON_TEXT, ink, ALIGN_CENTRE});
    letter_paragraph(painter->canvas, item->card.sentence, words,
                     (Pen){SMALL_TEXT, ink, ALIGN_CENTRE});
}

/* Only the focused button, which Enter would press, has the primary colour. */
static void paint_button(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    bool is_chosen = item - painter->panel->items == painter->panel->focus;
    bool is_flat = item->kind == ITEM_TAB || item->card.is_locked;
    Colour plain_ink = item->card.is_locked ? theme->soft_ink : theme->ink;
    Colour ink = is_chosen ? theme->primary_ink : plain_ink;
    Colour face = is_flat ? theme->card : theme->button;
    fill_rounded_box(painter->canvas, box_inset(box, BUTTON_MARGIN), BUTTON_RADIUS - 2,
                     is_chosen ? theme->primary : face);
    if (item->kind == ITEM_TAB && item->is_highlighted) {
        bool may_wrap = canvas_text_width(painter->canvas, item->text, SMALL_TEXT) > box.width - 12;
        double top = box.y + box.height - (may_wrap ? 6 : 12);
        Box underline = {box.x + 0.2 * box.width, top, 0.6 * box.width, 3};
        fill_rounded_box(painter->canvas, underline, 1.5, ink);
    }
    if (item->kind == ITEM_CARD) {
        paint_card_item(painter, item, box_inset(box, 10), ink);
    } else if (item->kind == ITEM_LOOK) {
        paint_look(painter, item, box_inset(box, 8), ink);
    } else if (item->kind == ITEM_RECORD) {
        Box words = {box.x + 12, box.y + 6, box.width - 24, box.height - 12};
        paint_text_and_value(painter->canvas, item, words, ink);
    } else {
        button_icon_paint_with_label(painter->canvas, item->icon, item->text,
                                     (Box){box.x + 6, box.y, box.width - 12, box.height}, ink);
    }
}

static void paint_arrow(const PanelPainter *painter, const PanelItem *item, Box row, int32_t step) {
    const Theme *theme = painter->theme;
    Box box = panel_layout_chooser_part(item, row, step);
    bool is_enabled = step < 0 ? item->can_lower : item->can_raise;
    Direction way = (step < 0) != item->is_reversed ? DIRECTION_LEFT : DIRECTION_RIGHT;
    fill_circle(painter->canvas, box_centre(box), 16,
                colour_faded(theme->button, is_enabled ? 1 : 0.4));
    draw_chevron(painter->canvas, box_centre(box), way, 11,
                 colour_faded(theme->ink, is_enabled ? 1 : 0.25));
}

static void paint_chooser(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    Colour ink = item->can_lower || item->can_raise ? theme->ink : theme->soft_ink;
    letter_label(painter->canvas, item->text, panel_layout_chooser_label(item, box),
                 (Pen){BUTTON_TEXT, ink, item->is_reversed ? ALIGN_RIGHT : ALIGN_LEFT});
    letter_paragraph(painter->canvas, item->value, panel_layout_chooser_part(item, box, 0),
                     (Pen){BUTTON_TEXT, ink, ALIGN_CENTRE});
    paint_arrow(painter, item, box, -1);
    paint_arrow(painter, item, box, 1);
}

static void paint_field(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Theme *theme = painter->theme;
    Box words = box_inset(box, 10);
    double width = fmin(words.width, canvas_text_width(painter->canvas, item->value, BUTTON_TEXT));
    double start = item->is_highlighted ? 0 : width;
    fill_rounded_box(painter->canvas, box_inset(box, BUTTON_MARGIN), BUTTON_RADIUS - 2,
                     theme->button);
    /* This box is the selection if the field is highlighted, and otherwise the caret. */
    canvas_fill_box(painter->canvas,
                    (Box){words.x + start, words.y, width - start + 2, words.height},
                    theme->primary);
    letter_label(
        painter->canvas, item->value, words,
        (Pen){BUTTON_TEXT, item->is_highlighted ? theme->primary_ink : theme->ink, ALIGN_LEFT});
}

static Colour ink_for_text(const Theme *theme, const PanelItem *item) {
    if (item->kind == ITEM_CHEER || (item->kind == ITEM_HELP && item->is_highlighted)) {
        return theme->alert_ink;
    }
    return item->kind == ITEM_TEXT || item->kind == ITEM_HELP ? theme->soft_ink : theme->ink;
}

static void paint_text(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Panel *panel = painter->panel;
    Box words = panel_layout_words(panel, item->kind, box);
    Pen pen = {panel_layout_text_size(item->kind), ink_for_text(painter->theme, item), ALIGN_LEFT};
    if (item->kind == ITEM_HELP && panel->preview.width > 0) {
        double left = words.x + words.width + 8;
        illustrate_maze(painter->canvas, painter->theme, &panel->preview,
                        (Box){left, box.y + 1, box.x + box.width - left - 4, box.height - 2});
    } else if (item->kind == ITEM_MARK) {
        star_paint(painter->canvas, painter->theme, (Point){words.x - 15, box_centre(box).y}, 9,
                   item->is_highlighted, pen.colour);
    } else if (item->kind != ITEM_LABEL) {
        pen.alignment = ALIGN_CENTRE;
    }
    letter_paragraph(painter->canvas, item->text, words, pen);
}

static void paint_item(const PanelPainter *painter, const PanelItem *item, Box box) {
    if (item->kind == ITEM_PLACE) {
        journey_map_paint_place(painter->canvas, painter->theme, painter->panel, item, box);
    } else if (item->kind == ITEM_CHOOSER) {
        paint_chooser(painter, item, box);
    } else if (item->kind == ITEM_FIELD) {
        paint_field(painter, item, box);
    } else if (panel_item_is_active(item)) {
        paint_button(painter, item, box);
    } else if (item->kind == ITEM_SCORE) {
        letter_line(painter->canvas, item->text, box,
                    (Pen){box.height, painter->theme->ink, ALIGN_CENTRE});
    } else if (item->kind == ITEM_KEYS) {
        illustrate_keys(painter->canvas, painter->theme, painter->panel, box);
    } else if (item->kind == ITEM_MEDALS) {
        medals_paint_targets(painter->canvas, painter->theme, &item->card, painter->panel->language,
                             box);
    } else if (item->kind == ITEM_MONTH) {
        medals_paint_month(painter->canvas, painter->theme, &painter->panel->month,
                           painter->panel->language, box);
    } else if (item->kind == ITEM_MAZE) {
        illustrate_maze(painter->canvas, painter->theme, &painter->panel->preview,
                        box_inset(box, 3));
    } else if (item->kind == ITEM_RINGS) {
        illustrate_rings(painter->canvas, painter->theme, box);
    } else if (item->kind != ITEM_STARS) {
        paint_text(painter, item, box);
    }
}

static void paint_scroll_bar(const PanelPainter *painter) {
    const PanelLayout *layout = painter->layout;
    double seen = layout->card.height / layout->scale;
    double track = seen - 2 * layout->padding;
    double share = track / (seen + layout->most_scroll);
    Box thumb = {layout->card.width / layout->scale - layout->padding - 5,
                 layout->padding + layout->scroll * share, 5, seen * share};
    fill_rounded_box(painter->canvas, thumb, 2.5, colour_faded(painter->theme->ink, 0.55));
}

/* Clears part of the card, clips drawing to it, and switches to the card's units. The caller must
 * call canvas_restore afterwards. */
static void begin_patch(const PanelPainter *painter, Box pixels) {
    const PanelLayout *layout = painter->layout;
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, pixels);
    canvas_fill_box(painter->canvas, pixels, painter->theme->card);
    canvas_transform(painter->canvas, (Point){layout->card.x, layout->card.y}, 0, layout->scale);
    canvas_set_mirrored(painter->canvas, layout->is_mirrored,
                        layout->card.width / layout->scale / 2);
}

static void paint_animation(const PanelPainter *painter, const PanelItem *item, Box box) {
    const Panel *panel = painter->panel;
    if (item->kind == ITEM_STARS) {
        star_row_paint(painter->canvas, painter->theme, item->card.stars, box,
                       painter->is_calm ? STARS_AT_REST : painter->time);
    } else {
        chase_paint(painter->canvas, painter->theme, panel->chaser, box, painter->time,
                    panel->celebrates && !painter->is_calm);
    }
}

Box panel_paint_animation(const PanelPainter *painter) {
    const Panel *panel = painter->panel;
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel_item_is_animated(&panel->items[i])) {
            Box box = box_inset(painter->layout->items[i], BUTTON_MARGIN);
            Box pixels = box_intersection(panel_layout_pixels(painter->layout, box),
                                          panel_layout_opening(painter->layout));
            begin_patch(painter, pixels);
            paint_animation(painter, &panel->items[i], box);
            canvas_restore(painter->canvas);
            return pixels;
        }
    }
    return (Box){0};
}

/* The maze is painted in real pixels, which keeps its cells sharp. */
static void paint_drawing(const PanelPainter *painter) {
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, panel_layout_opening(painter->layout));
    drawing_view_draw(painter->canvas, painter->theme, &painter->panel->drawing,
                      editor_layout_room(painter->layout));
    canvas_restore(painter->canvas);
}

Box panel_paint_contents(const PanelPainter *painter) {
    const Panel *panel = painter->panel;
    const PanelLayout *layout = painter->layout;
    const Theme *theme = painter->theme;
    Box pixels = panel_layout_opening(layout);
    begin_patch(painter, pixels);
    if (panel->notice[0] != '\0') {
        outline_rounded_box(painter->canvas, layout->notice, 10, 1.5, theme->alert_ink);
        letter_paragraph(painter->canvas, panel->notice, box_inset(layout->notice, NOTICE_PADDING),
                         (Pen){SMALL_TEXT, theme->alert_ink, ALIGN_LEFT});
    }
    journey_map_paint_land(painter->canvas, theme, panel, layout->items);
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].kind != ITEM_DRAWING &&
            box_intersection(panel_layout_pixels(layout, layout->items[i]), pixels).height > 0) {
            paint_item(painter, &panel->items[i], layout->items[i]);
        }
    }
    if (layout->most_scroll > 0) {
        paint_scroll_bar(painter);
    }
    if (panel->focus != NO_ITEM) {
        outline_rounded_box(painter->canvas, layout->items[panel->focus], BUTTON_RADIUS + 1, 2.2,
                            theme->focus);
    }
    canvas_restore(painter->canvas);
    if (panel->kind == PANEL_EDITOR) {
        paint_drawing(painter);
    }
    panel_paint_animation(painter);
    return pixels;
}

void panel_paint(const PanelPainter *painter) {
    paint_backing(painter);
    panel_paint_contents(painter);
}
