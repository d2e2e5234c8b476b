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
    int32_t start = panel->focus;
    while (panel->items[start].is_beside) {
        start--;
    }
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

void announcer_update(Snake *snake) {
    Text fixed = {0};
    Text message = {0};
    if (screen_has_panel(snake)) {
        describe_text(&snake->panel, &fixed);
    } else {
        text_print(&fixed, "Score %d. ", snake_model_score(snake_shown_model(snake)));
    }
    if (strcmp(text_string(&fixed), text_string(&snake->announcement)) != 0) {
        text_add(&message, text_span(&fixed));
    }
    if (screen_has_panel(snake)) {
        describe_focus(&snake->panel, &message);
    }
    if (message.length > 0) {
        host_announce(snake->host, text_string(&message));
    }
    text_free(&message);
    text_free(&snake->announcement);
    snake->announcement = fixed;
}
