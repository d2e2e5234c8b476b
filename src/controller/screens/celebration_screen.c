/* The board is full, or the journey is done: confetti falls on the board before the
 * score dialog. */
#include "controller/screens/all_screens.h"

enum { DURATION = 3 * MICROSECONDS };

static Command begin(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_PLAY_SOUND, .sound = SOUND_RECORD};
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return (Command){input.kind != INPUT_DIRECTION ? COMMAND_SET_PHASE : COMMAND_NONE,
                     .number = PHASE_RESULT};
}

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    return (Command){screen->age >= DURATION ? COMMAND_SET_PHASE : COMMAND_NONE,
                     .number = PHASE_RESULT};
}

const ScreenType CELEBRATION_SCREEN = {"celebration",    INPUT_NAVIGATES, MOVES_GAME,
                                       .restarts = true, .begin = begin,  .command = command,
                                       .tick = tick};
