/* The game is running. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
    case INPUT_HALF:
        return (Command){COMMAND_STEER, .number = (int32_t)input.player,
                         .direction = input.direction};
    case INPUT_HEADING:
    case INPUT_CLICK_BESIDE:
        return (Command){COMMAND_STEER_TOWARD, .number = (int32_t)input.player,
                         .direction = input.direction};
    case INPUT_STEP:
        return (Command){situation->game->driver != NULL ? COMMAND_STEP : COMMAND_NONE, input.step};
    case INPUT_PAUSE:
        return (Command){COMMAND_PAUSE};
    case INPUT_BACK:
        return situation->game->type->is_trial ? (Command){COMMAND_PAUSE}
                                               : command_to_open(&MENU_SCREEN);
    default:
        return (Command){COMMAND_NONE};
    }
}

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    return (Command){COMMAND_ADVANCE, .elapsed = elapsed};
}

const ScreenType PLAYING_SCREEN = {"playing",        INPUT_STEERS,       MOVES_GAME,
                                   .restarts = true, .command = command, .tick = tick};
