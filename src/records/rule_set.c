#include "records/rule_set.h"

#include "options/mazes.h"
#include "options/options.h"

#include <string.h>

bool rule_set_has(OptionId option) {
    return OPTION_TABLE[option].since > 0;
}

/* The usual start adds nothing to the hash of the walls. */
static uint32_t fingerprint_of(const Maze *maze) {
    return span_hash((Span){(const char *)maze->wall_bits, sizeof maze->wall_bits}) +
           (uint32_t)maze->start;
}

RuleSet rule_set_of(const Rules *rules) {
    Options options = options_from_rules(rules);
    RuleSet set = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        set.values[id] = rule_set_has(id) ? options.values[id] : 0;
    }
    if (set.values[OPTION_MAZE] == MAZE_FROM_FILE) {
        set.maze_fingerprint = fingerprint_of(&rules->maze);
    }
    return set;
}

int rule_set_compare(const RuleSet *a, const RuleSet *b) {
    return memcmp(a, b, sizeof *a);
}

RuleSet rule_set_as_shown(RuleSet set) {
    if (set.values[OPTION_MAZE] == MAZE_NONE && set.values[OPTION_WIDTH] == MEDIUM_HEIGHT &&
        set.values[OPTION_HEIGHT] == MEDIUM_WIDTH) {
        set.values[OPTION_WIDTH] = MEDIUM_WIDTH;
        set.values[OPTION_HEIGHT] = MEDIUM_HEIGHT;
    }
    return set;
}

bool rule_set_can_lose_points(const RuleSet *set) {
    return set->values[OPTION_MODE] == MODE_PEACEFUL &&
           set->values[OPTION_SCORING] == SCORING_LENGTH_SQUARED;
}

uint32_t rule_set_version(const RuleSet *set) {
    uint32_t version = 1;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        uint32_t needed = option_version_for(id, set->values[id]);
        version = needed > version ? needed : version;
    }
    return version;
}

void rule_set_write_value(const RuleSet *set, OptionId option, Text *text) {
    if (OPTION_TABLE[option].takes_file && set->values[option] == MAZE_FROM_FILE) {
        text_print(text, "file-%u", set->maze_fingerprint);
    } else {
        option_write(option, set->values[option], text);
    }
}

void rule_set_write(const RuleSet *set, Text *text) {
    const char *separator = "";
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (option_is_recorded(id, set->values[id])) {
            text_print(text, "%s%s=", separator, OPTION_TABLE[id].name);
            rule_set_write_value(set, id, text);
            separator = " ";
        }
    }
}

static bool parse_value(RuleSet *set, OptionId option, Span value, Problem *problem) {
    Span number = value;
    if (OPTION_TABLE[option].takes_file && span_is(span_take_until(&number, '-'), "file") &&
        span_to_number(number, 0, UINT32_MAX, &set->maze_fingerprint)) {
        set->values[option] = MAZE_FROM_FILE;
        return true;
    }
    return option_parse(option, value, &set->values[option], problem);
}

static RuleSet default_set(void) {
    RuleSet set = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        set.values[id] = rule_set_has(id) ? OPTION_TABLE[id].default_value : 0;
    }
    set.values[OPTION_WIDTH] = MEDIUM_WIDTH;
    set.values[OPTION_HEIGHT] = MEDIUM_HEIGHT;
    return set;
}

bool rule_set_parse(Span text, RuleSet *set, Problem *problem) {
    *set = default_set();
    for (Span value = span_take_word(&text); value.length > 0; value = span_take_word(&text)) {
        Span name = span_take_until(&value, '=');
        OptionId option = OPTION_SIZE;
        if (!option_find(name, &option) || !rule_set_has(option)) {
            return problem_set(problem, "unknown rule '%s'", span_quote(name).text);
        }
        if (!parse_value(set, option, value, problem)) {
            return false;
        }
    }
    return (set->values[OPTION_WIDTH] != OPTION_AUTO &&
            set->values[OPTION_HEIGHT] != OPTION_AUTO) ||
           problem_set(problem, "the rules need a number for their width and height");
}

void rule_set_describe(const RuleSet *set, Text *text) {
    text_print(text, "%d×%d", set->values[OPTION_WIDTH], set->values[OPTION_HEIGHT]);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        bool is_notable = id == OPTION_SPEED || set->values[id] != OPTION_TABLE[id].default_value;
        if (rule_set_has(id) && !OPTION_TABLE[id].sizes_board && is_notable) {
            text_print(text, ", %s ", OPTION_TABLE[id].name);
            rule_set_write_value(set, id, text);
        }
    }
}
