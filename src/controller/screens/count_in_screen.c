/* The countdown before a paused game resumes, which gives the player time to find the snake. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    /* Ignore the second click of a double click, wherever it lands, so that it does not steer. */
    bool is_click = input.kind == INPUT_CLICK_BESIDE || input.kind == INPUT_HALF;
    if (is_click && screen->age < COUNT_IN_BEAT) {
        return (Command){COMMAND_NONE};
    }
    return PLAYING_SCREEN.command(screen, situation, form, input);
}

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    if (elapsed > COUNT_IN_BEAT) {
        return (Command){COMMAND_PAUSE}; /* the computer stalled, and the player missed a count */
    }
    return (Command){screen->age >= COUNT_IN_TIME ? COMMAND_SET_PHASE : COMMAND_NONE,
                     .number = PHASE_RUNNING};
}

const ScreenType COUNT_IN_SCREEN = {"count-in",       INPUT_STEERS,       MOVES_GAME,
                                    .restarts = true, .command = command, .tick = tick};
