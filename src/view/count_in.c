#include "view/count_in.h"

#include "view/lettering.h"
#include "view/shapes.h"

/* Paints a label at `centre`, moving it if necessary to keep it inside the window. */
static void paint_tag(Canvas *canvas, const Theme *theme, const Layout *layout, Point centre,
                      const char *text) {
    double size = SMALL_TEXT * layout->unit;
    double width = canvas_text_width(canvas, text, size) + size;
    Box tag = {clamp(centre.x - width / 2, 0, layout->window.width - width),
               clamp(centre.y - 0.8 * size, 0, layout->window.height - 1.6 * size), width,
               1.6 * size};
    fill_rounded_box(canvas, tag, size / 2, theme->card);
    letter_line(canvas, text, tag, (Pen){size, theme->ink, ALIGN_CENTRE});
}

void count_in_paint_rings(Canvas *canvas, const Theme *theme, const Layout *layout,
                          const SnakeModel *model, int32_t count, const Language *language) {
    double size = fmax(layout->cell, 16 * layout->unit);
    for (int player = 0; player < model->player_count; player++) {
        Point head = box_centre(layout_cell_box(layout, serpent_head(&model->players[player])));
        if (!rules_is_rival(&model->rules, player)) {
            canvas_save(canvas);
            canvas_clip(canvas, layout->board);
            path_circle(canvas, head, size * (0.6 + 0.55 * count));
            canvas_stroke(canvas, 0.1 * size, theme->focus);
            canvas_restore(canvas);
        }
        if (model->rules.opponent == OPPONENT_PERSON) {
            Point above = {head.x, head.y - size / 2 - SMALL_TEXT * layout->unit};
            paint_tag(canvas, theme, layout, above,
                      tr(language, player == PLAYER_ONE ? N_("Player 1") : N_("Player 2")));
        }
    }
}

static void paint_divider(Canvas *canvas, const Theme *theme, const Layout *layout, Point from,
                          Point to, double width) {
    canvas_save(canvas);
    canvas_clip(canvas, layout->stage);
    path_line(canvas, from, to);
    canvas_stroke(canvas, width * layout->unit, theme->focus);
    canvas_restore(canvas);
}

/* Divides the area into a side that turns left and a side that turns right. */
static void paint_turns(Canvas *canvas, const Theme *theme, const Layout *layout, Box area) {
    double unit = layout->unit;
    Point centre = box_centre(area);
    paint_divider(canvas, theme, layout, (Point){centre.x, area.y},
                  (Point){centre.x, area.y + area.height}, 1);
    for (int side = -1; side <= 1; side += 2) {
        Point place = {centre.x + side * 24 * unit, centre.y + 32 * unit};
        fill_circle(canvas, place, 15 * unit, theme->card);
        draw_chevron(canvas, place, side < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT, 12 * unit,
                     theme->ink);
    }
}

static Box half_of(const Layout *layout, int player) {
    Box window = layout->window;
    return layout->is_turned ? (Box){0, player * window.height / 2, window.width, window.height / 2}
                             : (Box){player * window.width / 2, 0, window.width / 2, window.height};
}

static void paint_player_halves(Canvas *canvas, const Theme *theme, const Layout *layout,
                                Steering steering, const Language *language) {
    /* Translators: the half of a touch screen on which that player steers. */
    static const char *const LABELS[MAX_PLAYERS] = {N_("Player 1's half"), N_("Player 2's half")};
    Box first = half_of(layout, PLAYER_ONE);
    Box second = half_of(layout, PLAYER_TWO);
    paint_divider(canvas, theme, layout, (Point){second.x, second.y},
                  (Point){first.width, first.height}, 3);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Box half = half_of(layout, player);
        if (steering == STEERING_RELATIVE) {
            paint_turns(canvas, theme, layout, half);
        }
        paint_tag(canvas, theme, layout, box_centre(half), tr(language, LABELS[player]));
    }
}

void count_in_paint_halves(Canvas *canvas, const Theme *theme, const Layout *layout,
                           const Rules *rules, const Language *language) {
    if (rules->opponent == OPPONENT_PERSON) {
        paint_player_halves(canvas, theme, layout, rules->steering, language);
    } else if (rules->steering == STEERING_RELATIVE) {
        paint_turns(canvas, theme, layout, layout->window);
    }
}
