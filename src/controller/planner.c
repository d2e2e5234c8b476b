#include "controller/planner.h"

#include "storage/tab_game.h"

Planner planner_new(Host *host, const Launch *launch) {
    return (Planner){host, *launch, launch->is_daily};
}

static uint32_t daily_seed(const Planner *planner) {
    return launch_daily_seed(host_date(planner->host, true));
}

static bool is_todays_game(const Planner *planner, const Rules *rules, uint32_t seed) {
    Rules daily = launch_daily_rules(rules->steering);
    return seed == daily_seed(planner) && rules_equal(rules, &daily);
}

static bool launch_accepts(const Planner *planner, const Replay *saved) {
    const Launch *launch = &planner->launch;
    if (launch->is_daily) {
        return is_todays_game(planner, &saved->rules, saved->seed);
    }
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &launch->overrides);
    Rules rules = options_to_rules(&asked);
    return (!launch->has_seed || launch->seed == saved->seed) && rules_equal(&rules, &saved->rules);
}

static bool find_set_down(const Planner *planner, Store *store, const UnfinishedList *list,
                          SavedGame *saved) {
    const Launch *launch = &planner->launch;
    bool wants_new = launch->is_autopilot || (launch->has_seed && !launch->is_reload);
    for (int32_t i = 0; i < list->count && !wants_new; i++) {
        replay_free(&saved->replay);
        bool is_read =
            !list->entries[i].is_left && store_load_game(store, &list->entries[i].id, saved);
        if (is_read && launch_accepts(planner, &saved->replay)) {
            return true;
        }
    }
    return false;
}

bool planner_find_saved(Planner *planner, Store *store, SavedGame *saved) {
    UnfinishedList list = store_find_games(store, date_of(host_date(planner->host, false)));
    bool is_tabs = planner->launch.is_reload && tab_game_read(planner->host, saved);
    if (!is_tabs) {
        return find_set_down(planner, store, &list, saved);
    }
    planner->wants_daily = saved->is_daily;
    return saved->replay.outcome.state == STATE_PLAYING;
}

GamePlan planner_resume(Planner *planner, const SavedGame *saved) {
    const Replay *past = &saved->replay;
    planner->wants_daily = saved->is_daily || is_todays_game(planner, &past->rules, past->seed);
    planner->launch.has_seed &= planner->launch.seed == past->seed;
    return (GamePlan){
        .kind = GAME_PLAYED, .id = saved->id, .is_daily = planner->wants_daily, .past = past};
}

void planner_want_daily(Planner *planner, bool wants_daily) {
    planner->wants_daily = wants_daily;
    planner->launch.has_seed = false;
}

void planner_follow_choice(Planner *planner, OptionId option) {
    planner->wants_daily = planner->wants_daily && OPTION_TABLE[option].is_personal;
}

bool planner_is_outdated(const Planner *planner, const Game *game) {
    return game->is_daily && game->model.frame == 0 && game->model.seed != daily_seed(planner);
}

Rules planner_next_rules(const Planner *planner, const Options *options) {
    Rules chosen = options_to_rules(options);
    return planner->wants_daily ? launch_daily_rules(chosen.steering) : chosen;
}

GamePlan planner_next(const Planner *planner, const Options *options) {
    const Launch *launch = &planner->launch;
    Date today = date_of(host_date(planner->host, false));
    GamePlan plan = {.kind = launch->is_autopilot ? GAME_AUTOPILOT : GAME_PLAYED,
                     .rules = planner_next_rules(planner, options),
                     .seed = launch->has_seed ? launch->seed : host_random(planner->host)};
    plan.id = game_id_new(today.text, host_random(planner->host));
    plan.seed = planner->wants_daily ? daily_seed(planner) : plan.seed;
    plan.is_daily = is_todays_game(planner, &plan.rules, plan.seed);
    return plan;
}
