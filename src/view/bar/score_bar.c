#include "view/bar/score_bar.h"

#include "base/duration.h"
#include "view/lettering.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FIGURES = 9 };

ScoreBar score_bar_of(const SnakeModel *model, BarStatus status) {
    ScoreBar bar = {.player_count = model->player_count,
                    .length = model->players[PLAYER_ONE].body.length,
                    .eaten = model->players[PLAYER_ONE].eaten,
                    .goal = model->rules.goal,
                    .seconds = NO_CLOCK,
                    .status = status};
    for (int player = 0; player < model->player_count; player++) {
        bar.scores[player] = snake_model_score(model, player);
    }
    bar.counts_down = snake_model_frames_left(model) != NO_TIME_LIMIT;
    if (bar.counts_down) {
        bar.seconds = snake_model_seconds_left(model);
    } else if (bar.goal != NO_GOAL && bar.player_count == 1) {
        bar.seconds = model->frame / FRAMES_PER_SECOND;
    }
    return bar;
}

static bool star_equals(const BarStar *a, const BarStar *b) {
    return strcmp(a->label, b->label) == 0 && strcmp(a->value, b->value) == 0 &&
           a->percent_left == b->percent_left && a->is_slipping == b->is_slipping;
}

static bool coordinates_equal(const Coordinates *a, const Coordinates *b) {
    return a->label == b->label && cell_equals(a->cell, b->cell) && a->frame == b->frame;
}

bool score_bar_equals(const ScoreBar *a, const ScoreBar *b) {
    const BarStatus *first = &a->status;
    const BarStatus *second = &b->status;
    for (int i = 0; i < BAR_STARS; i++) {
        if (!star_equals(&first->stars[i], &second->stars[i])) {
            return false;
        }
    }
    return memcmp(a->scores, b->scores, sizeof a->scores) == 0 && a->length == b->length &&
           a->eaten == b->eaten && a->goal == b->goal && a->seconds == b->seconds &&
           first->is_record == second->is_record && first->best == second->best &&
           first->best_time == second->best_time && first->mode == second->mode &&
           strcmp(first->name, second->name) == 0 && first->pace == second->pace &&
           first->medal == second->medal && first->medal_score == second->medal_score &&
           first->ghost_score == second->ghost_score &&
           memcmp(&first->match, &second->match, sizeof first->match) == 0 &&
           coordinates_equal(&first->coordinates, &second->coordinates) &&
           first->count_in == second->count_in && first->button == second->button &&
           first->is_muted == second->is_muted && first->is_unsaved == second->is_unsaved;
}

static Box button_box(const Layout *layout, int from_right) {
    Box row = bar_row(layout);
    return (Box){row.width - (from_right + 1) * BAR_BUTTON_SIZE, row.y, BAR_BUTTON_SIZE,
                 row.height};
}

static Figure star_figure(const BarStar *star) {
    Figure figure = bar_words(star->label, star->value);
    figure.stands_out = star->is_slipping;
    figure.star = star;
    return figure;
}

static int list_clock_and_goal(const ScoreBar *bar, Figure *figures) {
    const Language *language = bar->status.language;
    int count = 0;
    if (bar->seconds != NO_CLOCK) {
        figures[count] =
            bar_words(tr(language, bar->counts_down ? C_("time that remains", "Left") : N_("Time")),
                      duration_of(bar->seconds).text);
        figures[count++].stands_out =
            bar->counts_down && bar->seconds * FRAMES_PER_SECOND <= COUNTDOWN_FRAMES;
    }
    if (bar->goal != NO_GOAL && bar->player_count == 1) {
        figures[count] = (Figure){tr(language, "Flies")};
        snprintf(figures[count++].value, sizeof figures->value, "%d/%d", bar->eaten, bar->goal);
    }
    return count;
}

/* Lists the figures from right to left, and returns how many there are. When room is short, those
 * at the end of the list are left out. */
static int list_figures(const ScoreBar *bar, Figure figures[MAX_FIGURES]) {
    const Language *language = bar->status.language;
    int count = 0;
    if (bar->status.coordinates.label != NULL) {
        figures[count++] = bar_cell(&bar->status.coordinates);
        figures[count++] = bar_frame(bar->status.language, &bar->status.coordinates);
    }
    if (bar->status.is_racing) {
        int32_t lead = bar->scores[PLAYER_ONE] - bar->status.ghost_score;
        const char *rival = tr(language, bar->status.races_friend ? N_("Friend") : N_("Ghost"));
        /* Translators: in the score bar, above the size of the lead in a race. */
        const char *place = tr(language, lead > 0 ? N_("Ahead") : N_("Behind"));
        figures[count++] =
            lead == 0 ? bar_words(rival, tr(language, "Tied")) : bar_number(place, abs(lead));
    }
    bool has_stars = bar->status.has_stars;
    for (int i = BAR_STARS - 1; has_stars && i >= 0; i--) {
        figures[count++] = star_figure(&bar->status.stars[i]);
    }
    if (!has_stars) {
        count += list_clock_and_goal(bar, figures + count);
    }
    if (bar->status.medal != NULL) {
        figures[count++] = bar_number(bar->status.medal, bar->status.medal_score);
    }
    figures[count] = bar_best(bar);
    count += figures[count].label[0] != '\0';
    if (bar->status.is_muted) {
        figures[count++] = bar_muted(language);
    }
    const char *name = bar->status.name;
    if (bar->status.mode != NULL) {
        figures[count++] =
            bar_words(name[0] != '\0' ? name : tr(language, "Game"), bar->status.mode);
    } else if (name[0] != '\0') {
        figures[count++] = bar_words(tr(language, "Game"), name);
    }
    if (bar->player_count == 1 && !has_stars) {
        figures[count++] = bar_number(tr(language, "Length"), bar->length);
    }
    return count;
}

/* Returns the room that is left. */
static Box paint_figures(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box room) {
    enum { ROOM_FOR_SCORE = 100, ROOM_FOR_FLIES_TO_GO = 72 };
    Figure figures[MAX_FIGURES];
    double spare =
        room.width -
        (bar->status.has_stars ? ROOM_FOR_FLIES_TO_GO : ROOM_FOR_SCORE * bar->player_count) -
        (bar->status.is_unsaved ? ROOM_FOR_WARNING : 0);
    int count = list_figures(bar, figures);
    double even = fmin(0.8 * spare / count, FIGURE_WIDTH);
    for (int i = 0; i < count; i++) {
        double width = fmax(even, bar_figure_width(&figures[i], canvas));
        spare -= width;
        if (spare < 0 && i > 0) {
            break;
        }
        room.width -= width;
        bar_paint_figure(&figures[i], canvas, theme, (Box){room.width, room.y, width, room.height});
    }
    return room;
}

/* Paints the count-in in the middle of the bar, or further right if it could be mistaken for part
 * of the score. Returns the room to its left. */
static Box paint_count(int32_t count, Canvas *canvas, const Theme *theme, Box room) {
    enum { CLEAR_OF_SCORE = 240 };
    double left = fmin(fmax(room.width / 2, CLEAR_OF_SCORE), room.width - BAR_BUTTON_SIZE);
    Box box = {left, room.y, BAR_BUTTON_SIZE, room.height};
    bar_paint_button(canvas, box, ICON_NONE, theme->bar_ink, 0);
    letter_line(canvas, bar_number("", count).value, box, (Pen){30, theme->window, ALIGN_CENTRE});
    room.width = left;
    return room;
}

static void paint_side_rows(const ScoreBar *bar, Canvas *canvas, const Theme *theme,
                            const Layout *layout) {
    Figure figures[MAX_FIGURES];
    int count = list_figures(bar, figures);
    bar_paint_score(bar, canvas, theme, box_inset(bar_side_row(layout, 1), 4), 30);
    for (int i = 0; i < count; i++) {
        Box box = bar_side_row(layout, 2 + i / 2);
        box.width /= 2;
        box.x += i % 2 * box.width;
        bar_paint_figure(&figures[i], canvas, theme, box);
    }
}

void score_bar_paint(const ScoreBar *bar, Canvas *canvas, const Theme *theme,
                     const Layout *layout) {
    bar_begin_score(canvas, theme, layout);
    Box leftmost = button_box(layout, 0);
    bar_paint_button(canvas, leftmost, bar->status.button, theme->bar_button, theme->bar_ink);
    if (bar->status.pace != NULL) {
        leftmost = button_box(layout, 1);
        bar_paint_button(canvas, leftmost, ICON_SPEED, theme->bar_button, theme->bar_ink);
        letter_line(canvas, bar->status.pace, leftmost, (Pen){17, theme->bar_ink, ALIGN_CENTRE});
    }
    Box room = {0, leftmost.y, leftmost.x - 4, BAR_BUTTON_SIZE};
    if (bar->status.count_in > 0) {
        room = paint_count(bar->status.count_in, canvas, theme, room);
    }
    if (layout->has_side_bar) {
        paint_side_rows(bar, canvas, theme, layout);
    } else {
        room = bar->status.count_in > 0 ? room : paint_figures(bar, canvas, theme, room);
        room.width -= 6;
        bar_paint_score(bar, canvas, theme, box_inset(room, 2), 30);
    }
    canvas_restore(canvas);
}

Box score_bar_button_pixels(const Layout *layout, int from_right) {
    Box box = button_box(layout, from_right);
    box = layout->is_mirrored ? box_mirrored(box, bar_row(layout).width) : box;
    return box_to_pixels(box, layout->bar, layout->unit);
}

Icon score_bar_hit(const BarStatus *status, const Layout *layout, Point point) {
    if (box_contains(score_bar_button_pixels(layout, 0), point)) {
        return status->button;
    }
    bool hits_speed =
        status->pace != NULL && box_contains(score_bar_button_pixels(layout, 1), point);
    return hits_speed ? ICON_SPEED : ICON_NONE;
}
