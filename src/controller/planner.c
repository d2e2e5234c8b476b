#include "controller/planner.h"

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

bool planner_may_resume(const Planner *planner) {
    const Launch *launch = &planner->launch;
    return !launch->is_autopilot && (!launch->has_seed || launch->is_reload);
}

bool planner_accepts(const Planner *planner, const Replay *saved) {
    const Launch *launch = &planner->launch;
    if (launch->is_daily) {
        return is_todays_game(planner, &saved->rules, saved->seed);
    }
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &launch->overrides);
    Rules rules = options_to_rules(&asked);
    return (!launch->has_seed || launch->seed == saved->seed) && rules_equal(&rules, &saved->rules);
}

GamePlan planner_resume(Planner *planner, const Replay *saved) {
    planner->wants_daily = is_todays_game(planner, &saved->rules, saved->seed);
    return (GamePlan){.kind = GAME_PLAYED, .is_daily = planner->wants_daily, .past = saved};
}

void planner_want_daily(Planner *planner, bool wants_daily) {
    planner->wants_daily = wants_daily;
}

void planner_follow_choice(Planner *planner, OptionId option) {
    planner->wants_daily = planner->wants_daily && OPTION_TABLE[option].is_personal;
}

Rules planner_next_rules(const Planner *planner, const Options *options) {
    Rules chosen = options_to_rules(options);
    return planner->wants_daily ? launch_daily_rules(chosen.steering) : chosen;
}

GamePlan planner_next(const Planner *planner, const Options *options) {
    const Launch *launch = &planner->launch;
    GamePlan plan = {.kind = launch->is_autopilot ? GAME_AUTOPILOT : GAME_PLAYED,
                     .rules = planner_next_rules(planner, options),
                     .seed = launch->has_seed ? launch->seed : host_random(planner->host)};
    plan.seed = planner->wants_daily ? daily_seed(planner) : plan.seed;
    plan.is_daily = is_todays_game(planner, &plan.rules, plan.seed);
    return plan;
}
