/* The game has just ended, and the board stays in full view for a moment. */
#include "controller/screens/all_screens.h"
#include "view/board/ending.h"

static Command tick(const Screen *screen, const Game *game, int64_t elapsed) {
    Phase next = game->type->cheer(game) == CHEER_TRIUMPH ? PHASE_CELEBRATION : PHASE_RESULT;
    return (Command){screen->age >= ENDING_DURATION ? COMMAND_SET_PHASE : COMMAND_NONE,
                     .number = (int32_t)next};
}

const ScreenType ENDING_SCREEN = {
    "ending",    INPUT_NAVIGATES, MOVES_GAME, .restarts = true, .settling_time = INT64_MAX,
    .tick = tick};
