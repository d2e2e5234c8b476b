/* The daily game: the default rules, with the date in UTC as the seed. */
#include "controller/games/kinds/plain.h"
#include "journey/days.h"

#include <stdio.h>

static void plan(GamePlan *plan, const Planning *planning) {
    plan->setup.date = planning->utc_today;
    plan->rules = daily_game_rules(chosen_steering(planning));
    plan->seed = (uint32_t)plan->setup.date;
    plan->has_seed = true;
}

static GameName name(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language) {
    GameName name;
    tr_print(language, name.text, sizeof name.text, "The daily game of %s",
             date_of(setup.date).text);
    return name;
}

static void fill_bar(const Game *game, BarStatus *bar) {
    bar_status_name(bar, "Daily");
}

const GameType DAILY_GAME = {.is_special = true,
                             .has_score = true,
                             .ready_title = N_("Daily game  ·  %s"),
                             .plan = plan,
                             .name = name,
                             .rule_note = fixed_rule_note,
                             .record = plain_record,
                             .rank = plain_rank,
                             .introduce = plain_introduce,
                             .fill_bar = fill_bar,
                             .tell_ending = plain_tell_ending,
                             .tell_standing = plain_tell_standing,
                             .cheer = plain_cheer,
                             .sequel = plain_sequel};
