#include "controller/screens/replay_controls.h"

#include "controller/screens/form.h"

enum { SKIPPED_FRAMES = 5 * FRAMES_PER_SECOND };

static Command command_to_close(const Situation *situation) {
    return (Command){situation->has_screen_beneath ? COMMAND_CLOSE_REPLAY : COMMAND_QUIT};
}

void replay_controls_add(const Situation *situation, Form *form) {
    int32_t first = form->panel.count;
    if (host_traits(situation->host).trades_replays) {
        form_add_beside(form, "Save the replay", (Command){COMMAND_SAVE_REPLAY});
    }
    form_add_beside(form, situation->has_screen_beneath ? N_("Back") : N_("Quit"),
                    command_to_close(situation))
        ->icon = ICON_CLOSE;
    form->panel.items[first].is_beside = form->panel.kind == PANEL_HINT;
}

static Command command_for_arrow(const Game *game, Input input) {
    if (input.direction == DIRECTION_LEFT || input.direction == DIRECTION_RIGHT) {
        int32_t skip = input.direction == DIRECTION_LEFT ? -SKIPPED_FRAMES : SKIPPED_FRAMES;
        return (Command){COMMAND_SEEK, .number = game->model.frame + skip};
    }
    int32_t pace = input.direction == DIRECTION_UP ? 2 * game->pace : game->pace / 2;
    bool is_possible = pace >= SLOWEST_PACE && pace <= FASTEST_PACE && !input.is_repeat;
    return (Command){COMMAND_SET_PACE, .number = is_possible ? pace : game->pace};
}

Command replay_controls_command(const Situation *situation, Input input) {
    const Game *game = situation->game;
    switch (input.kind) {
    case INPUT_DIRECTION:
        return command_for_arrow(game, input);
    case INPUT_SEEK:
        return (Command){COMMAND_SEEK,
                         .number = (int32_t)round(input.share * game->recording.outcome.frames)};
    case INPUT_STEP:
        return (Command){COMMAND_STEP, input.step};
    case INPUT_SPEED:
        return (Command){COMMAND_SET_PACE,
                         .number = game->pace < FASTEST_PACE ? 2 * game->pace : SLOWEST_PACE};
    case INPUT_BACK:
        return command_to_close(situation);
    default:
        return (Command){COMMAND_NONE};
    }
}
