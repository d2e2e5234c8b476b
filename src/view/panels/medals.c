#include "view/panels/medals.h"

#include "base/calendar.h"
#include "view/lettering.h"
#include "view/shapes.h"

#include <stdio.h>

enum { WEEK = 7, MONTH_ROWS = 8, TILE_RADIUS = 8 };

/* The medals have the same colours in every theme. */
static const Colour METALS[MEDAL_COUNT] = {0, 0xdf9f6bff, 0xc5ced8ff, 0xffd23fff};
static const Colour METAL_INK = 0x241c10ff;

static void paint_tile(Canvas *canvas, const Theme *theme, Box box, const char *text, Medal medal,
                       bool is_filled) {
    enum { DOTS_HEIGHT = 5, DOT_PITCH = 6 };
    Colour face = medal != MEDAL_NONE ? METALS[medal] : theme->button;
    Colour ink = is_filled && medal != MEDAL_NONE ? METAL_INK : theme->ink;
    if (is_filled) {
        fill_rounded_box(canvas, box, TILE_RADIUS, face);
    } else if (medal != MEDAL_NONE) {
        outline_rounded_box(canvas, box, TILE_RADIUS, 2, face);
    }
    for (int dot = 0; dot < (int)medal; dot++) {
        double x = box_centre(box).x + (dot - (medal - 1) / 2.0) * DOT_PITCH;
        fill_circle(canvas, (Point){x, box_centre(box).y + fmin(9, box.height / 3)}, 1.6, ink);
    }
    box.y -= medal != MEDAL_NONE ? DOTS_HEIGHT / 2.0 : 0;
    letter_line(canvas, text, box, (Pen){SMALL_TEXT, ink, ALIGN_CENTRE});
}

static Box place_of_medal(Box row, Medal medal) {
    double width = fmin(row.width / MEDAL_GOLD, 112);
    double left = box_centre(row).x + (medal - MEDAL_BRONZE - 1.5) * width;
    return box_inset((Box){left, row.y, width, row.height}, 2);
}

void medals_paint_targets(Canvas *canvas, const Theme *theme, const Card *day,
                          const Language *language, Box box) {
    DayMedals medals = day_medals(day->number);
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        char text[64];
        snprintf(text, sizeof text, "%s %d", tr(language, medal_name(medal)), medals.scores[medal]);
        paint_tile(canvas, theme, place_of_medal(box, medal), text, medal, medal <= day->medal);
    }
}

/* The box of a place in the calendar's grid. Places are numbered row by row, and the first row
 * holds the names of the weekdays. */
static Box place_in_month(Box box, int32_t place) {
    int32_t row = place / WEEK;
    double width = box.width / WEEK;
    double height = box.height / MONTH_ROWS;
    return box_inset((Box){box.x + place % WEEK * width, box.y + row * height, width, height}, 1.5);
}

void medals_paint_month(Canvas *canvas, const Theme *theme, const Month *month,
                        const Language *language, Box box) {
    /* Translators: the days of the week from Monday, in two or three letters. */
    static const char *const WEEKDAYS[WEEK] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                               N_("Fr"), N_("Sa"), N_("Su")};
    for (int32_t i = 0; i < WEEK; i++) {
        letter_line(canvas, tr(language, WEEKDAYS[i]), place_in_month(box, i),
                    (Pen){SMALL_TEXT, theme->soft_ink, ALIGN_CENTRE});
    }
    for (int32_t date = month->first; calendar_has((uint32_t)date); date++) {
        int32_t day = date % 100;
        Box tile = place_in_month(box, WEEK + calendar_weekday(month->first) + day - 1);
        char number[12];
        snprintf(number, sizeof number, "%d", day);
        paint_tile(canvas, theme, tile, number, (Medal)month->medals[day], month->is_played[day]);
        if (date == month->today) {
            outline_rounded_box(canvas, tile, TILE_RADIUS, 2, theme->ink);
        }
    }
    double height = box.height / MONTH_ROWS;
    Box key = {box.x, box.y + box.height - height, box.width, height};
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        paint_tile(canvas, theme, place_of_medal(key, medal), tr(language, medal_name(medal)),
                   medal, true);
    }
}
