/* The rival's three levels. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    static const char *const LEVELS[][2] = {
        {N_("Easy"), N_("It is greedy, and turns late.")},
        {C_("level of the rival", "Normal"), N_("It is careful, but now and then it drifts.")},
        {N_("Hard"), N_("It plans ahead, and makes no slips.")}};
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING, "A rival");
    for (int32_t level = 0; level <= OPPONENT_HARD - OPPONENT_EASY; level++) {
        Opponent rival = (Opponent)(OPPONENT_EASY + level);
        Command play = {COMMAND_PLAY, .setup = {GAME_MATCH, .opponent = rival}};
        PanelItem *item = form_add_card(form, LEVELS[level][0], LEVELS[level][1], play);
        item->card.picture = PICTURE_MATCH;
        item->card.number = level + 1;
        item->is_highlighted = situation->game->setup.opponent == rival;
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType RIVAL_SCREEN = {"rival", INPUT_NAVIGATES, .fill = fill};
