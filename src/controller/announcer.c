#include "controller/announcer.h"

#include "controller/screens.h"

#include <string.h>

static void add_sentence(Text *text, const char *words) {
    size_t length = strlen(words);
    if (length > 0) {
        text_print(text, "%s%s ", words, strchr(".!?", words[length - 1]) != NULL ? "" : ".");
    }
}

static void describe_text(const Panel *panel, Text *text) {
    add_sentence(text, panel->notice != NULL ? panel->notice : "");
    for (int32_t i = 0; i < panel->count; i++) {
        const PanelItem *item = &panel->items[i];
        if (item->kind == ITEM_SCORE) {
            text_print(text, "Score %s. ", item->text);
        } else if (item->kind < ITEM_SCORE) {
            add_sentence(text, item->text);
        }
    }
}

static void describe_focus(const Panel *panel, Text *text) {
    int32_t start = panel_row_start(panel, panel->focus);
    const PanelItem *item = &panel->items[panel->focus];
    if (panel->items[start].kind == ITEM_LABEL) {
        text_print(text, "%s: ", panel->items[start].text);
    }
    text_print(text, "%s%s%s. ", item->text, item->value[0] != '\0' ? ": " : "", item->value);
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].kind == ITEM_HELP) {
            add_sentence(text, panel->items[i].text);
        }
    }
}

/* Returns whether the words differ from those last heard. */
static bool is_news(const Text *words, uint32_t *heard) {
    uint32_t before = *heard;
    *heard = span_hash(text_span(words));
    return *heard != before;
}

void announcer_update(Snake *snake) {
    Text text = {0};
    Text focus = {0};
    if (screen_has_panel(snake)) {
        describe_text(&snake->panel, &text);
        describe_focus(&snake->panel, &focus);
    } else {
        text_print(&text, "Score %d. ", snake_model_score(snake_shown_model(snake)));
    }
    bool has_new_text = is_news(&text, &snake->heard_text);
    bool has_new_focus = is_news(&focus, &snake->heard_focus);
    text_add(&text, text_span(&focus));
    if (has_new_text || has_new_focus) {
        host_announce(snake->host, text_string(has_new_text ? &text : &focus));
    }
    text_free(&text);
    text_free(&focus);
}
