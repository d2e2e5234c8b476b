/* The score dialog. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/occasions.h"
#include "controller/screens/outcome.h"
#include "controller/screens/races.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    const Game *game = situation->game;
    bool cheers = (game->standing.rank == 1 || game_stars(game) > 0) && !game_is_triumph(game);
    return (Command){cheers ? COMMAND_PLAY_SOUND : COMMAND_NONE, .sound = SOUND_RECORD};
}

static void add_standing(const Game *game, Panel *panel) {
    Standing standing = game->standing;
    ScoreLabel record = score_label(standing.best, standing.best_time);
    if (standing.rank == 1) {
        panel_add(panel, ITEM_CHEER,
                  game->occasion.kind == OCCASION_DAY ? "Your best of the day!" : "A new record!");
    } else if (standing.is_tied) {
        panel_add(panel, ITEM_CHEER, "A tie with your record!");
    } else if (standing.rank > 1) {
        panel_add(panel, ITEM_TEXT, "Number %d of your best  ·  Record %s", standing.rank,
                  record.text);
    } else if (standing.best_time > 0 || (standing.best > 0 && game->model.rules.goal == NO_GOAL)) {
        panel_add(panel, ITEM_TEXT, "Record %s", record.text);
    }
}

static void add_ways_on(const Situation *situation, Form *form) {
    const Game *game = situation->game;
    Occasion next = {OCCASION_GARDEN, game->occasion.number + 1};
    if (game_stars(game) > 0 && progress_is_open(store_progress(situation->store), next.number)) {
        form_add_main_button(form, "Next garden", (Command){COMMAND_PLAY, .occasion = next});
        form_add_button(form, "Play again", (Command){COMMAND_PLAY_AGAIN});
    } else {
        form_add_main_button(form, "Play again", (Command){COMMAND_PLAY_AGAIN});
    }
    form_add_beside(form, "More games", command_to_open(&PLAY_SCREEN));
}

static const char *copy_label(CopyState state, HostTraits traits) {
    static const char *const OUTCOMES[] = {
        [COPY_DONE] = "Copied", [COPY_REFUSED] = "Not copied", [COPY_SHARED] = "Shared"};
    const char *offer = traits.has_share_sheet ? "Share" : "Copy";
    return OUTCOMES[state] != NULL ? OUTCOMES[state] : offer;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    HostTraits traits = host_traits(situation->host);
    Panel *panel = &form->panel;
    panel->celebrates = game->standing.rank == 1 || game_stars(game) > 0 || game_is_triumph(game);
    outcome_add_score(game, panel);
    if (game->ghost != NULL) {
        races_report(game, copy_label(COPY_UNTRIED, traits), panel);
    }
    add_standing(game, panel);
    if (store_is_unsaved(situation->store, &game->id)) {
        panel_add(panel, ITEM_CHEER, "This score is not saved yet");
    }
    occasions_report(situation, panel);
    outcome_add_statistics(&game->model, panel);
    add_ways_on(situation, form);
    outcome_add_replays(game, form);
    outcome_add_last_row(situation, copy_label(situation->copy_state, traits), form);
}

const ScreenType RESULT_SCREEN = {"result",
                                  INPUT_NAVIGATES,
                                  MOVES_PANEL,
                                  .restarts = true,
                                  .settling_time = DIALOG_SETTLING_TIME,
                                  .begin = begin,
                                  .fill = fill,
                                  .command = outcome_command_of_own_game};
