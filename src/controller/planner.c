#include "controller/planner.h"

#include "options/mazes.h"
#include "storage/kept_ghost.h"
#include "storage/tab_game.h"

bool planner_start(Planner *planner, Host *host, const Launch *launch, const Progress *progress,
                   Problem *problem) {
    *planner = (Planner){host, *launch, {occasion_asked(launch, 0, 0)}};
    planner->wish.opponent =
        planner->wish.occasion.kind == OCCASION_NONE ? launch->opponent : OPPONENT_NONE;
    if (launch->garden == 0 || progress_is_open(progress, launch->garden)) {
        return true;
    }
    planner->wish = (Wish){0};
    return problem_set(problem, "garden %d is not open yet: the journey has come to garden %d",
                       launch->garden, progress_next_garden(progress));
}

static Occasion next_occasion(const Planner *planner) {
    Occasion next = planner->wish.occasion;
    if (next.kind != OCCASION_NONE && next.number == 0) {
        next.number = host_date(planner->host, next.kind == OCCASION_DAILY);
    }
    return next;
}

static bool is_wished_race(const Planner *planner, const Replay *game) {
    Rules rules = game->rules;
    rules.steering = planner->ghost.rules.steering;
    return planner->wish.ghost != NULL && game->seed == planner->ghost.seed &&
           rules_equal(&rules, &planner->ghost.rules);
}

static bool launch_accepts(const Planner *planner, const Replay *saved) {
    const Launch *launch = &planner->launch;
    if (planner->wish.ghost != NULL) {
        return is_wished_race(planner, saved);
    }
    if (planner->wish.occasion.kind != OCCASION_NONE) {
        return occasion_equals(occasion_of(&saved->rules, saved->seed), next_occasion(planner));
    }
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &launch->overrides);
    Rules rules = options_to_rules(&asked);
    bool names_opponent = launch->has_players || launch->opponent != OPPONENT_NONE;
    rules.opponent = names_opponent ? launch->opponent : saved->rules.opponent;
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
    planner_follow_game(planner, saved);
    return replay_is_unfinished(&saved->replay);
}

static void recall_ghost(Planner *planner, const GameId *race) {
    Replay ghost = {0};
    Wish wish = {.ghost = &ghost};
    if (kept_ghost_read(planner->host, race, &ghost, &wish.is_challenge)) {
        planner_want(planner, wish);
    }
    replay_free(&ghost);
}

GamePlan planner_follow_game(Planner *planner, const SavedGame *saved) {
    const Replay *past = &saved->replay;
    Occasion occasion = occasion_of(&past->rules, past->seed);
    planner->launch.has_seed &= planner->launch.seed == past->seed;
    bool is_as_wished =
        occasion.kind != OCCASION_NONE && occasion_equals(occasion, planner->wish.occasion);
    if (!is_wished_race(planner, past)) {
        recall_ghost(planner, &saved->id);
    }
    if (!is_as_wished && !is_wished_race(planner, past)) {
        occasion.number = occasion.kind == OCCASION_GARDEN ? occasion.number : 0;
        planner->wish = (Wish){planner->launch.has_seed ? (Occasion){OCCASION_NONE} : occasion,
                               past->rules.opponent};
    }
    return (GamePlan){GAME_PLAYED, saved->id,
                      .ghost = is_wished_race(planner, past) ? planner->wish.ghost : NULL,
                      .is_challenge = planner->wish.is_challenge};
}

void planner_want(Planner *planner, Wish wish) {
    Replay ghost = wish.ghost != NULL ? replay_copy(wish.ghost) : (Replay){0};
    replay_free(&planner->ghost);
    planner->ghost = ghost;
    planner->wish = wish;
    planner->wish.ghost = wish.ghost != NULL ? &planner->ghost : NULL;
    planner->launch.has_seed = false;
}

void planner_follow_choice(Planner *planner, OptionId option) {
    if (!OPTION_TABLE[option].is_personal) {
        planner->wish =
            (Wish){.opponent = option != OPTION_MODE ? planner->wish.opponent : OPPONENT_NONE};
    }
}

bool planner_is_outdated(const Planner *planner, const Game *game) {
    return planner->wish.occasion.kind != OCCASION_NONE && game->model.frame == 0 &&
           !occasion_equals(game->occasion, next_occasion(planner));
}

static bool find_round_rules(const Planner *planner, const Options *options, Rules *rules,
                             Problem *problem) {
    Opponent opponent = planner->wish.opponent;
    if (launch_round_rules(&planner->launch, options, opponent, rules, problem)) {
        return true;
    }
    Options open = *options;
    Problem ignored;
    open.values[OPTION_MAZE] = MAZE_NONE;
    launch_round_rules(&planner->launch, &open, opponent, rules, &ignored);
    return problem_set(problem, "This maze has no start for two snakes, so the board is open.");
}

bool planner_next_rules(const Planner *planner, const Options *options, Rules *rules,
                        Problem *problem) {
    Steering steering = (Steering)options->values[OPTION_STEERING];
    if (planner->wish.opponent != OPPONENT_NONE) {
        return find_round_rules(planner, options, rules, problem);
    }
    if (planner->wish.ghost != NULL) {
        *rules = planner->ghost.rules;
        rules->steering = steering;
    } else if (planner->wish.occasion.kind != OCCASION_NONE) {
        *rules = occasion_rules(next_occasion(planner), steering);
    } else {
        *rules = options_to_rules(options);
    }
    return true;
}

static uint32_t next_seed(const Planner *planner) {
    if (planner->wish.ghost != NULL) {
        return planner->ghost.seed;
    }
    if (planner->wish.occasion.kind != OCCASION_NONE) {
        return occasion_seed(next_occasion(planner));
    }
    return planner->launch.has_seed ? planner->launch.seed : host_random(planner->host);
}

GamePlan planner_next(const Planner *planner, const Options *options, const Game *last,
                      ProblemSink sink) {
    const Wish *wish = &planner->wish;
    Date today = date_of(host_date(planner->host, false));
    GamePlan plan = {
        planner->launch.is_autopilot && wish->ghost == NULL ? GAME_AUTOPILOT : GAME_PLAYED,
        .seed = next_seed(planner), .ghost = wish->ghost, .is_challenge = wish->is_challenge};
    Problem remark;
    plan.id = game_id_new(today.text, host_random(planner->host));
    if (!planner_next_rules(planner, options, &plan.rules, &remark)) {
        problem_report(sink, &remark);
    }
    if (last != NULL && game_is_over(last) && replay_is_unfinished(&last->recording)) {
        plan.id = last->id;
        plan.match = replay_match_after(&last->recording);
        plan.rules = last->model.rules;
    }
    return plan;
}

void planner_free(Planner *planner) {
    replay_free(&planner->ghost);
}
