#include "view/speech.h"

#include "journey/gardens.h"

#include <string.h>

void speech_say(const Language *language, Text *text, const char *english, ...) {
    char words[NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, english);
    tr_vprint(language, words, sizeof words, english, arguments);
    va_end(arguments);
    size_t length = strlen(words);
    if (length > 0) {
        text_print(text, "%s%s ", words, strchr(".!?", words[length - 1]) != NULL ? "" : ".");
    }
}

static void name_keys(const Panel *panel, Text *name) {
    Text keys = {0};
    for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (panel->caps[way][slot].key != KEY_NONE) {
                text_print(&keys, "%s%s", keys.length > 0 ? ", " : "",
                           panel->caps[way][slot].label);
            }
        }
    }
    /* Translators: for a screen reader; %s is a list of the keys that steer. */
    text_print(name, tr(panel->language, "The keys %s"), text_string(&keys));
    text_free(&keys);
}

void speech_name_item(const Panel *panel, int32_t index, Text *name) {
    const Language *language = panel->language;
    const PanelItem *item = &panel->items[index];
    if (item->kind == ITEM_KEYS) {
        name_keys(panel, name);
    } else if (item->kind == ITEM_SCORE) {
        text_print(name, tr(language, "Score %s"), item->text);
    } else if (item->kind == ITEM_MARK) {
        text_print(
            name, tr(language, item->is_highlighted ? N_("Star earned: %s") : N_("For a star: %s")),
            item->text);
    } else {
        text_add(name, span_of(item->spoken[0] != '\0' ? item->spoken : item->text));
    }
    if (panel_item_is_active(item) && item->value[0] != '\0') {
        text_print(name, ": %s", item->value);
    }
    if (item->card.picture == PICTURE_GARDEN && !item->card.is_locked) {
        text_add(name, span_of(": "));
        text_print(name, tr(language, "%d of %d stars"), item->card.stars, MOST_STARS);
    }
}

void speech_tell_item(const Panel *panel, int32_t index, Text *text) {
    Text name = {0};
    speech_name_item(panel, index, &name);
    speech_say(NULL, text, "%s", text_string(&name));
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
    const Language *language = bar->status.language;
    if (bar->player_count > 1) {
        /* Translators: for a screen reader: the scores of two snakes. */
        speech_say(language, text, "Score %d to %d", bar->scores[PLAYER_ONE],
                   bar->scores[PLAYER_TWO]);
        return;
    }
    speech_say(language, text, "Score %d", bar->scores[PLAYER_ONE]);
    if (bar->status.is_racing) {
        speech_say(language, text, bar->status.races_friend ? N_("Friend %d") : N_("Ghost %d"),
                   bar->status.ghost_score);
    }
}

void speech_tell_stars(const ScoreBar *bar, Text *text) {
    /* Translators: for a screen reader; a label and its figure follow, as in "Missed, 1/3". */
    static const char *const STATES[2][2] = {
        {N_("Star for flies missed: %s, %s"), N_("Star for flies missed lost: %s, %s")},
        {N_("Star for time: %s, %s"), N_("Star for time lost: %s, %s")}};
    if (!bar->status.has_stars) {
        return;
    }
    speech_say(bar->status.language, text, "%d to go", bar->goal - bar->eaten);
    for (const BarStar *star = bar->status.stars; star < bar->status.stars + BAR_STARS; star++) {
        speech_say(bar->status.language, text, STATES[star->is_for_time][star->percent_left == 0],
                   star->label, star->value);
    }
}
