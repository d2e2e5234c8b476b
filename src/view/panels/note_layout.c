#include "view/panels/note_layout.h"

enum { STEPS = 6 }; /* positions to try between the board's centre and each edge */
enum { SHADOW = 10, SMALLEST_FLY_RADIUS = 10 }; /* in ordinary pixels */

static Box room_for_notes(const Layout *layout) {
    return box_inset(layout->stage, layout->margin / 2);
}

static bool hides_something(Box card, const Layout *layout, const SnakeModel *model) {
    /* Heads and flies are drawn larger than their cells, especially when cells are small. */
    double overhang = fmax(layout->cell / 8, SMALLEST_FLY_RADIUS * layout->unit - layout->cell / 2);
    Box reach = box_intersection(box_inset(card, -(overhang + SHADOW * layout->unit)),
                                 box_inset(layout->board, 1));
    Cell from = layout_cell_at(layout, (Point){reach.x, reach.y});
    Cell to = layout_cell_at(layout, (Point){reach.x + reach.width, reach.y + reach.height});
    int32_t top = from.y < to.y ? from.y : to.y;
    for (Cell cell = {0, top}; cell.y <= from.y + to.y - top; cell.y++) {
        for (cell.x = from.x; cell.x <= to.x; cell.x++) {
            if (board_at(&model->board, cell) != CONTENT_FREE) {
                return true;
            }
        }
    }
    return false;
}

/* Moves the card to the empty floor that is nearest to the board's centre. Returns false if no
 * empty area is large enough. */
static bool find_bare_floor(Box *card, const Layout *layout, const SnakeModel *model) {
    Box board = layout->board;
    Point slack = {(board.width - card->width) / 2, (board.height - card->height) / 2};
    int nearest = INT32_MAX;
    for (int down = -STEPS; down <= STEPS; down++) {
        for (int across = -STEPS; across <= STEPS; across++) {
            Box tried = {floor(board.x + slack.x * (1 + across / (STEPS + 0.2))),
                         floor(board.y + slack.y * (1 + down / (STEPS + 0.2))), card->width,
                         card->height};
            int distance = across * across + down * down;
            if (distance < nearest && box_encloses(board, tried) &&
                !hides_something(tried, layout, model)) {
                nearest = distance;
                *card = tried;
            }
        }
    }
    return nearest < INT32_MAX;
}

/* Puts the note at the bottom or the right of the window, and fits the board into the rest. */
static PanelLayout share_window(const Panel *note, Canvas *canvas, Layout *layout, const Maze *maze,
                                bool is_beside) {
    Box all = room_for_notes(layout);
    Box room = is_beside ? (Box){all.x + 0.55 * all.width, all.y, 0.45 * all.width, all.height}
                         : (Box){all.x, all.y + 0.45 * all.height, all.width, 0.55 * all.height};
    Point corner = {is_beside ? all.x + all.width : box_centre(all).x,
                    is_beside ? box_centre(all).y : all.y + all.height};
    PanelLayout out = panel_layout_fit(note, canvas, layout->unit, room, corner);
    /* Use tighter spacing in the note if that lets the board keep its size. */
    double spare = floor(all.height - layout->board.height - layout->margin);
    if (!is_beside && spare > 0 && spare < out.card.height) {
        Box strip = {all.x, all.y + all.height - spare, all.width, spare};
        PanelLayout tight = panel_layout_fit(note, canvas, layout->unit, strip, corner);
        out = tight.scale == out.scale && tight.most_scroll == 0 ? tight : out;
    }
    Box rest = {layout->stage.x + layout->margin, all.y, all.width - layout->margin,
                all.height - layout->margin / 2};
    if (is_beside) {
        rest.width = out.card.x - layout->margin - rest.x;
    } else {
        rest.height = out.card.y - layout->margin - rest.y;
    }
    layout_keep_board_in(layout, maze, rest);
    return out;
}

/* Rates how easy the card is to read: 1 if all of it is visible, and less the more it scrolls. */
static double legibility(const PanelLayout *card) {
    double share = 1 / (1 + card->most_scroll * card->scale / card->card.height);
    return share * share;
}

/* Makes the card shorter and shorter until it fits on empty floor. The card first loses its
 * spacing. If `may_scroll` is set, up to half of its contents may then be scrolled out of view. */
static bool lay_on_floor(const Panel *note, Canvas *canvas, const Layout *layout,
                         const SnakeModel *model, bool may_scroll, PanelLayout *out) {
    enum { SHRINK_STEP = 8 }; /* in ordinary pixels */
    Box room = room_for_notes(layout);
    room.width =
        fmin(room.width, fmax(layout->board.width - layout->margin, NARROWEST_CARD * layout->unit));
    *out = panel_layout_fit(note, canvas, layout->unit, room, box_centre(room));
    while (!find_bare_floor(&out->card, layout, model)) {
        room.height = out->card.height - SHRINK_STEP * layout->unit;
        *out = panel_layout_fit(note, canvas, layout->unit, room, box_centre(room));
        if (room.height <= 0 ||
            out->most_scroll * out->scale > (may_scroll ? out->card.height : 0)) {
            return false;
        }
    }
    return true;
}

PanelLayout note_layout(const Panel *note, Canvas *canvas, Layout *layout, const SnakeModel *model,
                        bool is_game_still) {
    Layout above = *layout;
    Layout left = *layout;
    PanelLayout below = share_window(note, canvas, &above, &model->rules.maze, false);
    PanelLayout beside = share_window(note, canvas, &left, &model->rules.maze, true);
    bool prefers_below = beside.scale < below.scale ||
                         above.cell * legibility(&below) >= left.cell * legibility(&beside);
    Layout *shared = prefers_below ? &above : &left;

    PanelLayout over;
    bool moves_board = !box_equals(shared->board, layout->board);
    bool may_scroll = shared->cell < layout->cell * 2 / 3 && note->notice[0] == '\0';
    if (is_game_still && moves_board &&
        lay_on_floor(note, canvas, layout, model, may_scroll, &over)) {
        return over;
    }
    *layout = *shared;
    return prefers_below ? below : beside;
}
