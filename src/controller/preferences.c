#include "controller/preferences.h"

#include "options/languages.h"
#include "options/mazes.h"
#include "options/option_steps.h"
#include "storage/backup/merge_settings.h"
#include "storage/maze_folder.h"
#include "storage/maze_names.h"
#include "storage/settings_file.h"

#include <string.h>

enum { NO_VALUE = -1 };

bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem) {
    preferences->in_force = options_default();
    host_languages(store->host, preferences->system_languages,
                   sizeof preferences->system_languages);
    settings_file_load(store, &preferences->in_force);
    store_load(store, ui_state_file(&preferences->ui));
    preferences->was_given_size = launch->overrides.is_given[OPTION_SIZE];
    if (launch->overrides.is_given[OPTION_CELL_SIZE]) {
        int32_t *values = preferences->ui.values;
        values[UI_WINDOW_WIDTH] = values[UI_WINDOW_HEIGHT] = 0;
    }
    bool is_applied = launch_apply(launch, &preferences->in_force, problem);
    const Options *options = &preferences->in_force;
    preferences->first = *options;
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE && options->maze_path[0] == '\0') {
        maze_names_learn(store, &options->file_maze, options->maze_name); /* from a friend's code */
    } else {
        maze_names_save(store, options);
    }
    return is_applied;
}

bool preferences_follow_language(Preferences *preferences, Host *host) {
    Language chosen = languages_choose(preferences->in_force.values[OPTION_LANGUAGE],
                                       preferences->system_languages);
    if (chosen.code == preferences->language.code ||
        !host_catalogue(host, chosen.code, &chosen.catalogue)) {
        return false;
    }
    preferences->language = chosen;
    return true;
}

/* Saves one option. The others may have come from flags, so they are not saved. The options that
 * set the board's size count as one, and are saved together. */
static void save_choice(Preferences *preferences, Store *store, OptionId option) {
    Options before = settings_file_read(store);
    Options after = before;
    Options choice = preferences->in_force;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        choice.is_given[id] =
            id == option || (OPTION_TABLE[id].sizes_board && OPTION_TABLE[option].sizes_board);
    }
    options_overlay(&after, &choice);
    /* Force a write. A value that looks saved already may only be the default. */
    before.values[option] = NO_VALUE;
    settings_file_save(store, &before, &after);
}

/* Lets the player see or hear a change. A new cell size resets the window's size, and a new volume
 * unmutes. */
static void show_choice(Preferences *preferences, Store *store, OptionId option) {
    if (option == OPTION_CELL_SIZE) {
        WindowState window = preferences_window(preferences);
        window.width = window.height = 0;
        preferences_set_window(preferences, store, window);
    } else if (option == OPTION_VOLUME) {
        preferences_set_ui(preferences, store, UI_MUTED, false);
    }
}

static void keep_choice(Preferences *preferences, Store *store, OptionId option) {
    save_choice(preferences, store, option);
    show_choice(preferences, store, option);
}

static void keep_maze(Preferences *preferences, Store *store) {
    preferences->in_force.is_given[OPTION_MAZE] = true;
    save_choice(preferences, store, OPTION_MAZE);
    maze_names_save(store, &preferences->in_force);
}

bool preferences_take_added_maze(Preferences *preferences, Store *store) {
    bool is_added = maze_folder_take_added(store, &preferences->in_force);
    if (is_added) {
        keep_maze(preferences, store);
    }
    return is_added;
}

void preferences_borrow_maze(Preferences *preferences, Store *store, const Maze *maze,
                             const char *name) {
    options_choose_maze(&preferences->in_force, maze, name);
    preferences->first = preferences->in_force;
    maze_names_learn(store, maze, name);
}

void preferences_choose_maze(Preferences *preferences, Store *store, const Draft *saved) {
    maze_folder_choose(store, saved, &preferences->in_force);
    keep_maze(preferences, store);
}

void preferences_take_imported(Preferences *preferences, const Options *imported) {
    options_fill_gaps(&preferences->in_force, imported);
}

void preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step) {
    if (option == OPTION_MAZE) {
        maze_folder_step(store, &preferences->in_force, &preferences->first, step);
        keep_maze(preferences, store);
    } else if (options_step(&preferences->in_force, option, step)) {
        keep_choice(preferences, store, option);
    }
}

void preferences_set(Preferences *preferences, Store *store, OptionId option, int32_t value) {
    Options *options = &preferences->in_force;
    if (options->values[option] != value || settings_file_read(store).values[option] != value) {
        options->values[option] = value;
        options->is_given[option] = true;
        keep_choice(preferences, store, option);
    }
}

void preferences_reset_page(Preferences *preferences, Store *store, OptionPage page) {
    Options *options = &preferences->in_force;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        const OptionSpec *spec = &OPTION_TABLE[option];
        if (spec->page == page && options->values[option] != spec->default_value) {
            options->values[option] = spec->default_value;
            show_choice(preferences, store, option);
        }
        options->is_given[option] &= spec->page != page;
    }
    if (page == PAGE_KEYS) {
        options->bindings = bindings_default();
    }
    preferences_prefer_calm(preferences, preferences->prefers_calm);
    settings_file_forget_page(store, page);
}

void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings) {
    Options before = preferences->in_force;
    preferences->in_force.bindings = bindings;
    settings_file_save(store, &before, &preferences->in_force);
}

void preferences_set_player_keys(Preferences *preferences, Store *store, PlayerKeys keys) {
    Options before = preferences->in_force;
    preferences->in_force.player_keys = keys;
    settings_file_save(store, &before, &preferences->in_force);
}

void preferences_reset_player_keys(Preferences *preferences, Store *store) {
    preferences->in_force.player_keys = player_keys_default();
    settings_file_forget_player_keys(store);
}

static void save_ui(Preferences *preferences, Store *store, UiState ui) {
    if (memcmp(&ui, &preferences->ui, sizeof ui) != 0) {
        ui_state_file_save(store, &preferences->ui, &ui);
        preferences->ui = ui;
    }
}

void preferences_set_ui(Preferences *preferences, Store *store, UiField field, int32_t value) {
    UiState ui = preferences->ui;
    ui.values[field] = value;
    save_ui(preferences, store, ui);
}

WindowState preferences_window(const Preferences *preferences) {
    const int32_t *values = preferences->ui.values;
    return (WindowState){values[UI_WINDOW_WIDTH], values[UI_WINDOW_HEIGHT],
                         values[UI_MAXIMIZED] != 0, values[UI_FULLSCREEN] != 0};
}

void preferences_set_window(Preferences *preferences, Store *store, WindowState window) {
    UiState ui = preferences->ui;
    ui.values[UI_WINDOW_WIDTH] = window.width;
    ui.values[UI_WINDOW_HEIGHT] = window.height;
    ui.values[UI_MAXIMIZED] = window.is_maximized;
    ui.values[UI_FULLSCREEN] = window.is_fullscreen;
    save_ui(preferences, store, ui);
}

void preferences_prefer_calm(Preferences *preferences, bool prefers_calm) {
    Options *options = &preferences->in_force;
    preferences->prefers_calm = prefers_calm;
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
    bool is_muted = preferences->ui.values[UI_MUTED] != 0;
    return is_muted ? 0 : preferences->in_force.values[OPTION_VOLUME];
}

Style preferences_style(const Preferences *preferences) {
    const int32_t *values = preferences->in_force.values;
    return (Style){(ThemeId)values[OPTION_THEME], (Motion)values[OPTION_MOTION],
                   values[OPTION_CELL_SIZE]};
}
