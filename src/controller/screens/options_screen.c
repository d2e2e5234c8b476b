/* Options: pages of rows from the option table, and the steering keys. The player can choose only
 * valid values. Each change is saved at once, and applies as soon as it can. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/key_slots.h"
#include "options/option_steps.h"

#include <stdio.h>

enum { ACTION_OPEN_PAGE };

typedef struct {
    OptionPage page;
    Problem refusal; /* why the last key was refused; its text is empty if it was not */
} State;

static int32_t rows_on(OptionPage page) {
    int32_t rows = page == PAGE_KEYS ? DIRECTION_COUNT : 0;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        rows += OPTION_TABLE[option].page == page;
    }
    return rows;
}

static void add_tabs(OptionPage open_page, Form *form) {
    /* Translators: five tabs share one row, so keep each very short. */
    static const char *const NAMES[PAGE_COUNT] = {[PAGE_BOARD] = N_("Board"),
                                                  [PAGE_GAME] = N_("Game"),
                                                  [PAGE_KEYS] = N_("Keys"),
                                                  [PAGE_LOOK] = C_("page of options", "Look"),
                                                  [PAGE_SOUND] = N_("Sound")};
    for (OptionPage page = 0; page < PAGE_COUNT; page++) {
        Command turn = {COMMAND_LOCAL, .action = ACTION_OPEN_PAGE, .number = (int32_t)page};
        PanelItem *tab = form_add(form, ITEM_TAB, NAMES[page], turn);
        tab->is_beside = page > 0;
        tab->is_highlighted = page == open_page;
    }
}

static void add_option_row(const Options *options, OptionId option, Form *form) {
    PanelItem *row = form_add(form, ITEM_CHOOSER, OPTION_TABLE[option].label,
                              (Command){COMMAND_STEP_OPTION, .option = option});
    Text value = {0};
    options_write_label(options, option, form->panel.language, &value);
    tr_print(NULL, row->value, sizeof row->value, "%s", text_string(&value));
    text_free(&value);
    row->repeats = OPTION_TABLE[option].choices == NULL; /* repeating themes would flash */
    row->can_lower = options_can_step(options, option, -1);
    row->can_raise = options_can_step(options, option, 1);
    /* Arabic mirrors the panel, but the arrows must stay under the finger that is passing it. */
    row->is_reversed = option == OPTION_LANGUAGE && language_is_right_to_left(form->panel.language);
}

/* Pads every page to the height of the tallest, so that the tabs do not move under the mouse. */
static void add_rows(const Screen *screen, const Situation *situation, OptionPage page,
                     Form *form) {
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (OPTION_TABLE[option].page == page) {
            add_option_row(situation->options, option, form);
        }
    }
    if (page == PAGE_KEYS) {
        /* Translators: for a screen reader, as in "Up, key 1: W". */
        key_slots_add(screen, situation, (const Key *)situation->options->bindings.keys,
                      KEYS_PER_DIRECTION, N_("%s, key %d: %s"), form);
    }
    int32_t rows = rows_on(page);
    for (OptionPage other = 0; other < PAGE_COUNT; other++) {
        for (; rows < rows_on(other); rows++) {
            panel_add(&form->panel, ITEM_LABEL, "%s", "");
        }
    }
}

static const char *help_for_focus(const Screen *screen, const Form *form) {
    Command focused = screen->focus != NO_ITEM ? form->commands[screen->focus] : (Command){0};
    if (focused.kind == COMMAND_STEP_OPTION) {
        return OPTION_TABLE[focused.option].help;
    }
    if (focused.kind == COMMAND_RESET_PAGE) {
        return N_("Puts everything on this page back as it was at first.");
    }
    bool is_slot = focused.kind == COMMAND_LOCAL && focused.action == ACTION_CHANGE_SLOT;
    return is_slot ? N_("Choose a key to change it.") : "";
}

/* Returns a note that says when the focused rule takes effect, or NULL if it does so at once. */
static const char *rule_note(const Screen *screen, const Situation *situation, const Form *form) {
    const Game *game = situation->game;
    Command focused = screen->focus != NO_ITEM ? form->commands[screen->focus] : (Command){0};
    bool is_rule = focused.kind == COMMAND_STEP_OPTION && OPTION_TABLE[focused.option].is_rule;
    const char *note = is_rule ? game->type->rule_note(game, focused.option) : NULL;
    bool is_waiting = situation->has_rules_waiting && !game->type->has_rounds &&
                      ((const State *)screen->state)->page < PAGE_LOOK;
    return note == NULL && is_waiting ? N_("New rules take effect with the next game.") : note;
}

static void add_help(const Screen *screen, const Situation *situation, Form *form) {
    const State *state = screen->state;
    const char *help = tr(situation->language, help_for_focus(screen, form));
    const char *note = rule_note(screen, situation, form);
    Panel *panel = &form->panel;
    if (screen->use == INPUT_NAMES_KEY) {
        key_slots_add_help(&state->refusal,
                           N_("Press the new key. Delete clears it, and Esc keeps it."), panel);
    } else if (note != NULL) {
        panel_add(panel, ITEM_HELP, "%s%s%s", help, help[0] != '\0' ? " " : "",
                  tr(situation->language, note))
            ->is_highlighted = true;
    } else {
        panel_add(panel, ITEM_HELP, "%s", help);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    OptionPage page = ((const State *)screen->state)->page;
    form->panel.kind = PANEL_TABLE;
    panel_add(&form->panel, ITEM_HEADING, "Options");
    add_tabs(page, form);
    add_rows(screen, situation, page, form);
    add_help(screen, situation, form);
    if (page == PAGE_BOARD) {
        form->panel.preview = options_maze(situation->options);
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(
        form, "Reset",
        (Command){COMMAND_RESET_PAGE, .number = (int32_t)page, .report = N_("This page is reset")});
    if (page == PAGE_KEYS) {
        form_add_beside(form, "Two players", command_to_open(&PLAYER_KEYS_SCREEN));
    } else if (situation->game->model.frame > 0 || situation->game->type->is_special) {
        form_add_beside(form, "New game", (Command){COMMAND_PLAY});
    }
}

/* Binds a key to the focused slot, or explains why not. Delete and Backspace clear the slot. */
static Command take_key(Screen *screen, const Situation *situation, int32_t slot, Key key) {
    State *state = screen->state;
    Bindings bindings = situation->options->bindings;
    bool clears = key == KEY_DELETE || key == KEY_BACKSPACE;
    bool is_bound =
        key_slots_check(key, &state->refusal) &&
        bindings_set(&bindings, (Direction)(slot / KEYS_PER_DIRECTION), slot % KEYS_PER_DIRECTION,
                     clears ? KEY_NONE : key, form_key_cap(situation, key).label, &state->refusal);
    screen->use = is_bound ? INPUT_NAVIGATES : INPUT_NAMES_KEY;
    return (Command){is_bound ? COMMAND_SET_KEYS : COMMAND_NONE, .bindings = bindings};
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    State *state = screen->state;
    if (input.kind == INPUT_KEY) {
        return take_key(screen, situation, form->commands[screen->focus].number, input.key);
    }
    Command result = key_slots_command(screen, form, input, &state->refusal);
    if (result.kind == COMMAND_LOCAL && result.action == ACTION_OPEN_PAGE) {
        state->page = (OptionPage)result.number;
    }
    return result;
}

const ScreenType OPTIONS_SCREEN = {"options", INPUT_NAVIGATES, .state_size = sizeof(State),
                                   .fill = fill, .command = command};
