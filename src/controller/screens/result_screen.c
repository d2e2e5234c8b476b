/* The score dialog. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/outcome.h"

static Command begin(Screen *screen, const Situation *situation) {
    bool is_record = situation->game->standing.rank == 1;
    return (Command){is_record ? COMMAND_PLAY_SOUND : COMMAND_NONE, .sound = SOUND_RECORD};
}

static void add_standing(Standing standing, Panel *panel) {
    if (standing.rank == 1) {
        panel_add(panel, ITEM_CHEER, "A new record!");
    } else if (standing.is_tied) {
        panel_add(panel, ITEM_CHEER, "A tie with your record!");
    } else if (standing.rank > 1) {
        panel_add(panel, ITEM_TEXT, "Number %d of your best  ·  Record %d", standing.rank,
                  standing.best);
    } else if (standing.best > 0) {
        panel_add(panel, ITEM_TEXT, "Record %d", standing.best);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    static const char *const COPY_LABELS[] = {[COPY_UNTRIED] = "Copy",
                                              [COPY_PENDING] = "Copy",
                                              [COPY_DONE] = "Copied",
                                              [COPY_REFUSED] = "Not copied"};
    const Game *game = situation->game;
    HostTraits traits = host_traits(situation->host);
    form->panel.celebrates = game->standing.rank == 1 || game->model.state == STATE_FILLED;
    outcome_add_score(game, &form->panel);
    add_standing(game->standing, &form->panel);
    if (situation->is_unsaved) {
        panel_add(&form->panel, ITEM_CHEER, "This score is not saved yet");
    }
    outcome_add_statistics(&game->model, &form->panel);
    form_add_main_button(form, "Play again", (Command){COMMAND_PLAY_AGAIN});
    form_add_button(form, "Options", command_to_open(&OPTIONS_SCREEN));
    form_add_beside(form, "Replay", (Command){COMMAND_WATCH_GAME});
    form_add_beside(form, COPY_LABELS[situation->copy_state], (Command){COMMAND_COPY});
    if (traits.trades_replays) {
        form_add_beside(form, "Save", (Command){COMMAND_SAVE_REPLAY});
    }
    if (traits.can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    return input.kind == INPUT_BACK ? command_to_open(&MENU_SCREEN)
                                    : outcome_command(screen, form, input);
}

const ScreenType RESULT_SCREEN = {"result",
                                  INPUT_NAVIGATES,
                                  MOVES_PANEL,
                                  .restarts = true,
                                  .settling_time = DIALOG_SETTLING_TIME,
                                  .begin = begin,
                                  .fill = fill,
                                  .command = command};
