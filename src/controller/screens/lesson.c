#include "controller/screens/lesson.h"

#include "controller/screens/form.h"
#include "view/theme.h"

static const char *touch_advice(const Situation *situation, const char *gesture) {
    return tr(situation->language, situation->options->values[OPTION_BUTTONS]
                                       ? N_("Steer with the big arrows")
                                       : gesture);
}

static void add_keys(const Situation *situation, Steering steering, Panel *panel) {
    panel_add(panel, ITEM_KEYS, "%s", "");
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const Key *keys = situation->options->bindings.keys[way];
        bool is_ignored =
            steering == STEERING_RELATIVE && (way == DIRECTION_UP || way == DIRECTION_DOWN);
        for (int slot = 0; slot < KEYS_PER_DIRECTION && !is_ignored; slot++) {
            panel->caps[way][slot] = form_key_cap(situation, keys[slot]);
        }
    }
}

void lesson_add_player_keys(const Situation *situation, Panel *panel) {
    static const int COLUMNS[MAX_PLAYERS] = {0, KEYS_PER_DIRECTION - 1};
    bool only_turns = situation->game->model.rules.steering == STEERING_RELATIVE;
    if (host_traits(situation->host).has_touch_screen) {
        panel_add(panel, ITEM_TEXT, "%s",
                  touch_advice(situation, only_turns
                                              ? N_("Each taps left and right on their own half")
                                              : N_("Each swipes on their own half")));
        return;
    }
    panel_add(panel, ITEM_KEYS, "%s", "");
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int way = only_turns ? DIRECTION_RIGHT : 0; way < DIRECTION_COUNT;
             way += 1 + only_turns) {
            Key key = situation->options->player_keys.keys[player][way];
            panel->caps[way][COLUMNS[player]] = form_key_cap(situation, key);
        }
    }
}

static void add_flies(const Situation *situation, Panel *panel) {
    if (theme_get((ThemeId)situation->options->values[OPTION_THEME])->is_plain) {
        panel_add(panel, ITEM_TEXT, "A fly leaves after a while"); /* plain themes draw no ring */
    } else {
        panel_add(panel, ITEM_RINGS, "%s", "");
        panel_add(panel, ITEM_TEXT, "A fly leaves when its ring runs out");
    }
}

void lesson_add(const Situation *situation, Panel *panel) {
    /* Translators: "These" are the keys in the picture above. */
    static const char *const KEY_LINES[] = {
        [STEERING_ABSOLUTE] = N_("These steer  ·  Space pauses"),
        [STEERING_RELATIVE] = N_("These turn  ·  Space pauses")};
    static const char *const TOUCH_LINES[] = {[STEERING_ABSOLUTE] = N_("Swipe anywhere to steer"),
                                              [STEERING_RELATIVE] =
                                                  N_("Tap the left or right half to turn")};
    Steering steering = situation->game->model.rules.steering;
    if (game_has_two_people(situation->game)) {
        lesson_add_player_keys(situation, panel);
    } else if (host_traits(situation->host).has_touch_screen) {
        panel_add(panel, ITEM_TEXT, "%s", touch_advice(situation, TOUCH_LINES[steering]));
    } else {
        add_keys(situation, steering, panel);
        panel_add(panel, ITEM_TEXT, "%s", tr(panel->language, KEY_LINES[steering]));
    }
    add_flies(situation, panel);
}
