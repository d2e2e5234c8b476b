#include "controller/options_screen.h"

#include "controller/actions.h"
#include "controller/dealer.h"
#include "controller/panels.h"
#include "controller/screens.h"
#include "controller/speaker.h"
#include "records/mazes.h"
#include "records/option_steps.h"

#include <ctype.h>
#include <stdio.h>

enum { ROWS_PER_PAGE = 5 };

static const struct {
    const char *name;
    OptionId first;
    OptionId last;
} PAGES[PAGE_COUNT] = {[PAGE_BOARD] = {"Board", OPTION_SIZE, OPTION_MAZE},
                       [PAGE_GAME] = {"Game", OPTION_SPEED, OPTION_SCORING},
                       [PAGE_KEYS] = {"Keys", OPTION_STEERING, OPTION_STEERING},
                       [PAGE_LOOK] = {"Look", OPTION_THEME, OPTION_VOLUME}};

static void write_shown_value(const Options *options, OptionId option, Text *text) {
    const int32_t *values = options->values;
    Maze maze = options_maze(options);
    if (option == OPTION_WIDTH || option == OPTION_HEIGHT) {
        text_print(text, "%d", option == OPTION_WIDTH ? maze.width : maze.height);
    } else if (option == OPTION_SIZE && values[OPTION_MAZE] != MAZE_NONE) {
        text_add(text, span_of("the maze's"));
    } else if (option == OPTION_SIZE &&
               (values[OPTION_WIDTH] != OPTION_AUTO || values[OPTION_HEIGHT] != OPTION_AUTO)) {
        text_add(text, span_of("custom"));
    } else if (option == OPTION_MAZE && values[option] == MAZE_FROM_FILE) {
        text_add(text, span_of("your file"));
    } else {
        options_write(options, option, text);
    }
}

static bool can_step(Options options, OptionId option, int32_t step) {
    return options_step(&options, option, step);
}

static void add_option_row(const Options *options, OptionId option, Panel *panel) {
    PanelItem *row = panel_add(panel, ITEM_CHOOSER, "%s", OPTION_TABLE[option].label);
    Text value = {0};
    write_shown_value(options, option, &value);
    snprintf(row->value, sizeof row->value, "%s", text_string(&value));
    text_free(&value);
    row->action = ACTION_CHANGE_OPTION;
    row->argument = (int32_t)option;
    row->can_lower = can_step(*options, option, -1);
    row->can_raise = can_step(*options, option, 1);
}

static void add_key_row(Snake *snake, Direction way, Panel *panel) {
    const char *name = DIRECTION_NAMES[way];
    panel_add(panel, ITEM_LABEL, "%c%s", toupper(name[0]), name + 1);
    for (int32_t slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        KeyCap cap = panels_key_cap(snake, snake->options.bindings.keys[way][slot]);
        bool waits = snake->options_screen.awaits_key && snake_layer(snake)->focus == panel->count;
        const char *label = cap.key != KEY_NONE ? cap.label : "–";
        PanelItem *button = action_add_button(panel, ACTION_REBIND, waits ? "Press…" : label);
        button->argument = (int32_t)way * KEYS_PER_DIRECTION + slot;
        button->is_beside = true;
        button->is_highlighted = waits;
    }
}

static void add_rows(Snake *snake, int32_t page, Panel *panel) {
    static const Direction KEY_ROWS[] = {DIRECTION_UP, DIRECTION_LEFT, DIRECTION_DOWN,
                                         DIRECTION_RIGHT};
    for (int row = 0; row < ROWS_PER_PAGE; row++) {
        int option = (int)PAGES[page].first + row;
        if (option <= (int)PAGES[page].last) {
            add_option_row(&snake->options, (OptionId)option, panel);
        } else if (page == PAGE_KEYS && row > 0) {
            add_key_row(snake, KEY_ROWS[row - 1], panel);
        } else {
            panel_add(panel, ITEM_LABEL, "%s", ""); /* every page is as high as the others */
        }
    }
}

static bool rules_wait_for_next_game(const Snake *snake) {
    Rules next = dealer_next_rules(snake);
    return snake->game.model.frame > 0 && !rules_equal(&next, &snake->game.model.rules);
}

static void add_help(Snake *snake, Panel *panel) {
    const OptionsScreen *screen = &snake->options_screen;
    int32_t focus = snake_layer(snake)->focus;
    const PanelItem *item = focus != NO_ITEM && focus < panel->count ? &panel->items[focus] : NULL;
    const char *help = "";
    if (item != NULL && item->action == ACTION_CHANGE_OPTION) {
        help = OPTION_TABLE[item->argument].help;
    } else if (item != NULL && item->action == ACTION_REBIND) {
        help = "Choose a key to change it.";
    }
    if (screen->refusal.text[0] != '\0') {
        panel_add(panel, ITEM_HELP, "%s. Press another key, or Esc.", screen->refusal.text)
            ->is_highlighted = true;
    } else if (screen->awaits_key) {
        panel_add(panel, ITEM_HELP, "Press the new key. Delete clears it, and Esc keeps it.");
    } else if (rules_wait_for_next_game(snake) && screen->page != PAGE_LOOK) {
        panel_add(panel, ITEM_HELP, "%s%sNew rules take effect with the next game.", help,
                  help[0] != '\0' ? " " : "")
            ->is_highlighted = true;
    } else {
        panel_add(panel, ITEM_HELP, "%s", help);
    }
}

void options_screen_fill(Snake *snake, Panel *panel) {
    int32_t open_page = snake->options_screen.page;
    panel->width = 450;
    panel_add(panel, ITEM_HEADING, "Options");
    for (int32_t page = 0; page < PAGE_COUNT; page++) {
        PanelItem *tab = panel_add(panel, ITEM_TAB, "%s", PAGES[page].name);
        tab->action = ACTION_OPEN_PAGE;
        tab->argument = page;
        tab->is_beside = page > 0;
        tab->is_highlighted = page == open_page;
    }
    add_rows(snake, open_page, panel);
    add_help(snake, panel);
    if (open_page == PAGE_BOARD) {
        panel->preview = options_maze(&snake->options);
    }
    action_add_button(panel, ACTION_BACK, "Back");
    if (open_page == PAGE_KEYS) {
        action_add_button(panel, ACTION_RESET_KEYS, "Reset keys")->is_beside = true;
    }
    if (snake->game.model.frame > 0) {
        PanelItem *play = action_add_button(panel, ACTION_NEW_GAME, "New game");
        play->is_beside = play->is_highlighted = true;
    }
}

void options_screen_open_page(Snake *snake, int32_t page) {
    snake->options_screen.page = page;
    screen_refresh(snake);
}

/* Saves the keys and one option, if any. The others in force may have come from flags. */
static void save_choice(Snake *snake, const OptionId *option) {
    Options before = snake->settings;
    Options choice = snake->options;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        choice.is_given[id] = option != NULL && id == *option;
    }
    options_overlay(&snake->settings, &choice);
    options_fit_length(&snake->settings);
    snake->settings.bindings = choice.bindings;
    save_settings(&snake->saver, &before, &snake->settings);
}

void options_screen_change(Snake *snake, OptionId option, int32_t step) {
    if (!options_step(&snake->options, option, step)) {
        return;
    }
    save_choice(snake, &option);
    if (OPTION_TABLE[option].is_rule) {
        snake->wants_daily = snake->wants_daily && option == OPTION_STEERING;
        dealer_follow_options(snake);
    } else if (option == OPTION_VOLUME) {
        snake->is_muted = false;
        speaker_play(snake, SOUND_EAT);
    }
    screen_apply_style(snake);
    screen_refresh(snake);
}

void options_screen_wait_for_key(Snake *snake) {
    snake->options_screen.awaits_key = true;
    screen_refresh(snake);
}

void options_screen_stop_waiting(Snake *snake) {
    snake->options_screen.awaits_key = false;
    snake->options_screen.refusal.text[0] = '\0';
}

void options_screen_take_key(Snake *snake, Key key) {
    int32_t place = snake->panel.items[snake->panel.focus].argument;
    bool clears = key == KEY_DELETE || key == KEY_BACKSPACE;
    Problem *refusal = &snake->options_screen.refusal;
    if (key_name(key) == NULL) {
        problem_set(refusal, "That key cannot steer");
    } else if (bindings_set(&snake->options.bindings, (Direction)(place / KEYS_PER_DIRECTION),
                            place % KEYS_PER_DIRECTION, clears ? KEY_NONE : key, refusal)) {
        save_choice(snake, NULL);
        options_screen_stop_waiting(snake);
    } else {
        KeyCap cap = panels_key_cap(snake, key);
        problem_set(refusal, "%s %s", cap.label, refusal->text);
    }
    screen_refresh(snake);
}

void options_screen_reset_keys(Snake *snake) {
    snake->options.bindings = bindings_default();
    save_choice(snake, NULL);
    screen_refresh(snake);
}
