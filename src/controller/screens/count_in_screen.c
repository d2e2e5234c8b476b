/* A paused game is about to go on, and the player has a moment to find the snake. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    /* The second tap of a double one is not a turn. */
    bool is_early = screen->age < COUNT_IN_BEAT;
    if (input.kind == INPUT_CLICK_BESIDE || (input.kind == INPUT_HALF && is_early)) {
        return (Command){COMMAND_NONE};
    }
    return PLAYING_SCREEN.command(screen, situation, form, input);
}

static Command tick(const Screen *screen, int64_t elapsed) {
    return (Command){screen->age >= COUNT_IN_TIME ? COMMAND_RUN : COMMAND_NONE};
}

const ScreenType COUNT_IN_SCREEN = {"count-in",       INPUT_STEERS,       MOVES_GAME,
                                    .restarts = true, .command = command, .tick = tick};
