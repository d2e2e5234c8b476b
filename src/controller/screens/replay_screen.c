/* A replay is running. */
#include "controller/screens/all_screens.h"
#include "controller/screens/replay_controls.h"

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return input.kind == INPUT_PAUSE ? (Command){COMMAND_PAUSE}
                                     : replay_controls_command(situation, input);
}

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    return (Command){COMMAND_ADVANCE, .elapsed = elapsed};
}

const ScreenType REPLAY_SCREEN = {"replay",         INPUT_CONTROLS_REPLAY, MOVES_GAME,
                                  .restarts = true, .command = command,    .tick = tick};
