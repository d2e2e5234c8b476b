/* The dialog after a round of two snakes. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/matches.h"
#include "controller/screens/outcome.h"

static Command begin(Screen *screen, const Situation *situation) {
    const Game *game = situation->game;
    bool cheers = !replay_is_unfinished(&game->recording) &&
                  (game_has_two_players(game) || snake_model_has_won(&game->model, PLAYER_ONE));
    return (Command){cheers ? COMMAND_PLAY_SOUND : COMMAND_NONE, .sound = SOUND_RECORD};
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    bool goes_on = replay_is_unfinished(&situation->game->recording);
    matches_report(situation->game, &form->panel);
    form_add_main_button(form, goes_on ? "Next round" : "Rematch", (Command){COMMAND_PLAY_AGAIN});
    form_add_beside(form, "More games", command_to_open(&PLAY_SCREEN));
    outcome_add_replays(situation->game, form);
    outcome_add_last_row(situation, NULL, form);
}

const ScreenType ROUND_RESULT_SCREEN = {"round result",
                                        INPUT_NAVIGATES,
                                        MOVES_PANEL,
                                        .restarts = true,
                                        .settling_time = DIALOG_SETTLING_TIME,
                                        .begin = begin,
                                        .fill = fill,
                                        .command = outcome_command_of_own_game};
