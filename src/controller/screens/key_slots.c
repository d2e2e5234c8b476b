#include "controller/screens/key_slots.h"

#include "controller/screens/form.h"

#include <stdio.h>

void key_slots_add(const Screen *screen, Host *host, const Key *keys, int32_t columns,
                   const char *column_name, Form *form) {
    static const struct {
        Direction way;
        const char *label;
    } ROWS[] = {{DIRECTION_UP, "Up"},
                {DIRECTION_LEFT, "Left"},
                {DIRECTION_DOWN, "Down"},
                {DIRECTION_RIGHT, "Right"}};
    for (int row = 0; row < DIRECTION_COUNT; row++) {
        panel_add(&form->panel, ITEM_LABEL, "%s", ROWS[row].label);
        for (int32_t column = 0; column < columns; column++) {
            int32_t slot = (int32_t)ROWS[row].way * columns + column;
            KeyCap cap = form_key_cap(host, keys[slot]);
            const char *label = keys[slot] != KEY_NONE ? cap.label : "–";
            bool waits = screen->use == INPUT_NAMES_KEY && screen->focus == form->panel.count;
            PanelItem *item = form_add_beside(
                form, waits ? "Press…" : label,
                (Command){COMMAND_LOCAL, .number = slot, .action = ACTION_CHANGE_SLOT});
            snprintf(item->spoken, sizeof item->spoken, "%s, %s %d: %.15s", ROWS[row].label,
                     column_name, column + 1, keys[slot] != KEY_NONE ? cap.label : "empty");
        }
    }
}

void key_slots_add_help(const Problem *refusal, const char *advice, Panel *panel) {
    if (refusal->text[0] != '\0') {
        PanelItem *help =
            panel_add(panel, ITEM_HELP, "%s. Press another key, or Esc.", refusal->text);
        help->is_highlighted = help->is_message = true;
    } else {
        panel_add(panel, ITEM_HELP, "%s", advice);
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
