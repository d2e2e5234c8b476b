/* What the view is to show besides the model, gathered from the controller's parts. */
#ifndef SNAKE_CONTROLLER_SCENE_H
#define SNAKE_CONTROLLER_SCENE_H

#include "controller/preferences.h"
#include "controller/screens/stack.h"

/* The scene for the game on show and the screen on top. */
Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport, bool is_unsaved);

/* How long until a moving picture next changes, at 24 pictures a second. */
int64_t scene_time_to_change(const Game *game, const ScreenStack *screens);

#endif
