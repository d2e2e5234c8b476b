/* A trial of the editor's drawing. It is a plain game that is never saved or ranked. The editor
 * returns as soon as it stops, so it has no introduction and no result. */
#include "controller/games/kinds/plain.h"

static void plan(GamePlan *plan, const Planning *planning) {
    PLAIN_GAME.plan(plan, planning);
    plan->steered_by = BY_PERSON;
}

static Standing rank(const Game *game, const Bests *bests, bool has_ended) {
    return (Standing){0};
}

static void fill_bar(const Game *game, BarStatus *bar) {
    bar_status_name(bar, "Trying it");
    bar->best = 0;
    bar->button = ICON_CLOSE;
}

const GameType TRIAL_GAME = {
    .is_trial = true, .plan = plan, .rank = rank, .fill_bar = fill_bar, .cheer = plain_cheer};
