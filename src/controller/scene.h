/* Builds the Scene, which is everything that the view draws besides the model. */
#ifndef SNAKE_CONTROLLER_SCENE_H
#define SNAKE_CONTROLLER_SCENE_H

#include "controller/input/pointer.h"
#include "controller/preferences.h"
#include "controller/screens/stack.h"

/* The scene for the current game and the top screen. */
Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport, bool is_unsaved);

/* In a replay or a bot's game, adds the frame number and a cell's coordinates to the bar. The cell
 * is the one under the mouse, or else the first snake's head. */
void scene_add_coordinates(Scene *scene, const Game *game, const Pointer *pointer);

/* How long until the next frame must be rendered, at 24 frames a second. */
int64_t scene_time_to_change(const Game *game, const ScreenStack *screens);

#endif
