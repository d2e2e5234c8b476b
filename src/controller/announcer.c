#include "controller/announcer.h"

#include <string.h>

static void add_sentence(Text *text, const char *words) {
    size_t length = strlen(words);
    if (length > 0) {
        text_print(text, "%s%s ", words, strchr(".!?", words[length - 1]) != NULL ? "" : ".");
    }
}

static void describe_text(const Panel *panel, Text *text) {
    add_sentence(text, panel->notice);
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

void announcer_update(Announcer *announcer, Host *host, const Scene *scene, int32_t score) {
    Text text = {0};
    Text focus = {0};
    if (scene->note != NULL) {
        describe_text(scene->note, &text);
    }
    if (scene->panel != NULL) {
        describe_text(scene->panel, &text);
        describe_focus(scene->panel, &focus);
    } else if (scene->bar.count_in > 0) {
        text_print(&text, "%d. ", scene->bar.count_in);
    } else {
        text_print(&text, "Score %d. ", score);
    }
    Announcer before = *announcer;
    *announcer = (Announcer){span_hash(text_span(&text)), span_hash(text_span(&focus))};
    text_add(&text, text_span(&focus));
    if (announcer->text_hash != before.text_hash) {
        host_announce(host, text_string(&text));
    } else if (announcer->focus_hash != before.focus_hash) {
        host_announce(host, text_string(&focus));
    }
    text_free(&text);
    text_free(&focus);
}
