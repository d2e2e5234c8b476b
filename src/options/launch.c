#include "options/launch.h"

#include "base/calendar.h"
#include "options/mazes.h"
#include "options/rounds.h"

Launch launch_default(void) {
    return (Launch){.overrides = options_default()};
}

static bool set_seed(Launch *launch, Span value, Problem *problem) {
    if (!span_to_number(value, 0, UINT32_MAX, &launch->seed)) {
        return problem_set(problem, "seed accepts a whole number from 0 to %u, not '%s'",
                           UINT32_MAX, span_quote(value).text);
    }
    launch->has_seed = true;
    return true;
}

static bool set_garden(Launch *launch, Span value, Problem *problem) {
    uint32_t number = 0;
    if (!span_to_number(value, 1, LAUNCH_LAST_GARDEN, &number)) {
        return problem_set(problem, "garden accepts a whole number from 1 to %u, not '%s'",
                           LAUNCH_LAST_GARDEN, span_quote(value).text);
    }
    launch->garden = (int32_t)number;
    return true;
}

static bool set_day(Launch *launch, Span value, Problem *problem) {
    if (span_is(value, "today")) {
        launch->day = LAUNCH_TODAY;
        return true;
    }
    return calendar_parse(value, &launch->day) ||
           problem_set(problem, "day accepts today or a real date as YYYY-MM-DD, not '%s'",
                       span_quote(value).text);
}

/* If a rival was asked for, it steers the second snake whatever the number of players. */
static bool set_players(Launch *launch, Span value, Problem *problem) {
    uint32_t players = 0;
    if (!span_to_number(value, 1, 2, &players)) {
        return problem_set(problem, "players accepts 1 or 2, not '%s'", span_quote(value).text);
    }
    launch->has_players = true;
    if (launch->opponent < OPPONENT_EASY) {
        launch->opponent = players == 2 ? OPPONENT_PERSON : OPPONENT_NONE;
    }
    return true;
}

static bool set_rival(Launch *launch, Span value, Problem *problem) {
    Opponent rival = opponent_from_name(value);
    if (rival < OPPONENT_EASY) {
        return problem_set(problem, "rival accepts easy, normal or hard, not '%s'",
                           span_quote(value).text);
    }
    launch->opponent = rival;
    return true;
}

static const struct {
    const char *name;
    bool (*set)(Launch *launch, Span value, Problem *problem);
} SETTERS[] = {{"seed", set_seed},
               {"garden", set_garden},
               {"day", set_day},
               {"players", set_players},
               {"rival", set_rival}};
enum { SETTER_COUNT = sizeof SETTERS / sizeof *SETTERS };

static bool set_by_name(Launch *launch, Span name, Span value, Problem *problem) {
    OptionId option = OPTION_SIZE;
    if (option_find(name, &option)) {
        bool is_set = options_set(&launch->overrides, option, value, problem);
        launch->has_goal |= is_set && option == OPTION_GOAL;
        return is_set;
    }
    for (int i = 0; i < SETTER_COUNT; i++) {
        if (span_is(name, SETTERS[i].name)) {
            return SETTERS[i].set(launch, value, problem);
        }
    }
    return problem_set(problem, "'%s' is not an option", span_quote(name).text);
}

bool launch_resembles_name(Span name) {
    bool resembles = false;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        resembles |= span_resembles(name, OPTION_TABLE[id].name);
    }
    for (int i = 0; i < SETTER_COUNT; i++) {
        resembles |= span_resembles(name, SETTERS[i].name);
    }
    return resembles;
}

static bool names_a_whole_game(const Launch *launch) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (OPTION_TABLE[id].since == 1 && !launch->overrides.is_given[id]) {
            return false;
        }
    }
    return launch->has_seed;
}

bool launch_set(Launch *launch, Span name, Span value, Problem *problem) {
    bool is_set = set_by_name(launch, name, value, problem);
    /* A command or link from an older Snake gives a seed and every rule of version 1, but none of
     * the later rules. That game used their defaults, so the player's settings must not change
     * them. */
    if (names_a_whole_game(launch)) {
        for (OptionId id = 0; id < OPTION_COUNT; id++) {
            launch->overrides.is_given[id] |= OPTION_TABLE[id].since > 1;
        }
    }
    return is_set;
}

bool launch_round_rules(const Launch *launch, const Options *options, Opponent opponent,
                        Rules *rules, Problem *problem) {
    *rules = options_to_rules(options);
    rules->opponent = opponent;
    rules->mode = MODE_CLASSIC;
    rules->goal = launch->has_goal ? launch->overrides.values[OPTION_GOAL] : ROUND_GOAL;
    return rounds_check(rules, problem);
}

static bool check_round(const Launch *launch, const Options *options, Problem *problem) {
    Rules rules = options_to_rules(options);
    rules.opponent = launch->opponent;
    rules.mode = (Mode)launch->overrides.values[OPTION_MODE]; /* a saved mode is ignored */
    return rounds_check(&rules, problem);
}

bool launch_apply(const Launch *launch, Options *options, Problem *problem) {
    const Options *overrides = &launch->overrides;
    options_overlay(options, overrides);
    bool asks_for_start = overrides->is_given[OPTION_INITIAL_LENGTH] ||
                          (overrides->values[OPTION_MAZE] == MAZE_FROM_FILE &&
                           !options->is_given[OPTION_INITIAL_LENGTH]);
    return (!asks_for_start || options_check(options, problem)) &&
           check_round(launch, options, problem);
}

static int count_fixed_games(const Launch *launch) {
    return (launch->garden != 0) + (launch->day != 0) + launch->is_daily;
}

bool launch_check(const Launch *launch, Problem *problem) {
    if (launch->opponent != OPPONENT_NONE && count_fixed_games(launch) > 0) {
        return problem_set(problem, "garden, day and daily are games for one snake");
    }
    return count_fixed_games(launch) <= 1 ||
           problem_set(problem, "garden, day and daily are different games; give only one");
}

bool launch_is_overruled(const Launch *launch, Problem *remark) {
    if (!launch_check(launch, remark)) {
        return true;
    }
    problem_set(remark,
                launch->is_daily
                    ? N_("The daily game has its own seed and rules, so it ignores those given.")
                    : N_("The garden has its own seed and rules, so it ignores those given."));
    return count_fixed_games(launch) > 0 &&
           (launch->has_seed || options_give_rules(&launch->overrides));
}
