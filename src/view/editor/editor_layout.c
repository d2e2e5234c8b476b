#include "view/editor/editor_layout.h"

/* These sizes are in the panel's units. The rows have fixed heights, so that a new message cannot
 * move the drawing while the player is touching it. */
enum { PADDING = 6, TOOLS_WIDTH = 308, LEAST_DRAWING = 160 };
enum { TEXT_HEIGHT = 54, TITLE_HEIGHT = 30, BUTTON_HEIGHT = 44, FOCUS_MARGIN = 5 };

static double height_of(ItemKind kind) {
    if (kind == ITEM_TITLE) {
        return TITLE_HEIGHT;
    }
    return kind == ITEM_HELP ? TEXT_HEIGHT : BUTTON_HEIGHT;
}

/* Stacks the rows of tools downward from the top of `row`. Returns their total height. */
static double stack_tools(const Panel *panel, Canvas *canvas, Box row, PanelLayout *out) {
    double top = row.y;
    if (panel->notice[0] != '\0') {
        double width = row.width - 2 * NOTICE_PADDING;
        row.height =
            letter_paragraph_height(canvas, panel->notice, width, SMALL_TEXT) + 2 * NOTICE_PADDING;
        out->notice = row;
        row.y += row.height;
    }
    for (int32_t start = DRAWING_ITEM + 1, end = 0; start < panel->count; start = end) {
        end = panel_row_end(panel, start);
        row.height = height_of(panel->items[start].kind);
        panel_layout_share_row(panel, start, canvas, row, out->items);
        row.y += row.height;
    }
    return row.y - top;
}

/* Places everything in `room`, making it taller if necessary. Returns the height used. */
static double arrange(const Panel *panel, Canvas *canvas, Box room, PanelLayout *out) {
    bool is_wide = room.width > room.height && room.width >= TOOLS_WIDTH + LEAST_DRAWING;
    Box tools = {.width = is_wide ? TOOLS_WIDTH : room.width};
    tools.height = stack_tools(panel, canvas, tools, out);
    room.height = fmax(room.height, tools.height + (is_wide ? 0 : LEAST_DRAWING));
    tools.x = room.x + room.width - tools.width;
    tools.y = room.y + (room.height - tools.height) * (is_wide ? 0.5 : 1);
    stack_tools(panel, canvas, tools, out);
    out->items[DRAWING_ITEM] = is_wide
                                   ? (Box){room.x, room.y, room.width - tools.width, room.height}
                                   : (Box){room.x, room.y, room.width, room.height - tools.height};
    return room.height;
}

PanelLayout editor_layout(const Panel *panel, Canvas *canvas, const Layout *layout) {
    Box window = layout->window;
    double scale = fmin(layout->unit, window.width / NARROWEST_CARD);
    PanelLayout out = {window, scale, PADDING};
    Box room = box_inset((Box){0, 0, window.width / scale, window.height / scale}, PADDING);
    if (arrange(panel, canvas, room, &out) > room.height) {
        room.width -= SCROLL_GUTTER;
        out.most_scroll = ceil(arrange(panel, canvas, room, &out) - room.height);
    }
    return out;
}

Box editor_layout_room(const PanelLayout *layout) {
    return panel_layout_pixels(layout, box_inset(layout->items[DRAWING_ITEM], FOCUS_MARGIN));
}
