#include "controller/planner.h"

#include "storage/tab_game.h"

bool planner_start(Planner *planner, Host *host, const Launch *launch, const Progress *progress,
                   Problem *problem) {
    *planner = (Planner){host, *launch, occasion_asked(launch, 0, 0)};
    if (launch->garden == 0 || progress_is_open(progress, launch->garden)) {
        return true;
    }
    planner->wanted = (Occasion){OCCASION_NONE};
    return problem_set(problem, "garden %d is not open yet: the journey has come to garden %d",
                       launch->garden, progress_next_garden(progress));
}

static Occasion next_occasion(const Planner *planner) {
    Occasion next = planner->wanted;
    if (next.kind != OCCASION_NONE && next.number == 0) {
        next.number = host_date(planner->host, next.kind == OCCASION_DAILY);
    }
    return next;
}

static bool launch_accepts(const Planner *planner, const Replay *saved) {
    const Launch *launch = &planner->launch;
    if (planner->wanted.kind != OCCASION_NONE) {
        return occasion_equals(occasion_of(&saved->rules, saved->seed), next_occasion(planner));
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
    planner_follow_game(planner, &saved->replay);
    return saved->replay.outcome.state == STATE_PLAYING;
}

void planner_follow_game(Planner *planner, const Replay *saved) {
    Occasion occasion = occasion_of(&saved->rules, saved->seed);
    planner->launch.has_seed &= planner->launch.seed == saved->seed;
    if (!occasion_equals(occasion, planner->wanted)) {
        occasion.number = occasion.kind == OCCASION_GARDEN ? occasion.number : 0;
        planner->wanted = planner->launch.has_seed ? (Occasion){OCCASION_NONE} : occasion;
    }
}

void planner_want(Planner *planner, Occasion occasion) {
    planner->wanted = occasion;
    planner->launch.has_seed = false;
}

void planner_follow_choice(Planner *planner, OptionId option) {
    if (!OPTION_TABLE[option].is_personal) {
        planner->wanted = (Occasion){OCCASION_NONE};
    }
}

bool planner_is_outdated(const Planner *planner, const Game *game) {
    return planner->wanted.kind != OCCASION_NONE && game->model.frame == 0 &&
           !occasion_equals(game->occasion, next_occasion(planner));
}

Rules planner_next_rules(const Planner *planner, const Options *options) {
    Rules chosen = options_to_rules(options);
    Occasion occasion = next_occasion(planner);
    return occasion.kind != OCCASION_NONE ? occasion_rules(occasion, chosen.steering) : chosen;
}

GamePlan planner_next(const Planner *planner, const Options *options) {
    const Launch *launch = &planner->launch;
    Date today = date_of(host_date(planner->host, false));
    GamePlan plan = {.kind = launch->is_autopilot ? GAME_AUTOPILOT : GAME_PLAYED,
                     .rules = planner_next_rules(planner, options),
                     .seed = launch->has_seed ? launch->seed : host_random(planner->host)};
    plan.id = game_id_new(today.text, host_random(planner->host));
    if (planner->wanted.kind != OCCASION_NONE) {
        plan.seed = occasion_seed(next_occasion(planner));
    }
    return plan;
}
