/* The options in effect: the saved settings, overridden by this run's flags. */
#ifndef SNAKE_CONTROLLER_PREFERENCES_H
#define SNAKE_CONTROLLER_PREFERENCES_H

#include "controller/host.h"
#include "drawing/drawing.h"
#include "options/launch.h"
#include "storage/ui_state_file.h"
#include "view/snake_view.h"

/* Other modules may read `in_force`, `ui` and `language`. */
typedef struct {
    Options in_force;
    Options first; /* as at launch; Options keeps offering its maze file */
    UiState ui;
    Language language;
    char system_languages[128];
    bool prefers_calm;   /* the system asks for reduced motion */
    bool was_given_size; /* the launch set the board's size */
} Preferences;

/* Reads the settings and applies the launch's flags. If they conflict it returns false, but leaves
 * valid options. */
bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem);

/* Switches to the chosen language once the host has its catalogue. Returns whether the language
 * changed. */
bool preferences_follow_language(Preferences *preferences, Host *host);

/* Moves an option to its next (+1) or previous (-1) value and saves it. */
void preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step);

/* If a maze file has just been imported, chooses it and saves the choice. Returns whether one
 * had. */
bool preferences_take_added_maze(Preferences *preferences, Store *store);

/* Chooses a friend's maze for this run, as a flag would. Only its name is saved, for the scores. */
void preferences_borrow_maze(Preferences *preferences, Store *store, const Maze *maze,
                             const char *name);

/* Applies imported settings, but only to options that the player has not set here. */
void preferences_take_imported(Preferences *preferences, const Options *imported);

/* Resets one page of the options to its defaults. */
void preferences_reset_page(Preferences *preferences, Store *store, OptionPage page);

/* Gives an option a value and saves it. */
void preferences_set(Preferences *preferences, Store *store, OptionId option, int32_t value);

/* Sets and saves the steering keys. */
void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings);

/* Sets and saves two players' keys. */
void preferences_set_player_keys(Preferences *preferences, Store *store, PlayerKeys keys);

/* Resets two players' keys to their defaults. */
void preferences_reset_player_keys(Preferences *preferences, Store *store);

/* Sets and saves a field of the UiState. */
void preferences_set_ui(Preferences *preferences, Store *store, UiField field, int32_t value);

/* The window as the player left it. */
WindowState preferences_window(const Preferences *preferences);

/* Saves how the player has left the window. */
void preferences_set_window(Preferences *preferences, Store *store, WindowState window);

/* Applies the system's preference for reduced motion, unless the player has set the option. */
void preferences_prefer_calm(Preferences *preferences, bool prefers_calm);

/* Makes the default board upright in a tall window, where it would otherwise be drawn rotated. Does
 * nothing if the launch set the size. Returns whether the board changed. */
bool preferences_suit_window(Preferences *preferences, Viewport viewport);

/* The volume, from 0 to 100. It is 0 while muted. */
int32_t preferences_volume(const Preferences *preferences);

/* The options that the view follows. */
Style preferences_style(const Preferences *preferences);

/* Chooses one of the player's own mazes, which may still be waiting to be written. */
void preferences_choose_maze(Preferences *preferences, Store *store, const Draft *saved);

#endif
