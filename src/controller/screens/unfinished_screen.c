/* Unfinished games: the latest saved games in which a fly was caught. Each is a button that resumes
 * the game. */
#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_LOAD_GAMES};
}

static void add_game(const OfferedGame *game, int32_t place, Form *form) {
    PanelItem *item =
        form_add(form, ITEM_RECORD, "", (Command){COMMAND_RESUME_SAVED, .number = place});
    Match match = game->match;
    if (!game_type_of(game->kind)->has_score) {
        tr_print(form->panel.language, item->text, sizeof item->text, "Match %d – %d",
                 match.wins[PLAYER_ONE], match.wins[PLAYER_TWO]);
    } else {
        tr_print(form->panel.language, item->text, sizeof item->text, "Score %d",
                 game->outcome.score);
    }
    tr_print(form->panel.language, item->value, sizeof item->value, "%s played",
             duration_of(game->outcome.frames / FRAMES_PER_SECOND).text);
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const OfferedGame *offered = situation->lists->offered;
    Panel *panel = &form->panel;
    panel->kind = PANEL_TABLE;
    panel_add(panel, ITEM_HEADING, "Unfinished games");
    form_warn_of_unsaved(form, situation);
    for (int32_t place = 0; place < situation->lists->offered_count; place++) {
        add_game(&offered[place], place, form);
    }
    Command focused = screen->focus != NO_ITEM ? form->commands[screen->focus] : (Command){0};
    if (focused.kind == COMMAND_RESUME_SAVED) {
        panel_add(panel, ITEM_HELP, "%s", offered[focused.number].name.text);
        panel->preview = offered[focused.number].maze;
    } else {
        panel_add(panel, ITEM_HELP, "The latest games that you left with a fly caught wait here.");
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType UNFINISHED_SCREEN = {"unfinished", INPUT_NAVIGATES, .begin = begin, .fill = fill};
