#include "controller/games/next_game.h"

#include "storage/maze_names.h"
#include "storage/tab_game.h"

GameRequest next_game_like(const Game *game) {
    return (GameRequest){game->setup, game->ghost != NULL ? &game->ghost->recording : NULL};
}

GameRequest next_game_like_saved(const SavedGame *game) {
    return (GameRequest){game->setup, game->setup.kind == GAME_RACE ? &game->ghost : NULL};
}

GameRequest next_game_challenge(const Replay *challenge) {
    return (GameRequest){game_setup_of_race(game_setup_recognise(challenge), true), challenge};
}

GamePlan next_game_preview(GameRequest request, const Planning *planning) {
    const Launch *launch = planning->launch;
    GamePlan plan = {launch->is_autopilot ? BY_AUTOPILOT : BY_PERSON, .setup = request.setup,
                     .seed = launch->seed, .has_seed = launch->has_seed, .ghost = request.ghost};
    game_type_of(plan.setup.kind)->plan(&plan, planning);
    return plan;
}

GamePlan next_game_plan(GameRequest request, const Planning *planning, Host *host) {
    GamePlan plan = next_game_preview(request, planning);
    plan.seed = plan.has_seed ? plan.seed : host_random(host);
    GameId fresh = game_id_new(date_of(planning->today).text, host_random(host));
    plan.id = plan.id.name[0] != '\0' ? plan.id : fresh;
    const Driver *driver = host_traits(host).driver;
    bool is_driven =
        (plan.steered_by == BY_AUTOPILOT && driver_steers(driver, &plan.rules, PLAYER_ONE)) ||
        driver_steers(driver, &plan.rules, PLAYER_TWO);
    plan.driver = is_driven ? driver : NULL;
    return plan;
}

/* Whether a saved game matches the flags, which it does if they would not change its rules or its
 * seed. */
static bool flags_accept(const Launch *launch, const Replay *saved) {
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &launch->overrides);
    Rules rules = options_to_rules(&asked);
    bool names_opponent = launch->has_players || launch->opponent != OPPONENT_NONE;
    rules.opponent = names_opponent ? launch->opponent : saved->rules.opponent;
    rules.swaps_starts = saved->rules.swaps_starts;
    return (!launch->has_seed || launch->seed == saved->seed) && rules_equal(&rules, &saved->rules);
}

static bool is_requested(GameRequest request, const Planning *planning, const SavedGame *saved) {
    if (request.setup.kind == GAME_PLAIN || request.setup.kind == GAME_MATCH) {
        return flags_accept(planning->launch, &saved->replay);
    }
    return game_setup_equals(next_game_preview(request, planning).setup, saved->setup) &&
           (request.ghost == NULL || replay_equals(request.ghost, &saved->ghost));
}

bool next_game_find_saved(GameRequest *request, const Planning *planning, Store *store,
                          SavedGame *saved) {
    const Launch *launch = planning->launch;
    saved_games_adopt(store, date_of(planning->today));
    UnfinishedList list = saved_games_list(store);
    if (launch->is_reload && tab_game_read(store, saved)) {
        *request = next_game_like_saved(saved);
        return replay_is_unfinished(&saved->replay) || game_type_of(saved->setup.kind)->has_rounds;
    }
    bool wants_new =
        launch->is_autopilot || launch->has_second_bot || (launch->has_seed && !launch->is_reload);
    for (int32_t i = 0; i < list.count && !wants_new; i++) {
        saved_game_free(saved);
        if (!list.entries[i].is_left && saved_games_read(store, &list.entries[i], saved) &&
            is_requested(*request, planning, saved)) {
            return true;
        }
    }
    return false;
}

GameName game_name_of(const Store *store, GameSetup setup, const Rules *rules) {
    MazeName maze = maze_names_read(store, rule_set_of(rules).maze_fingerprint);
    return game_type_of(setup.kind)->name(setup, rules, maze.text, store->language);
}

void game_find_names(Game *game, const Store *store) {
    game->name = game_name_of(store, game->setup, &game->model.rules);
    game->course_name = game_name_of(store, game_setup_course(game->setup), &game->model.rules);
}
