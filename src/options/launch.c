#include "options/launch.h"

#include "options/mazes.h"

Launch launch_default(void) {
    return (Launch){.overrides = options_default()};
}

bool launch_set(Launch *launch, Span name, Span value, Problem *problem) {
    OptionId option = OPTION_SIZE;
    if (option_find(name, &option)) {
        return options_set(&launch->overrides, option, value, problem);
    }
    if (!span_is(name, "seed")) {
        return problem_set(problem, "'%.*s' is not an option", SPAN_QUOTE(name));
    }
    if (!span_to_number(value, 0, UINT32_MAX, &launch->seed)) {
        return problem_set(problem, "seed accepts a whole number from 0 to %u, not '%.*s'",
                           UINT32_MAX, SPAN_QUOTE(value));
    }
    launch->has_seed = true;
    return true;
}

bool launch_apply(const Launch *launch, Options *options, Problem *problem) {
    const Options *overrides = &launch->overrides;
    options_overlay(options, overrides);
    bool asks_for_start = overrides->is_given[OPTION_INITIAL_LENGTH] ||
                          (overrides->values[OPTION_MAZE] == MAZE_FROM_FILE &&
                           !options->is_given[OPTION_INITIAL_LENGTH]);
    return !asks_for_start || options_check(options, problem);
}

bool launch_is_overruled(const Launch *launch, Problem *remark) {
    problem_set(remark, "The daily game has its own seed and rules, so it ignores those given.");
    return launch->is_daily && (launch->has_seed || options_give_rules(&launch->overrides));
}

Rules launch_daily_rules(Steering steering) {
    /* Spelled out, so that a later change of a default does not split the players. */
    return (Rules){.maze = {.width = 24, .height = 18},
                   .speed = 8,
                   .initial_length = 3,
                   .length_increment = 2,
                   .max_flies = 3,
                   .steering = steering};
}

uint32_t launch_daily_seed(int32_t date) {
    return (uint32_t)date;
}
