/* The player's choices as they are in force: the saved ones, with this run's flags laid over them.
 */
#ifndef SNAKE_CONTROLLER_PREFERENCES_H
#define SNAKE_CONTROLLER_PREFERENCES_H

#include "controller/host.h"
#include "drawing/drawing.h"
#include "options/launch.h"
#include "storage/ui_state_file.h"
#include "view/snake_view.h"

/* Others read `in_force`, `ui` and `language`. */
typedef struct {
    Options in_force;
    Options first; /* in force, whose maze file stays on offer */
    UiState ui;
    Language language;
    char system_languages[128];
    bool prefers_calm;   /* the system asks for reduced motion */
    bool was_given_size; /* by the launch */
} Preferences;

/* Reads the choices and applies the launch. If they clash it fails, but leaves usable options. */
bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem);

/* Takes on the chosen language as soon as the host has its catalogue. Returns whether that is a
 * change. */
bool preferences_follow_language(Preferences *preferences, Host *host);

/* Moves an option to its next (+1) or previous (-1) value and saves it. */
void preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step);

/* Saves a maze that has just joined the player's own as the choice. Returns false if none has. */
bool preferences_take_added_maze(Preferences *preferences, Store *store);

/* Chooses a friend's maze for this run, as a flag would. Only its name is saved, for the scores. */
void preferences_borrow_maze(Preferences *preferences, Store *store, const Maze *maze,
                             const char *name);

/* Takes on the choices of an import, wherever the player has made none here. */
void preferences_take_imported(Preferences *preferences, const Options *imported);

/* Forgets the choices on a page of the options, so that it has its defaults. */
void preferences_reset_page(Preferences *preferences, Store *store, OptionPage page);

/* Gives an option a value and saves it. */
void preferences_set(Preferences *preferences, Store *store, OptionId option, int32_t value);

/* Sets and saves the steering keys. */
void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings);

/* Sets and saves two players' keys. */
void preferences_set_player_keys(Preferences *preferences, Store *store, PlayerKeys keys);

/* Forgets two players' keys. */
void preferences_reset_player_keys(Preferences *preferences, Store *store);

/* Sets and saves a field of the UiState. */
void preferences_set_ui(Preferences *preferences, Store *store, UiField field, int32_t value);

/* The window as the player left it. */
WindowState preferences_window(const Preferences *preferences);

/* Saves how the player has left the window. */
void preferences_set_window(Preferences *preferences, Store *store, WindowState window);

/* Follows the system's wish for reduced motion, unless the player has chosen. */
void preferences_prefer_calm(Preferences *preferences, bool prefers_calm);

/* Stands the usual board upright if the window is such that it would be drawn turned, unless the
 * launch gave a size. Returns whether that is a change. */
bool preferences_suit_window(Preferences *preferences, Viewport viewport);

/* How loud sounds are now, from 0 to 100. */
int32_t preferences_volume(const Preferences *preferences);

/* The options that the view follows. */
Style preferences_style(const Preferences *preferences);

/* Chooses one of the player's own mazes, which may still be waiting to be written. */
void preferences_choose_maze(Preferences *preferences, Store *store, const Draft *saved);

#endif
