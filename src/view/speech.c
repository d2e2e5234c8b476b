#include "view/speech.h"

#include "journey/gardens.h"

#include <string.h>

void speech_add_sentence(Text *text, const char *words) {
    size_t length = strlen(words);
    if (length > 0) {
        text_print(text, "%s%s ", words, strchr(".!?", words[length - 1]) != NULL ? "" : ".");
    }
}

static void name_keys(const Panel *panel, Text *name) {
    for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (panel->caps[way][slot].key != KEY_NONE) {
                text_print(name, "%s %s", name->length > 0 ? "," : "The keys",
                           panel->caps[way][slot].label);
            }
        }
    }
}

void speech_name_item(const Panel *panel, int32_t index, Text *name) {
    const PanelItem *item = &panel->items[index];
    if (item->kind == ITEM_KEYS) {
        name_keys(panel, name);
    } else if (item->kind == ITEM_SCORE) {
        text_add(name, span_of("Score "));
    } else if (item->kind == ITEM_MARK) {
        text_add(name, span_of(item->is_highlighted ? "Star earned: " : "For a star: "));
    }
    text_add(name, span_of(item->spoken[0] != '\0' ? item->spoken : item->text));
    if (panel_item_is_active(item) && item->value[0] != '\0') {
        text_print(name, ": %s", item->value);
    }
    if (item->card.picture == PICTURE_GARDEN && !item->card.is_locked) {
        text_print(name, ": %d of %d stars", item->card.stars, MOST_STARS);
    }
}

void speech_tell_item(const Panel *panel, int32_t index, Text *text) {
    Text name = {0};
    speech_name_item(panel, index, &name);
    speech_add_sentence(text, text_string(&name));
    text_free(&name);
}

const char *speech_first(const Panel *panel, ItemKind kind, ItemKind other_kind) {
    for (const PanelItem *item = panel->items; item < panel->items + panel->count; item++) {
        if (item->kind == kind || item->kind == other_kind) {
            return item->text;
        }
    }
    return "";
}

void speech_tell_score(const ScoreBar *bar, Text *text) {
    if (bar->player_count > 1) {
        text_print(text, "Score %d to %d. ", bar->scores[PLAYER_ONE], bar->scores[PLAYER_TWO]);
    } else if (bar->status.is_racing) {
        text_print(text, "Score %d. %s %d. ", bar->scores[PLAYER_ONE],
                   bar->status.races_friend ? "Friend" : "Ghost", bar->status.ghost_score);
    } else {
        text_print(text, "Score %d. ", bar->scores[PLAYER_ONE]);
    }
}

void speech_tell_stars(const ScoreBar *bar, Text *text) {
    if (!bar->status.has_stars) {
        return;
    }
    text_print(text, "%d to go. ", bar->goal - bar->eaten);
    for (const BarStar *star = bar->status.stars; star < bar->status.stars + BAR_STARS; star++) {
        text_print(text, "Star for %s%s: %s, %s. ", star->subject,
                   star->percent_left == 0 ? " lost" : "", star->label, star->value);
    }
}
