#include "controller/screens/key_slots.h"

#include "controller/screens/form.h"

#include <stdio.h>

void key_slots_add(const Screen *screen, const Situation *situation, const Key *keys,
                   int32_t columns, const char *spoken_format, Form *form) {
    static const struct {
        Direction way;
        const char *label;
    } ROWS[] = {{DIRECTION_UP, C_("direction", "Up")},
                {DIRECTION_LEFT, C_("direction", "Left")},
                {DIRECTION_DOWN, C_("direction", "Down")},
                {DIRECTION_RIGHT, C_("direction", "Right")}};
    const Language *language = form->panel.language;
    for (int row = 0; row < DIRECTION_COUNT; row++) {
        panel_add(&form->panel, ITEM_LABEL, "%s", tr(language, ROWS[row].label));
        for (int32_t column = 0; column < columns; column++) {
            int32_t slot = (int32_t)ROWS[row].way * columns + column;
            KeyCap cap = form_key_cap(situation, keys[slot]);
            const char *label = keys[slot] != KEY_NONE ? cap.label : "–";
            bool waits = screen->use == INPUT_NAMES_KEY && screen->focus == form->panel.count;
            PanelItem *item = form_add_beside(
                form, waits ? N_("Press…") : label,
                (Command){COMMAND_LOCAL, .number = slot, .action = ACTION_CHANGE_SLOT});
            tr_print(language, item->spoken, sizeof item->spoken, spoken_format,
                     tr(language, ROWS[row].label), column + 1,
                     keys[slot] != KEY_NONE ? cap.label : tr(language, C_("no key", "empty")));
        }
    }
}

void key_slots_add_help(const Problem *refusal, const char *advice, Panel *panel) {
    if (refusal->text[0] != '\0') {
        PanelItem *help = panel_add(panel, ITEM_HELP, "%s. Press another key, or Esc.",
                                    problem_in(refusal, panel->language).text);
        help->is_highlighted = help->is_message = true;
    } else {
        panel_add(panel, ITEM_HELP, "%s", tr(panel->language, advice));
    }
}

Command key_slots_command(Screen *screen, const Form *form, Input input, Problem *refusal) {
    bool was_waiting = screen->use == INPUT_NAMES_KEY;
    screen->use = INPUT_NAVIGATES;
    if (was_waiting && input.kind == INPUT_BACK) {
        return (Command){COMMAND_NONE};
    }
    Command result = form_command(screen, form, input);
    if (result.kind == COMMAND_LOCAL && result.action == ACTION_CHANGE_SLOT) {
        screen->use = INPUT_NAMES_KEY;
        *refusal = (Problem){0};
    }
    return result;
}

bool key_slots_check(Key key, Problem *refusal) {
    return key_name(key) != NULL || problem_set(refusal, "That key cannot steer");
}
