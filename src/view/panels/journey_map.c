#include "view/panels/journey_map.h"

#include "journey/gardens.h"
#include "view/art/portrait.h"
#include "view/art/props.h"
#include "view/panels/card_picture.h"
#include "view/panels/panel_layout.h"
#include "view/scenery/scenery.h"
#include "view/shapes.h"

#include <stdio.h>

enum { ISLAND_RADIUS = 33, NAME_HEIGHT = 38, WIDEST_NAME = 100, PATH_WIDTH = 11 };

/* If there is room, every second garden lies a little lower, so that the path bends. */
static Point island_centre(const PanelItem *item, Box box) {
    double slack = box.height - 2 * ISLAND_RADIUS - NAME_HEIGHT - 12;
    double drop = item->card.number % 2 == 0 ? slack : 0;
    return (Point){box_centre(box).x, box.y + ISLAND_RADIUS + 6 + drop};
}

/* ---- The land and the path ---- */

/* A point on the path between two gardens. At the end of a row the path swings outward, to avoid
 * the garden's name. */
static Point point_on_way(Point from, Point to, double swing, double share) {
    if (swing == 0) {
        return (Point){mix(from.x, to.x, share),
                       mix(from.y, to.y, (1 - cos(PI * share)) / 2) + 5 * sin(2 * PI * share)};
    }
    return (Point){from.x + swing * pow(swell(share), 0.6),
                   mix(from.y, to.y, (1 - cos(PI * share)) / 2)};
}

/* The way is paved as far as the player has come, and dotted from there on. */
static void paint_way(Canvas *canvas, const Theme *theme, const Panel *panel, const Box *boxes,
                      int32_t to) {
    const PanelItem *item = &panel->items[to];
    Point start = island_centre(item - 1, boxes[to - 1]);
    Point end = island_centre(item, boxes[to]);
    double side = panel_row_is_reversed(panel, to) ? 1 : -1;
    double swing = item->is_beside ? 0 : side * (boxes[to].width / 2 + 1);
    int steps = (int)((hypot(end.x - start.x, end.y - start.y) + fabs(swing)) / 9);
    bool is_paved = item->card.stars > 0 || item[-1].card.stars > 0;
    for (int layer = 0; layer < (is_paved ? 2 : 1); layer++) {
        canvas_move_to(canvas, start);
        for (int step = 1; step <= steps; step++) {
            Point point = point_on_way(start, end, swing, (double)step / steps);
            if (!is_paved) {
                canvas_move_to(canvas, (Point){point.x - 0.1, point.y});
            }
            canvas_line_to(canvas, point);
        }
        if (is_paved) {
            canvas_stroke(canvas, PATH_WIDTH - 3 * layer, layer == 0 ? 0xB98F4EFF : 0xF2D9A0FF);
        } else {
            canvas_stroke(canvas, 4, colour_faded(theme->soft_ink, 0.5));
        }
    }
}

void journey_map_paint_land(Canvas *canvas, const Theme *theme, const Panel *panel,
                            const Box *boxes) {
    int32_t first = panel_next_active(panel, NO_ITEM, 1);
    if (first == NO_ITEM || panel->items[first].kind != ITEM_PLACE) {
        return;
    }
    Box land = box_union(boxes[first], boxes[first + panel->columns - 1]);
    land = box_union(land, boxes[first + GARDEN_COUNT - 1]);
    land.x -= MAP_MARGIN;
    land.width += 2 * MAP_MARGIN;
    fill_rounded_box(canvas, land, 16, theme->button);
    if (panel->focus != NO_ITEM && panel->items[panel->focus].kind == ITEM_PLACE) {
        fill_rounded_box(canvas, box_inset(boxes[panel->focus], 3), 11, theme->primary);
    }
    for (int32_t i = first + 1; i < first + GARDEN_COUNT; i++) {
        paint_way(canvas, theme, panel, boxes, i);
    }
}

/* ---- A garden ---- */

/* The garden's number sets the bumps in its outline, so every island has a different shape. */
static void fill_island(Canvas *canvas, int32_t number, Point centre, double radius,
                        Colour colour) {
    enum { POINTS = 48 };
    for (int i = 0; i < POINTS; i++) {
        double angle = 2 * PI * i / POINTS;
        double reach = radius + 1.1 * sin(3 * angle + number) + 0.5 * sin(5 * angle + 2.3 * number);
        Point point = {centre.x + 1.08 * reach * cos(angle), centre.y + 0.96 * reach * sin(angle)};
        (i == 0 ? canvas_move_to : canvas_line_to)(canvas, point);
    }
    canvas_fill(canvas, colour);
}

static void paint_island(Canvas *canvas, const Theme *theme, int32_t number, Point centre) {
    if (!theme->shows_scenery) {
        fill_island(canvas, number, centre, ISLAND_RADIUS, theme->edge);
        fill_island(canvas, number, centre, ISLAND_RADIUS - 2.5, theme->ground);
        card_picture_paint(canvas, theme, &(Card){.picture = PICTURE_GARDEN, .number = number},
                           box_around(centre, 23));
        return;
    }
    const Scenery *scenery = scenery_of_garden(number);
    const Landscape *landscape = scenery->landscape;
    fill_island(canvas, number, (Point){centre.x, centre.y + 3}, ISLAND_RADIUS, landscape->window);
    fill_island(canvas, number, centre, ISLAND_RADIUS, landscape->edge);
    fill_island(canvas, number, centre, ISLAND_RADIUS - 3, landscape->field[0]);
    scenery_paint_patch(canvas, scenery, box_around(centre, 19), 13);
    scenery_paint_prop(canvas, scenery, box_around(centre, 26));
}

static void paint_number(Canvas *canvas, const Theme *theme, int32_t number, Point centre) {
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    fill_circle(canvas, centre, 12.5, theme->soft_ink);
    fill_circle(canvas, centre, 11.3, theme->card);
    letter_line(canvas, text, box_around(centre, 14), (Pen){SMALL_TEXT, theme->ink, ALIGN_CENTRE});
}

/* Under a garden, paints a padlock if it is locked. Otherwise paints the item's value, or the stars
 * if it has no value. */
static void paint_state(Canvas *canvas, const Theme *theme, const PanelItem *item, Point foot) {
    if (item->card.is_locked) {
        padlock_paint(canvas, theme, foot, 10);
        return;
    }
    bool has_words = item->value[0] != '\0';
    double width = has_words ? canvas_text_width(canvas, item->value, SMALL_TEXT) + 12 : 56;
    Box plate = {foot.x - width / 2, foot.y - 10, width, 20};
    fill_rounded_box(canvas, plate, 10, theme->card);
    letter_line(canvas, item->value, plate, (Pen){SMALL_TEXT, theme->alert_ink, ALIGN_CENTRE});
    for (int32_t star = 0; !has_words && star < MOST_STARS; star++) {
        star_paint(canvas, theme, (Point){foot.x + 16.5 * (star - 1), foot.y + 0.5}, 8.5,
                   star < item->card.stars, theme->alert_ink);
    }
}

static void paint_name(Canvas *canvas, const Theme *theme, const Panel *panel,
                       const PanelItem *item, Box room) {
    const char *name = tr(panel->language, garden_get(item->card.number)->name);
    bool has_focus = item - panel->items == panel->focus;
    Colour ink = item->card.is_locked ? theme->soft_ink : theme->ink;
    room.height = letter_paragraph_height(canvas, name, room.width, SMALL_TEXT);
    letter_paragraph(canvas, name, room,
                     (Pen){SMALL_TEXT, has_focus ? theme->primary_ink : ink, ALIGN_CENTRE});
}

void journey_map_paint_place(Canvas *canvas, const Theme *theme, const Panel *panel,
                             const PanelItem *item, Box box) {
    int32_t number = item->card.number;
    Point centre = island_centre(item, box);
    paint_island(canvas, theme, number, centre);
    if (item->card.is_locked) {
        fill_island(canvas, number, (Point){centre.x, centre.y + 1.5}, ISLAND_RADIUS + 2,
                    colour_faded(theme->button, 0.45));
    }
    if (item->is_highlighted) {
        portrait_paint(canvas, &theme->snakes[PLAYER_ONE], (Point){centre.x + 2, centre.y - 4}, 15,
                       EYES_OPEN);
    }
    paint_number(canvas, theme, number, (Point){centre.x - 26, centre.y - 23});
    paint_state(canvas, theme, item, (Point){centre.x, centre.y + ISLAND_RADIUS - 5});
    double width = fmin(box.width - 4, WIDEST_NAME);
    paint_name(canvas, theme, panel, item,
               (Box){centre.x - width / 2, centre.y + ISLAND_RADIUS + 5, width, 0});
}
