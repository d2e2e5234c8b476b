/* The game has just ended, and the board stays in full view for a moment. */
#include "controller/screens/all_screens.h"
#include "view/board/ending.h"

static Command tick(const Screen *screen, int64_t elapsed) {
    return (Command){screen->age >= ENDING_DURATION ? COMMAND_SHOW_RESULT : COMMAND_NONE};
}

const ScreenType ENDING_SCREEN = {
    "ending",    INPUT_NAVIGATES, MOVES_GAME, .restarts = true, .settling_time = INT64_MAX,
    .tick = tick};
