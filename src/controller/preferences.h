/* The player's choices: as saved, and as in force, which is with this run's flags laid over them.
 */
#ifndef SNAKE_CONTROLLER_PREFERENCES_H
#define SNAKE_CONTROLLER_PREFERENCES_H

#include "options/launch.h"
#include "storage/store.h"
#include "view/snake_view.h"

/* Others read `in_force` and `is_muted`. */
typedef struct {
    Options saved;
    Options in_force;
    bool is_muted;
} Preferences;

/* Reads the settings and applies the launch. If they clash it fails, but leaves valid options. */
bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem);

/* Moves an option to its next (+1) or previous (-1) value and saves it. Returns false if there is
 * none. */
bool preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step);

/* Sets and saves the steering keys. */
void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings);

/* Turns the sound off or on. */
void preferences_mute(Preferences *preferences, bool is_muted);

/* Follows the system's wish for reduced motion, unless the player has chosen. */
void preferences_prefer_calm(Preferences *preferences, bool prefers_calm);

/* How loud sounds are now, from 0 to 100. */
int32_t preferences_volume(const Preferences *preferences);

/* The options that the view follows. */
Style preferences_style(const Preferences *preferences);

#endif
