/* Unfinished games: the latest that ate a fly, each a button that takes it up again. */
#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_LOAD_GAMES};
}

static void add_game(const Replay *game, int32_t place, Form *form) {
    PanelItem *item = form_add(form, ITEM_RECORD, "", (Command){COMMAND_TAKE_UP, .number = place});
    Match match = replay_match_after(game);
    if (rules_are_for_round(&game->rules)) {
        snprintf(item->text, sizeof item->text, "Match %d – %d", match.wins[PLAYER_ONE],
                 match.wins[PLAYER_TWO]);
    } else {
        snprintf(item->text, sizeof item->text, "Score %d", game->outcome.score);
    }
    snprintf(item->value, sizeof item->value, "%s played",
             duration_of(game->outcome.frames / FRAMES_PER_SECOND).text);
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const OfferedGames *offered = store_offered(situation->store);
    Panel *panel = &form->panel;
    panel->kind = PANEL_TABLE;
    panel_add(panel, ITEM_HEADING, "Unfinished games");
    for (int32_t place = 0; place < offered->count; place++) {
        add_game(&offered->games[place].replay, place, form);
    }
    Command focused = screen->focus != NO_ITEM ? form->commands[screen->focus] : (Command){0};
    if (focused.kind == COMMAND_TAKE_UP) {
        panel_add(panel, ITEM_HELP, "%s", offered->names[focused.number].text);
        panel->preview = offered->games[focused.number].replay.rules.maze;
    } else {
        panel_add(panel, ITEM_HELP,
                  "The five latest games that you left with a fly caught wait here.");
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType UNFINISHED_SCREEN = {"unfinished", INPUT_NAVIGATES, .begin = begin, .fill = fill};
