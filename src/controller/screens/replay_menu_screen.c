/* What can be done with the game that has just ended: watch it, race it or send it to a friend. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/sharing.h"

enum { LAST_FRAMES = 10 * FRAMES_PER_SECOND };

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING,
              game->type->has_rounds ? N_("This round") : N_("This game"));
    form_add_main_button(form, "Watch the replay", (Command){COMMAND_WATCH_GAME});
    form_add_button(form, "Watch the last 10 seconds",
                    (Command){COMMAND_WATCH_GAME, .number = game->model.frame - LAST_FRAMES});
    if (game_can_be_raced(game)) {
        form_add_button(form, "Race its ghost", (Command){COMMAND_RACE_GAME});
    }
    if (game_has_friends_maze(game)) {
        form_add_button(form, "Keep or edit its maze", (Command){COMMAND_SHOW_MAZE});
    }
    if (game->type->has_score) {
        form_add_button(form, sharing_copy_label(situation->host, situation->copy_state),
                        (Command){COMMAND_COPY});
    }
    if (host_traits(situation->host).trades_replays) {
        form_add_button(form, "Save the replay", (Command){COMMAND_SAVE_REPLAY});
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType REPLAY_MENU_SCREEN = {"replay menu", INPUT_NAVIGATES, .fill = fill};
