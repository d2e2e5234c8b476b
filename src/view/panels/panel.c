#include "view/panels/panel.h"

#include "base/unicode.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PanelItem *panel_add(Panel *panel, ItemKind kind, const char *format, ...) {
    assert(panel->count < MAX_ITEMS);
    PanelItem *item = &panel->items[panel->count++];
    *item = (PanelItem){.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    tr_vprint(panel->language, item->text, sizeof item->text, format, arguments);
    va_end(arguments);
    unicode_make_printable(item->text);
    return item;
}

static bool card_equals(const Card *a, const Card *b) {
    return strcmp(a->sentence, b->sentence) == 0 && a->picture == b->picture &&
           a->number == b->number && a->stars == b->stars && a->medal == b->medal &&
           a->is_locked == b->is_locked;
}

static bool item_equals(const PanelItem *a, const PanelItem *b) {
    return a->kind == b->kind && a->icon == b->icon && strcmp(a->text, b->text) == 0 &&
           strcmp(a->value, b->value) == 0 && a->is_beside == b->is_beside &&
           a->is_highlighted == b->is_highlighted && a->can_lower == b->can_lower &&
           a->can_raise == b->can_raise && card_equals(&a->card, &b->card);
}

bool panel_equals(const Panel *a, const Panel *b) {
    bool is_same = a->kind == b->kind && a->number == b->number && a->count == b->count &&
                   a->focus == b->focus && a->celebrates == b->celebrates &&
                   a->chaser == b->chaser && strcmp(a->notice, b->notice) == 0 &&
                   maze_equals(&a->preview, &b->preview) &&
                   drawing_scene_equals(&a->drawing, &b->drawing) &&
                   memcmp(&a->month, &b->month, sizeof a->month) == 0 &&
                   memcmp(a->caps, b->caps, sizeof a->caps) == 0;
    for (int32_t i = 0; is_same && i < a->count; i++) {
        is_same = item_equals(&a->items[i], &b->items[i]);
    }
    return is_same;
}

int32_t panel_find_message(const Panel *panel) {
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].is_message) {
            return i;
        }
    }
    return NO_ITEM;
}

uint32_t panel_hash_messages(const Panel *panel) {
    int32_t item = panel_find_message(panel);
    const char *text = item != NO_ITEM ? panel->items[item].text : panel->notice;
    return text[0] != '\0' ? span_hash(span_of(text)) : 0;
}

bool panel_item_is_active(const PanelItem *item) {
    return item->kind >= ITEM_BUTTON;
}

bool panel_item_is_animated(const PanelItem *item) {
    return item->kind == ITEM_CHASE || item->kind == ITEM_STARS;
}

int32_t panel_row_start(const Panel *panel, int32_t index) {
    while (panel->items[index].is_beside) {
        index--;
    }
    return index;
}

int32_t panel_row_end(const Panel *panel, int32_t index) {
    do {
        index++;
    } while (index < panel->count && panel->items[index].is_beside);
    return index;
}

bool panel_row_is_reversed(const Panel *panel, int32_t index) {
    const PanelItem *item = &panel->items[index];
    return item->kind == ITEM_PLACE && (item->card.number - 1) / panel->columns % 2 == 1;
}

/* An item's column, counted from the left. */
static int32_t column_of(const Panel *panel, int32_t index) {
    return panel_row_is_reversed(panel, index) ? panel_row_end(panel, index) - 1 - index
                                               : index - panel_row_start(panel, index);
}

int32_t panel_next_active(const Panel *panel, int32_t index, int32_t step) {
    for (int32_t tried = 0; tried < panel->count; tried++) {
        index = (index + step + panel->count) % panel->count;
        if (panel_item_is_active(&panel->items[index])) {
            return index;
        }
    }
    return NO_ITEM;
}

int32_t panel_first_focus(const Panel *panel) {
    for (int32_t i = panel->count - 1; i >= 0; i--) {
        if (panel_item_is_active(&panel->items[i]) && panel->items[i].is_highlighted) {
            return i;
        }
    }
    return panel_next_active(panel, NO_ITEM, 1);
}

/* The active item that is nearest to `column` in the row that holds `index`. In a row of tabs, it
 * is always the open tab. */
static int32_t enter_row(const Panel *panel, int32_t index, int32_t column) {
    int32_t start = panel_row_start(panel, index);
    int32_t chosen = NO_ITEM;
    for (int32_t i = start; i < panel_row_end(panel, start); i++) {
        const PanelItem *item = &panel->items[i];
        if (item->kind == ITEM_TAB && item->is_highlighted) {
            return i;
        }
        if (panel_item_is_active(item) &&
            (chosen == NO_ITEM ||
             abs(column_of(panel, i) - column) < abs(column_of(panel, chosen) - column))) {
            chosen = i;
        }
    }
    return chosen;
}

int32_t panel_neighbour(const Panel *panel, Direction direction) {
    int32_t focus = panel->focus;
    int32_t start = panel_row_start(panel, focus);
    int32_t end = panel_row_end(panel, focus);
    if (direction == DIRECTION_UP) {
        return enter_row(panel, panel_next_active(panel, start, -1), column_of(panel, focus));
    }
    if (direction == DIRECTION_DOWN) {
        return enter_row(panel, panel_next_active(panel, end - 1, 1), column_of(panel, focus));
    }
    Direction onward = panel_row_is_reversed(panel, focus) ? DIRECTION_LEFT : DIRECTION_RIGHT;
    int32_t next = focus + (direction == onward ? 1 : -1);
    return next >= start && next < end && panel_item_is_active(&panel->items[next]) ? next : focus;
}
