#include "view/bar/bar_parts.h"

#include "base/duration.h"
#include "view/lettering.h"
#include "view/shapes.h"

#include <stdarg.h>
#include <stdio.h>

enum { STAR_WIDTH = 22 };

void bar_status_name(BarStatus *status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_vprint(status->language, status->name, sizeof status->name, format, arguments);
    va_end(arguments);
}

Box bar_row(const Layout *layout) {
    double spare = layout->has_side_bar ? 6 : layout->bar.height / layout->unit - BAR_BUTTON_SIZE;
    return (Box){0, spare - fmin(2, spare), layout->bar.width / layout->unit, BAR_BUTTON_SIZE};
}

Box bar_side_row(const Layout *layout, int32_t place) {
    Box row = bar_row(layout);
    row.y += place * (BAR_BUTTON_SIZE + 4);
    return row;
}

void bar_begin(Canvas *canvas, const Theme *theme, Box strip, double unit) {
    canvas_save(canvas);
    canvas_clip(canvas, strip);
    canvas_fill_box(canvas, strip, theme->window);
    canvas_transform(canvas, (Point){strip.x, strip.y}, 0, unit);
}

void bar_begin_score(Canvas *canvas, const Theme *theme, const Layout *layout) {
    bar_begin(canvas, theme, layout->bar, layout->unit);
    canvas_set_mirrored(canvas, layout->is_mirrored, bar_row(layout).width / 2);
}

void bar_paint_button(Canvas *canvas, Box box, Icon icon, Colour face, Colour ink) {
    fill_rounded_box(canvas, box_inset(box, 3), 12, face);
    button_icon_paint(canvas, box_centre(box), icon, ink);
}

/* Paints a sample of the player's snake, the score, and a dot for each round needed to win the
 * match. */
static void paint_player(const ScoreBar *bar, int player, Canvas *canvas, const Theme *theme,
                         Box box, double size) {
    SnakeColours colours = theme->snakes[player];
    Point middle = box_centre(box);
    double unit = fmin(size / 30, box.width / 104);
    Box piece = {box.x, middle.y - 12 * unit, 16 * unit, 24 * unit};
    fill_rounded_box(canvas, piece, 6 * unit, colours.body);
    for (int stripe = 0; colours.stripes != 0 && stripe < 2; stripe++) {
        canvas_fill_box(canvas,
                        (Box){piece.x + (4 + 6 * stripe) * unit, piece.y, 2 * unit, piece.height},
                        theme->window);
    }
    letter_line(canvas, bar_number("", bar->scores[player]).value,
                (Box){box.x + 20 * unit, box.y, 36 * unit, box.height},
                (Pen){30 * unit, theme->bar_ink, ALIGN_CENTRE});
    for (int32_t win = 0; win < MATCH_WINS; win++) {
        bool is_won = win < bar->status.match.wins[player];
        fill_circle(canvas, (Point){box.x + (65 + 12 * win) * unit, middle.y},
                    (is_won ? 5 : 2.5) * unit, is_won ? theme->bar_ink : theme->bar_soft_ink);
    }
}

/* Player 1 is on the left in any language, as on the board. */
static double paint_players(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box box,
                            double size) {
    box.width = fmin(box.width / bar->player_count, 3.8 * size);
    canvas_save(canvas);
    canvas_set_mirrored(canvas, false, box.x + bar->player_count * box.width / 2);
    for (int player = 0; player < bar->player_count; player++) {
        paint_player(bar, player, canvas, theme, box, size);
        box.x += box.width;
    }
    canvas_restore(canvas);
    return bar->player_count * box.width;
}

double bar_paint_score(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box box,
                       double size) {
    const Language *language = bar->status.language;
    char score[96];
    if (bar->player_count > 1) {
        return paint_players(bar, canvas, theme, box, size);
    }
    if (!bar->status.has_stars) {
        tr_print(language, score, sizeof score, "Score %d", bar->scores[PLAYER_ONE]);
    } else if (bar->eaten < bar->goal) {
        /* Translators: how many flies are still to be caught. The room is short. */
        tr_print(language, score, sizeof score, "%d to go", bar->goal - bar->eaten);
    } else {
        tr_print(language, score, sizeof score, "Done!");
    }
    const char *unsaved = tr(language, "not saved");
    double warning =
        bar->status.is_unsaved
            ? fmin(canvas_text_width(canvas, unsaved, SMALL_TEXT) + 13, 0.6 * box.width)
            : 0;
    box.width = fmin(box.width - warning, canvas_text_width(canvas, score, size) + 0.01);
    letter_line(canvas, score, box, (Pen){size, theme->bar_ink, ALIGN_LEFT});
    if (bar->status.is_unsaved) {
        Box label = {box.x + box.width + 6, box_centre(box).y - 9, warning - 6, 18};
        fill_rounded_box(canvas, label, 6, theme->bar_ink);
        letter_line(canvas, unsaved, box_inset(label, 3),
                    (Pen){SMALL_TEXT, theme->window, ALIGN_CENTRE});
    }
    return box.width + warning;
}

Figure bar_number(const char *label, int32_t number) {
    Figure figure = {label};
    snprintf(figure.value, sizeof figure.value, "%d", number);
    return figure;
}

Figure bar_words(const char *label, const char *words) {
    Figure figure = {label};
    tr_print(NULL, figure.value, sizeof figure.value, "%s", words);
    return figure;
}

Figure bar_cell(const Coordinates *coordinates) {
    Figure figure = {coordinates->label};
    snprintf(figure.value, sizeof figure.value, "[%d,%d]", coordinates->cell.x,
             coordinates->cell.y);
    return figure;
}

Figure bar_frame(const Language *language, const Coordinates *coordinates) {
    /* Translators: the number of a frame, of which the game has 24 a second. */
    return bar_number(tr(language, "Frame"), coordinates->frame);
}

Figure bar_muted(const Language *language) {
    return bar_words(tr(language, "Sound"), tr(language, "Off"));
}

Figure bar_best(const ScoreBar *bar) {
    if (bar->player_count > 1) {
        return bar->goal != NO_GOAL ? bar_number(tr(bar->status.language, "Goal"), bar->goal)
                                    : (Figure){""};
    }
    const BarStatus *status = &bar->status;
    if (status->has_stars && status->best_time == 0) {
        return (Figure){""}; /* only a finish counts in a garden */
    }
    const char *label = tr(status->language, status->is_record ? N_("Record!") : N_("Best"));
    Figure figure =
        status->best_time > 0
            ? bar_words(label, duration_in_tenths(status->best_time, FRAMES_PER_SECOND).text)
            : bar_number(label, status->best);
    figure.stands_out = status->is_record;
    return figure;
}

/* Measures the text as if every digit were 0. Digits differ in width, so a running clock would
 * otherwise keep moving the figures next to it. */
static double steady_width(Canvas *canvas, const char *value, double size) {
    Figure zeros = bar_words("", value);
    for (char *at = zeros.value; *at != '\0'; at++) {
        if (*at >= '1' && *at <= '9') {
            *at = '0';
        }
    }
    return canvas_text_width(canvas, zeros.value, size);
}

double bar_figure_width(const Figure *figure, Canvas *canvas) {
    double value =
        steady_width(canvas, figure->value, 16) + (figure->star != NULL ? STAR_WIDTH : 0);
    return ceil(fmax(canvas_text_width(canvas, figure->label, SMALL_TEXT), value)) + 10;
}

/* The gold part of the star shrinks as the player gets closer to losing it. Returns the room that
 * is left for the value. */
static Box paint_star(const Figure *figure, Canvas *canvas, const Theme *theme, Box line,
                      Colour ink) {
    double left = figure->star->percent_left / 100.0;
    double spare = fmax(0, line.width - STAR_WIDTH - steady_width(canvas, figure->value, 18));
    Point centre = {line.x + spare / 2 + 10, box_centre(line).y};
    fill_star(canvas, centre, 10, colour_faded(ink, 0.3));
    if (left > 0) {
        fill_star(canvas, centre, mix(4, 10, left),
                  figure->stands_out ? theme->danger : theme->spark);
    }
    return (Box){centre.x - 10 + STAR_WIDTH, line.y, line.width - STAR_WIDTH - spare, line.height};
}

void bar_paint_figure(const Figure *figure, Canvas *canvas, const Theme *theme, Box box) {
    Pen label = {SMALL_TEXT, theme->bar_soft_ink, ALIGN_CENTRE};
    Pen value = {18, theme->bar_ink, ALIGN_CENTRE};
    if (figure->stands_out) {
        fill_rounded_box(canvas, box_inset(box, 1), 10, theme->bar_ink);
        label.colour = value.colour = theme->window;
    }
    Box line = {box.x + 2, box.y + 4, box.width - 4, 16};
    letter_line(canvas, figure->label, line, label);
    line.y += 19;
    if (figure->star != NULL) {
        line = paint_star(figure, canvas, theme, line, value.colour);
    }
    letter_line(canvas, figure->value, line, value);
}
