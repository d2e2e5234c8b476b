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
        } else if (item->kind == ITEM_MARK) {
            text_print(text, item->is_highlighted ? "Star earned: %s. " : "For a star: %s. ",
                       item->text);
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
    add_sentence(text, item->card.sentence);
    if (item->card.stars > 0) {
        text_print(text, "Stars: %d. ", item->card.stars);
    }
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].kind == ITEM_HELP) {
            add_sentence(text, panel->items[i].text);
        }
    }
}

static void describe_sounds(uint32_t sounds, const SnakeModel *model, Text *text) {
    static const char *const WORDS[SOUND_COUNT] = {[SOUND_RECORD] = "A new record",
                                                   [SOUND_GOLDEN_CAME] = "A golden fly",
                                                   [SOUND_GOLDEN_EATEN] = "Golden fly caught",
                                                   [SOUND_FASTER] = "Faster",
                                                   [SOUND_STONE] = "A stone dropped",
                                                   [SOUND_PORTAL] = "Through the portal",
                                                   [SOUND_HOP] = "A fly hopped",
                                                   [SOUND_BUMP] = "Blocked",
                                                   [SOUND_SHED] = "Shedding the tail"};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((sounds & 1U << sound) != 0 && WORDS[sound] != NULL) {
            add_sentence(text, WORDS[sound]);
        }
    }
    if ((sounds & 1U << SOUND_TICK) != 0) {
        text_print(text, "Seconds left: %d. ",
                   (snake_model_frames_left(model) + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND);
    }
}

void announcer_update(Announcer *announcer, Host *host, const Scene *scene, const SnakeModel *model,
                      uint32_t sounds) {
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
    } else if (rules_are_for_round(&model->rules)) {
        text_print(&text, "Score %d to %d. ", seat_score(model, SEAT_FIRST),
                   seat_score(model, SEAT_SECOND));
    } else if (scene->bar.is_racing) {
        text_print(&text, "Score %d. Ghost %d. ", snake_model_score(model), scene->bar.ghost_score);
    } else {
        text_print(&text, "Score %d. ", snake_model_score(model));
    }
    Announcer before = *announcer;
    *announcer = (Announcer){span_hash(text_span(&text)), span_hash(text_span(&focus))};
    Text news = {0};
    bool has_new_text = announcer->text_hash != before.text_hash;
    describe_sounds(scene->panel == NULL ? sounds : 0, model, &news);
    if (has_new_text) {
        text_add(&news, text_span(&text));
    }
    if (has_new_text || announcer->focus_hash != before.focus_hash) {
        text_add(&news, text_span(&focus));
    }
    if (news.length > 0) {
        host_announce(host, news.bytes);
    }
    text_free(&news);
    text_free(&text);
    text_free(&focus);
}
