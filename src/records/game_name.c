#include "records/game_name.h"

#include "base/unicode.h"
#include "journey/gardens.h"
#include "options/mazes.h"
#include "options/options.h"

#include <stdio.h>

static int32_t garden_with(const RuleSet *set) {
    for (int32_t number = 1; set->values[OPTION_GOAL] != NO_GOAL && number <= GARDEN_COUNT;
         number++) {
        Rules rules = garden_rules(number, (Steering)set->values[OPTION_STEERING]);
        RuleSet garden = rule_set_of(&rules);
        if (rule_set_compare(&garden, set) == 0) {
            return number;
        }
    }
    return 0;
}

static void add_speed(int32_t speed, Text *name) {
    if (speed == SPEED_SLOW || speed == SPEED_FAST) {
        text_add(name, span_of(speed == SPEED_SLOW ? ", slow" : ", fast"));
    } else if (speed != SPEED_NORMAL) {
        text_print(name, ", speed %d", speed);
    }
}

static void add_board(const RuleSet *set, const char *maze_name, Text *name) {
    static const char *const SIZES[] = {[SIZE_SMALL] = ", small", "", ", large"};
    int32_t maze = set->values[OPTION_MAZE];
    if (maze != MAZE_NONE) {
        const char *own = maze_name[0] != '\0' ? maze_name : "a maze from a file";
        text_print(name, ", %s", maze == MAZE_FROM_FILE ? own : MAZE_CHOICES[maze].token);
        return;
    }
    Options options = options_default();
    for (int32_t size = SIZE_SMALL; size <= SIZE_LARGE; size++) {
        options.values[OPTION_SIZE] = size;
        Maze board = options_maze(&options);
        if (board.width == set->values[OPTION_WIDTH] &&
            board.height == set->values[OPTION_HEIGHT]) {
            text_add(name, span_of(SIZES[size]));
            return;
        }
    }
    text_print(name, ", %d×%d", set->values[OPTION_WIDTH], set->values[OPTION_HEIGHT]);
}

static void add_phrase(OptionId option, int32_t value, Text *name) {
    Span rest = span_of(OPTION_TABLE[option].phrase);
    Span start = span_take_until(&rest, '#');
    text_print(name, ", %.*s", (int)start.length, start.start);
    if (start.start[start.length] == '#') {
        option_write_label(option, value, name);
        text_add(name, rest);
    }
}

static void write_name(const RuleSet *set, const char *maze_name, Text *name) {
    int32_t garden = garden_with(set);
    if (garden > 0) {
        text_print(name, "Garden %d: %s", garden, garden_get(garden)->name);
    } else {
        option_write_label(OPTION_MODE, set->values[OPTION_MODE], name);
        add_speed(set->values[OPTION_SPEED], name);
        add_board(set, maze_name, name);
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &OPTION_TABLE[id];
        if (spec->phrase != NULL && set->values[id] != spec->default_value &&
            (garden == 0 || spec->is_personal)) {
            add_phrase(id, set->values[id], name);
        }
    }
}

GameName game_name_of_rules(const RuleSet *rules, const char *maze_name) {
    GameName name;
    Text text = {0};
    write_name(rules, maze_name, &text);
    snprintf(name.text, sizeof name.text, "%s", text.bytes);
    unicode_make_printable(name.text);
    text_free(&text);
    return name;
}
