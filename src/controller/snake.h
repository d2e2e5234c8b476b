/* Snake, the controller. It joins a SnakeModel to a SnakeView, and changes the model as the player
 * asks. An event from the host takes this path through the controller:
 *
 *   entry_points.c   a device turns the event into an Input
 *   screens/         the top screen turns the Input into a Command
 *   commands.c       carries the Command out, mostly by calling a function below
 *
 * Only the few files that include this header use the struct. Each part keeps its own state. */
#ifndef SNAKE_CONTROLLER_SNAKE_H
#define SNAKE_CONTROLLER_SNAKE_H

#include "controller/announcer.h"
#include "controller/clock.h"
#include "controller/editor/editor.h"
#include "controller/game_lists.h"
#include "controller/games/game_type.h"
#include "controller/input/gamepad.h"
#include "controller/input/pointer.h"
#include "controller/notices.h"
#include "controller/preferences.h"
#include "controller/screens/stack.h"
#include "view/repaint/repainter.h"

typedef struct Snake Snake;

struct Snake {
    Game own;     /* the player's game, which holds the SnakeModel */
    Game overlay; /* a replay or the editor's trial, shown over `own`, which stays untouched */
    Game *game;   /* the current game, which is whichever of the two is shown */
    SnakeView view;
    Repainter repainter;
    Observer tracer; /* observes the player's games for --trace; or all zeroes */

    ScreenStack screens;
    int32_t overlay_depth; /* the depth of the overlay's screen in that stack */
    Viewport viewport;
    Notices notices;
    Announcer announcer;
    CopyState copy_state; /* the result of the last attempt to copy a challenge or a maze */

    Host *host;
    Launch launch;
    Store store;
    Preferences preferences;
    Bests bests;
    GameLists lists;
    ReceivedMaze received;
    Editor editor;
    Loader *loader; /* the game that is being loaded, or NULL */

    Clock clock;
    Pointer pointer;
    Pad pads[MAX_PADS];
    bool shows_coordinates; /* in replays and in games with a bot */
    bool has_attention;
    bool has_quit;
    Problem fault; /* why the program had to quit; its text is empty if it did not */
};

/* Saves the player's game, and starts a new one that waits for its first key. */
void snake_start(Snake *snake, const GamePlan *plan);

/* Saves the player's game, and replaces it with the saved game that the loader has loaded. */
void snake_restore(Snake *snake, Loader *loader);

/* Makes one of the two games the current game, which the view shows. */
void snake_show(Snake *snake, Game *game);

/* Steers a player's snake with a direction key. This also starts a game that is waiting. */
void snake_steer(Snake *snake, int player, Direction key);

/* Turns a player's snake toward that side of the screen, as a swipe or a click does. */
void snake_steer_toward(Snake *snake, int player, Direction side);

/* Advances the running game by `elapsed` microseconds. */
void snake_advance(Snake *snake, int64_t elapsed);

/* Pauses the game and saves it, if it is running or counting in. */
void snake_pause(Snake *snake);

/* Ends a game that cannot end by itself, because the player asked to. */
void snake_retire(Snake *snake);

/* Reloads the best scores, and works out where the current game stands among them. */
void snake_rank(Snake *snake, bool has_ended);

/* Whether the board is drawn rotated by 90 degrees, to fit the window. */
bool snake_is_board_turned(const Snake *snake);

/* Everything that the view draws besides the model, such as the score bar and the menus. */
Scene snake_scene(const Snake *snake);

/* Renders a frame, and returns the areas of the canvas that changed. */
Patches snake_draw(Snake *snake, Canvas *canvas);

#endif
