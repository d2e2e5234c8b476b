#include "controller/screens/form.h"

#include "options/option_steps.h"
#include "view/panels/panel_layout.h"

#include <ctype.h>
#include <stdio.h>

Command command_to_open(const ScreenType *screen) {
    return (Command){COMMAND_OPEN, .screen = screen};
}

Command command_to_edit(EditAction action) {
    return (Command){COMMAND_EDIT, .edit = {action}};
}

PanelItem *form_add(Form *form, ItemKind kind, const char *text, Command command) {
    PanelItem *item = panel_add(&form->panel, kind, "%s", tr(form->panel.language, text));
    form->commands[form->panel.count - 1] = command;
    return item;
}

PanelItem *form_add_button(Form *form, const char *text, Command command) {
    return form_add(form, ITEM_BUTTON, text, command);
}

PanelItem *form_add_beside(Form *form, const char *text, Command command) {
    PanelItem *button = form_add_button(form, text, command);
    button->is_beside = true;
    return button;
}

void form_add_main_button(Form *form, const char *text, Command command) {
    form_add_button(form, text, command)->is_highlighted = true;
}

void form_begin_columns(Form *form, Viewport viewport, ItemKind kind) {
    form->panel.kind = PANEL_WIDE;
    form->panel.columns = panel_layout_columns(viewport, kind);
}

PanelItem *form_add_in_columns(Form *form, ItemKind kind, const char *name, const char *sentence,
                               Command command) {
    const Panel *panel = &form->panel;
    int32_t row = panel_row_start(panel, panel->count - 1);
    bool has_room = panel->items[row].kind == kind && panel->count - row < panel->columns;
    PanelItem *item = form_add(form, kind, name, command);
    item->is_beside = has_room;
    tr_print(NULL, item->card.sentence, sizeof item->card.sentence, "%s",
             tr(panel->language, sentence));
    return item;
}

PanelItem *form_add_card(Form *form, const char *name, const char *sentence, Command command) {
    return form_add_in_columns(form, ITEM_CARD, name, sentence, command);
}

static Command press(const Screen *screen, const Form *form, int32_t step) {
    Command command = form->commands[screen->focus];
    command.step = step;
    return command;
}

/* Moves the focus. Left and Right also change a chooser's value, or open the next tab. */
static Command move(Screen *screen, const Form *form, Input input) {
    const PanelItem *item = &form->panel.items[screen->focus];
    bool is_sideways = input.direction == DIRECTION_LEFT || input.direction == DIRECTION_RIGHT;
    if (is_sideways && language_is_right_to_left(form->panel.language) != item->is_reversed) {
        input.direction = direction_opposite(input.direction); /* the panel is mirrored */
    }
    bool turns = item->kind == ITEM_CHOOSER && (item->repeats || !input.is_repeat);
    screen->focus = panel_neighbour(&form->panel, input.direction);
    if (is_sideways && (turns || item->kind == ITEM_TAB)) {
        return press(screen, form, input.direction == DIRECTION_RIGHT ? 1 : -1);
    }
    return (Command){COMMAND_NONE};
}

/* A click on a chooser changes its value only if it hits one of the arrows. */
static Command click(Screen *screen, const Form *form, Input input) {
    screen->focus = input.item;
    bool misses_arrows = form->panel.items[input.item].kind == ITEM_CHOOSER && input.step == 0;
    return misses_arrows ? (Command){COMMAND_NONE} : press(screen, form, input.step);
}

/* Home and End set a chooser to its first and last value. */
static Command go_to_end(const Screen *screen, const Form *form, Input input) {
    bool is_chooser = form->panel.items[screen->focus].kind == ITEM_CHOOSER;
    return is_chooser ? press(screen, form, input.share > 0 ? STEP_TO_END : -STEP_TO_END)
                      : (Command){COMMAND_NONE};
}

Command form_command(Screen *screen, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
        return move(screen, form, input);
    case INPUT_CONFIRM:
    case INPUT_SPACE:
        return press(screen, form, 1);
    case INPUT_PRESS:
        return click(screen, form, input);
    case INPUT_SEEK:
        return go_to_end(screen, form, input);
    case INPUT_BACK:
        return (Command){COMMAND_BACK};
    case INPUT_TAB:
        screen->focus = panel_next_active(&form->panel, screen->focus, input.step);
        break;
    case INPUT_FOCUS:
        screen->focus = input.item;
        break;
    default:
        break;
    }
    return (Command){COMMAND_NONE};
}

static int capital_on(Key key) {
    return toupper(key_us_character(key));
}

/* The key's label on a US keyboard. It must be short enough to fit in the lesson's picture of the
 * keys, and in a slot on a phone. */
static void add_us_label(Key key, const Language *language, Text *label) {
    /* Translators: the arrow keys. An arrow such as ↑ will do if the word is long. */
    static const char *const ARROWS[] = {[DIRECTION_UP] = C_("key", "Up"),
                                         [DIRECTION_RIGHT] = C_("key", "Right"),
                                         [DIRECTION_DOWN] = C_("key", "Down"),
                                         [DIRECTION_LEFT] = C_("key", "Left")};
    Direction arrow = DIRECTION_UP;
    if (key_is_arrow(key, &arrow)) {
        text_add(label, span_of(tr(language, ARROWS[arrow])));
    } else if (key == KEY_SPACE) {
        text_add(label, span_of(tr(language, C_("key", "Space"))));
    } else if (key_us_character(key) != 0) {
        text_print(label, "%c", capital_on(key));
    } else if (key >= KEY_KEYPAD_1) {
        text_print(label, "Num%d", (key - KEY_KEYPAD_1 + 1) % 10);
    } else if (key == KEY_PAGE_UP) {
        text_add(label, span_of("PgUp"));
    } else if (key == KEY_PAGE_DOWN) {
        text_add(label, span_of("PgDn"));
    } else {
        text_print(label, "%s", key == KEY_INSERT ? "Ins" : key_name(key));
    }
}

KeyCap form_key_cap(const Situation *situation, Key key) {
    KeyCap cap = {.key = key};
    Text label = {0};
    if (key_name(key) != NULL) {
        host_label_key(situation->host, key, &label);
        if (label.length == 0) {
            add_us_label(key, situation->language, &label);
        }
        tr_print(NULL, cap.label, sizeof cap.label, "%s", label.bytes);
    }
    text_free(&label);
    return cap;
}

void form_warn_of_unsaved(Form *form, const Situation *situation) {
    if (bests_are_unsaved(situation->store)) {
        panel_add(&form->panel, ITEM_CHEER, "Your latest results are not saved yet");
    }
}
