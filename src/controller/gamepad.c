/* What a gamepad's buttons and stick do. */
#include "controller/actions.h"
#include "controller/game.h"
#include "controller/screens.h"

#include <stdlib.h>

/* A push must go well out, and come well back before it counts again, so that jitter at the
 * threshold makes one turn and not several. */
enum { PUSHED = 16000, RELEASED = 10000 };

void snake_press_pad(Snake *snake, PadButton button) {
    if (screen_is_deaf(snake)) {
        return;
    }
    bool is_on_board = snake_screen(snake) == SCREEN_READY || snake_screen(snake) == SCREEN_PLAYING;
    if (button <= PAD_LEFT) {
        action_direction(snake, (Direction)button);
    } else if (button == PAD_BACK) {
        action_back(snake);
    } else if (button == PAD_START && is_on_board) {
        action_toggle_pause(snake);
    } else {
        action_press_focus(snake, 1);
    }
}

void snake_move_stick(Snake *snake, int32_t x, int32_t y) {
    Stick *stick = &snake->stick;
    bool is_sideways = abs(x) > abs(y);
    int32_t along = abs(is_sideways ? x : y);
    int32_t across = abs(is_sideways ? y : x);
    Direction horizontal = x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    Direction vertical = y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
    Direction direction = is_sideways ? horizontal : vertical;

    /* Rolling the stick round its rim steers too, once it is clearly past the diagonal. */
    bool has_rolled = direction != stick->direction && 2 * along > 3 * across;
    if (along < RELEASED) {
        stick->is_pushed = false;
    } else if (along >= PUSHED && (!stick->is_pushed || has_rolled)) {
        *stick = (Stick){true, direction};
        snake_press_pad(snake, (PadButton)direction);
    }
}

void snake_lose_pad(Snake *snake) {
    snake->stick.is_pushed = false;
    game_pause(snake);
}
