#include "records/rule_set.h"

#include "records/mazes.h"
#include "records/options.h"

#include <string.h>

bool rule_set_has(OptionId option) {
    return OPTION_TABLE[option].is_rule && option != OPTION_SIZE;
}

RuleSet rule_set_of(const Rules *rules) {
    Options options = options_from_rules(rules);
    RuleSet set = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        set.values[id] = rule_set_has((OptionId)id) ? options.values[id] : 0;
    }
    if (set.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        const Maze *maze = &rules->maze;
        set.maze_fingerprint =
            span_hash((Span){(const char *)maze->wall_bits, sizeof maze->wall_bits});
    }
    return set;
}

int rule_set_compare(const RuleSet *a, const RuleSet *b) {
    return memcmp(a, b, sizeof *a);
}

void rule_set_write_value(const RuleSet *set, OptionId option, Text *text) {
    if (option == OPTION_MAZE && set->values[option] == MAZE_FROM_FILE) {
        text_print(text, "file-%u", set->maze_fingerprint);
    } else {
        option_write(option, set->values[option], text);
    }
}

void rule_set_write(const RuleSet *set, Text *text) {
    const char *separator = "";
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (rule_set_has((OptionId)id)) {
            text_print(text, "%s%s=", separator, OPTION_TABLE[id].name);
            rule_set_write_value(set, (OptionId)id, text);
            separator = " ";
        }
    }
}

static bool parse_value(RuleSet *set, OptionId option, Span value, Problem *problem) {
    Span number = value;
    if (option == OPTION_MAZE && span_is(span_take_until(&number, '-'), "file") &&
        span_to_number(number, 0, UINT32_MAX, &set->maze_fingerprint)) {
        set->values[option] = MAZE_FROM_FILE;
        return true;
    }
    return option_parse(option, value, &set->values[option], problem);
}

bool rule_set_parse(Span text, RuleSet *set, Problem *problem) {
    *set = (RuleSet){0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!rule_set_has((OptionId)id)) {
            continue;
        }
        Span value = span_take_word(&text);
        if (!span_is(span_take_until(&value, '='), OPTION_TABLE[id].name)) {
            return problem_set(problem, "the rules lack their %s", OPTION_TABLE[id].name);
        }
        if (!parse_value(set, (OptionId)id, value, problem)) {
            return false;
        }
    }
    if (set->values[OPTION_WIDTH] == OPTION_AUTO || set->values[OPTION_HEIGHT] == OPTION_AUTO) {
        return problem_set(problem, "the rules need a number for their width and height");
    }
    return span_trim(text).length == 0 ||
           problem_set(problem, "unknown rule '%.*s'", SPAN_QUOTE(span_trim(text)));
}

void rule_set_describe(const RuleSet *set, Text *text) {
    text_print(text, "%d×%d", set->values[OPTION_WIDTH], set->values[OPTION_HEIGHT]);
    for (int id = OPTION_HEIGHT + 1; id < OPTION_COUNT; id++) {
        bool is_notable = id == OPTION_SPEED || set->values[id] != OPTION_TABLE[id].default_value;
        if (rule_set_has((OptionId)id) && is_notable) {
            text_print(text, ", %s ", OPTION_TABLE[id].name);
            rule_set_write_value(set, (OptionId)id, text);
        }
    }
}
