#include "controller/screens/replay_controls.h"

#include "controller/screens/form.h"

enum { FASTEST_PACE = 8 };

static Command closing(const Situation *situation) {
    return (Command){situation->has_screen_beneath ? COMMAND_CLOSE_REPLAY : COMMAND_QUIT};
}

void replay_controls_add(const Situation *situation, Form *form) {
    if (host_traits(situation->host).trades_replays) {
        form_add_beside(form, "Save", (Command){COMMAND_SAVE_REPLAY})->icon = ICON_SAVE;
    }
    form_add_beside(form, situation->has_screen_beneath ? "Back" : "Quit", closing(situation))
        ->icon = ICON_CLOSE;
}

static int32_t pace_toward(int32_t pace, Direction direction) {
    bool is_faster = direction == DIRECTION_UP || direction == DIRECTION_RIGHT;
    int32_t wanted = is_faster ? 2 * pace : pace / 2;
    return wanted >= 1 && wanted <= FASTEST_PACE ? wanted : pace;
}

Command replay_controls_command(const Situation *situation, Input input) {
    int32_t pace = situation->game->pace;
    switch (input.kind) {
    case INPUT_DIRECTION:
        return (Command){COMMAND_SET_PACE, .number = pace_toward(pace, input.direction)};
    case INPUT_SPEED:
        return (Command){COMMAND_SET_PACE, .number = pace < FASTEST_PACE ? 2 * pace : 1};
    case INPUT_BACK:
        return closing(situation);
    default:
        return (Command){COMMAND_NONE};
    }
}
