#include "view/bar/timeline.h"

#include "base/duration.h"
#include "view/bar/bar_parts.h"
#include "view/lettering.h"
#include "view/shapes.h"

#include <stdio.h>

enum { KNOB_RADIUS = 9, TIME_WIDTH = 96, ROOM_FOR_ONE_ROW = 400 };

static Box button_box(int place) {
    return (Box){place * BAR_BUTTON_SIZE, 0, BAR_BUTTON_SIZE, BAR_BUTTON_SIZE};
}

/* Where room is short the time goes under the track, so that the track can be longer. */
static bool has_time_below(const Layout *layout) {
    return layout->foot.width / layout->unit < ROOM_FOR_ONE_ROW;
}

static Box track_box(const Layout *layout) {
    bool is_stacked = has_time_below(layout);
    double left = 2 * BAR_BUTTON_SIZE + 2 * KNOB_RADIUS;
    double right = layout->foot.width / layout->unit - (is_stacked ? 2 : TIME_WIDTH) - KNOB_RADIUS;
    double middle = is_stacked ? KNOB_RADIUS + 4 : BAR_BUTTON_SIZE / 2.0;
    return (Box){left, middle - 3, fmax(1, right - left), 6};
}

static Box time_box(const Layout *layout) {
    Box track = track_box(layout);
    return has_time_below(layout)
               ? (Box){track.x, BAR_BUTTON_SIZE / 2.0, track.width, BAR_BUTTON_SIZE / 2.0}
               : (Box){track.x + track.width + KNOB_RADIUS + 4, 0, TIME_WIDTH - 6, BAR_BUTTON_SIZE};
}

void timeline_paint(Canvas *canvas, const Theme *theme, const Layout *layout, int32_t frame,
                    int32_t frames) {
    Box track = track_box(layout);
    Box played = {track.x, track.y, track.width * frame / frames, track.height};
    char time[64];
    /* The left-to-right mark keeps the two times in the order of the track, in any language. */
    snprintf(time, sizeof time, "\u200E%s / %s", duration_of(frame / FRAMES_PER_SECOND).text,
             duration_of(frames / FRAMES_PER_SECOND).text);
    bar_begin(canvas, theme, layout->foot, layout->unit);
    bar_paint_button(canvas, button_box(0), ICON_STEP_BACK, theme->bar_button, theme->bar_ink);
    bar_paint_button(canvas, button_box(1), ICON_STEP_ON, theme->bar_button, theme->bar_ink);
    fill_rounded_box(canvas, track, 3, colour_faded(theme->bar_ink, 0.3));
    canvas_fill_box(canvas, played, theme->bar_ink);
    fill_circle(canvas, (Point){played.x + played.width, box_centre(track).y}, KNOB_RADIUS,
                theme->bar_ink);
    letter_line(canvas, time, time_box(layout), (Pen){15, theme->bar_ink, ALIGN_RIGHT});
    canvas_restore(canvas);
}

Box timeline_part(const Layout *layout, int32_t step) {
    Box track = track_box(layout);
    Box part = step != 0 ? button_box(step > 0) : (Box){track.x, 0, track.width, BAR_BUTTON_SIZE};
    return box_to_pixels(part, layout->foot, layout->unit);
}

TimelineHit timeline_hit(const Layout *layout, Point point) {
    Point inside = {(point.x - layout->foot.x) / layout->unit, 1};
    Box track = track_box(layout);
    return (TimelineHit){box_contains(button_box(1), inside) - box_contains(button_box(0), inside),
                         clamp((inside.x - track.x) / track.width, 0, 1)};
}
