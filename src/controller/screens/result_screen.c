/* The score dialog. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/outcome.h"

typedef struct {
    bool is_copied;
} State;

static Command begin(Screen *screen, const Situation *situation) {
    *(State *)screen->state = (State){0};
    bool is_record = situation->game->standing.rank == 1;
    return (Command){is_record ? COMMAND_PLAY_SOUND : COMMAND_NONE, .sound = SOUND_RECORD};
}

static void add_standing(Standing standing, Panel *panel) {
    if (standing.rank == 1) {
        panel_add(panel, ITEM_CHEER, "A new record!");
    } else if (standing.rank > 1) {
        panel_add(panel, ITEM_TEXT, "Number %d of your best  ·  Record %d", standing.rank,
                  standing.best);
    } else if (standing.best > 0) {
        panel_add(panel, ITEM_TEXT, "Record %d", standing.best);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const State *state = screen->state;
    const Game *game = situation->game;
    HostTraits traits = host_traits(situation->host);
    form->panel.celebrates = game->standing.rank == 1 || game->model.state == STATE_FILLED;
    outcome_add_score(game, &form->panel);
    add_standing(game->standing, &form->panel);
    outcome_add_statistics(&game->model, &form->panel);
    form_add_main_button(form, "Play again", (Command){COMMAND_PLAY_AGAIN});
    form_add_button(form, "Options", command_to_open(&OPTIONS_SCREEN));
    form_add_beside(form, "Replay", (Command){COMMAND_WATCH_GAME});
    form_add_beside(form, state->is_copied ? "Copied" : "Copy", (Command){COMMAND_COPY});
    if (traits.trades_replays) {
        form_add_beside(form, "Save", (Command){COMMAND_SAVE_REPLAY});
    }
    if (traits.can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    State *state = screen->state;
    if (input.kind == INPUT_BACK) {
        return command_to_open(&MENU_SCREEN);
    }
    Command result = outcome_command(screen, form, input);
    state->is_copied |= result.kind == COMMAND_COPY;
    return result;
}

const ScreenType RESULT_SCREEN = {"result",
                                  INPUT_NAVIGATES,
                                  MOVES_PANEL,
                                  .state_size = sizeof(State),
                                  .settling_time = DIALOG_SETTLING_TIME,
                                  .begin = begin,
                                  .fill = fill,
                                  .command = command};
