#include "controller/preferences.h"

#include "options/option_steps.h"

#include <string.h>

enum { NO_VALUE = -1 };

bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem) {
    preferences->saved = options_default();
    store_load_settings(store, &preferences->saved);
    preferences->in_force = preferences->saved;
    preferences->habits = store_load_habits(store);
    preferences->was_given_size = launch->overrides.is_given[OPTION_SIZE];
    if (launch->overrides.is_given[OPTION_CELL_SIZE]) {
        int32_t *values = preferences->habits.values;
        values[HABIT_WINDOW_WIDTH] = values[HABIT_WINDOW_HEIGHT] = 0;
    }
    bool is_applied = launch_apply(launch, &preferences->in_force, problem);
    preferences->first = preferences->in_force;
    store_name_maze(store, &preferences->in_force);
    return is_applied;
}

/* The other options in force may have come from flags, and are not saved. But a board's size is one
 * choice, so all of it is saved as it was shown. */
static void save_choice(Preferences *preferences, Store *store, OptionId option) {
    Options before = preferences->saved;
    Options choice = preferences->in_force;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        choice.is_given[id] =
            id == option || (OPTION_TABLE[id].sizes_board && OPTION_TABLE[option].sizes_board);
    }
    options_overlay(&preferences->saved, &choice);
    /* A choice is written even if it seems saved already: it may only be the default. */
    before.values[option] = NO_VALUE;
    store_save_settings(store, &before, &preferences->saved);
}

/* Choosing a cell size or a volume asks to see or hear it, whatever the habit was. */
static void keep_choice(Preferences *preferences, Store *store, OptionId option) {
    save_choice(preferences, store, option);
    if (option == OPTION_CELL_SIZE) {
        WindowState window = preferences_window(preferences);
        window.width = window.height = 0;
        preferences_set_window(preferences, store, window);
    } else if (option == OPTION_VOLUME) {
        preferences_set_habit(preferences, store, HABIT_MUTED, false);
    }
}

static void keep_maze(Preferences *preferences, Store *store) {
    preferences->in_force.is_given[OPTION_MAZE] = true;
    save_choice(preferences, store, OPTION_MAZE);
    store_name_maze(store, &preferences->in_force);
}

bool preferences_add_maze(Preferences *preferences, Store *store, const char *name, Span file,
                          Problem *problem) {
    bool is_added = store_add_maze(store, &preferences->in_force, name, file, problem);
    if (is_added) {
        keep_maze(preferences, store);
    }
    return is_added;
}

bool preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step) {
    if (option == OPTION_MAZE) {
        store_step_maze(store, &preferences->in_force, &preferences->first, step);
        keep_maze(preferences, store);
        return true;
    }
    bool has_changed = options_step(&preferences->in_force, option, step);
    if (has_changed) {
        keep_choice(preferences, store, option);
    }
    return has_changed;
}

bool preferences_set(Preferences *preferences, Store *store, OptionId option, int32_t value) {
    Options *options = &preferences->in_force;
    bool has_changed = options->values[option] != value;
    if (has_changed || preferences->saved.values[option] != value) {
        options->values[option] = value;
        options->is_given[option] = true;
        keep_choice(preferences, store, option);
    }
    return has_changed;
}

void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings) {
    Options before = preferences->saved;
    preferences->saved.bindings = preferences->in_force.bindings = bindings;
    store_save_settings(store, &before, &preferences->saved);
}

void preferences_set_seat_keys(Preferences *preferences, Store *store, SeatKeys keys) {
    Options before = preferences->saved;
    preferences->saved.seat_keys = preferences->in_force.seat_keys = keys;
    store_save_settings(store, &before, &preferences->saved);
}

static void set_habits(Preferences *preferences, Store *store, Habits habits) {
    if (memcmp(&habits, &preferences->habits, sizeof habits) != 0) {
        store_save_habits(store, &preferences->habits, &habits);
        preferences->habits = habits;
    }
}

void preferences_set_habit(Preferences *preferences, Store *store, Habit habit, int32_t value) {
    Habits habits = preferences->habits;
    habits.values[habit] = value;
    set_habits(preferences, store, habits);
}

WindowState preferences_window(const Preferences *preferences) {
    const int32_t *values = preferences->habits.values;
    return (WindowState){values[HABIT_WINDOW_WIDTH], values[HABIT_WINDOW_HEIGHT],
                         values[HABIT_MAXIMIZED] != 0, values[HABIT_FULLSCREEN] != 0};
}

void preferences_set_window(Preferences *preferences, Store *store, WindowState window) {
    Habits habits = preferences->habits;
    habits.values[HABIT_WINDOW_WIDTH] = window.width;
    habits.values[HABIT_WINDOW_HEIGHT] = window.height;
    habits.values[HABIT_MAXIMIZED] = window.is_maximized;
    habits.values[HABIT_FULLSCREEN] = window.is_fullscreen;
    set_habits(preferences, store, habits);
}

void preferences_prefer_calm(Preferences *preferences, bool prefers_calm) {
    Options *options = &preferences->in_force;
    if (!options->is_given[OPTION_MOTION]) {
        options->values[OPTION_MOTION] = prefers_calm ? MOTION_REDUCED : MOTION_STANDARD;
    }
}

bool preferences_suit_window(Preferences *preferences, Viewport viewport) {
    Options defaults = options_default();
    Maze usual = options_maze(&defaults);
    bool was_upright = preferences->in_force.stands_upright;
    preferences->in_force.stands_upright =
        !preferences->was_given_size && layout_turns(viewport, &usual);
    return preferences->in_force.stands_upright != was_upright;
}

int32_t preferences_volume(const Preferences *preferences) {
    bool is_muted = preferences->habits.values[HABIT_MUTED] != 0;
    return is_muted ? 0 : preferences->in_force.values[OPTION_VOLUME];
}

Style preferences_style(const Preferences *preferences) {
    const int32_t *values = preferences->in_force.values;
    return (Style){(ThemeId)values[OPTION_THEME], (Motion)values[OPTION_MOTION],
                   values[OPTION_CELL_SIZE]};
}
