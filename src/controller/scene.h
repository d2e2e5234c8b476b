/* What the view is to show besides the model, gathered from the controller's parts. */
#ifndef SNAKE_CONTROLLER_SCENE_H
#define SNAKE_CONTROLLER_SCENE_H

#include "controller/input/pointer.h"
#include "controller/preferences.h"
#include "controller/screens/stack.h"

/* The scene for the game on show and the screen on top. */
Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport, bool is_unsaved);

/* If the game can be inspected, has the bar show the frame, and the cell under the pointer or else
 * the first snake's head. */
void scene_add_coordinates(Scene *scene, const Game *game, const Pointer *pointer);

/* How long until a moving picture next changes, at 24 pictures a second. */
int64_t scene_time_to_change(const Game *game, const ScreenStack *screens);

#endif
