#include "controller/preferences.h"

#include "options/option_steps.h"

bool preferences_load(Preferences *preferences, Store *store, const Launch *launch,
                      Problem *problem) {
    preferences->saved = options_default();
    store_load_settings(store, &preferences->saved);
    preferences->in_force = preferences->saved;
    return launch_apply(launch, &preferences->in_force, problem);
}

bool preferences_step(Preferences *preferences, Store *store, OptionId option, int32_t step) {
    bool has_changed = options_step(&preferences->in_force, option, step);
    if (has_changed) {
        /* Only this option is saved. The others in force may have come from flags. */
        Options before = preferences->saved;
        Options choice = preferences->in_force;
        for (OptionId id = 0; id < OPTION_COUNT; id++) {
            choice.is_given[id] = id == option;
        }
        options_overlay(&preferences->saved, &choice);
        options_fit_length(&preferences->saved);
        store_save_settings(store, &before, &preferences->saved);
    }
    return has_changed;
}

void preferences_set_keys(Preferences *preferences, Store *store, Bindings bindings) {
    Options before = preferences->saved;
    preferences->saved.bindings = preferences->in_force.bindings = bindings;
    store_save_settings(store, &before, &preferences->saved);
}

void preferences_mute(Preferences *preferences, bool is_muted) {
    preferences->is_muted = is_muted;
}

void preferences_prefer_calm(Preferences *preferences, bool prefers_calm) {
    Options *options = &preferences->in_force;
    if (!options->is_given[OPTION_MOTION]) {
        options->values[OPTION_MOTION] = prefers_calm ? MOTION_REDUCED : MOTION_STANDARD;
    }
}

int32_t preferences_volume(const Preferences *preferences) {
    return preferences->is_muted ? 0 : preferences->in_force.values[OPTION_VOLUME];
}

Style preferences_style(const Preferences *preferences) {
    const int32_t *values = preferences->in_force.values;
    return (Style){(ThemeId)values[OPTION_THEME], (Motion)values[OPTION_MOTION],
                   values[OPTION_CELL_SIZE]};
}
