#include "records/game_name.h"

#include "base/unicode.h"
#include "journey/gardens.h"
#include "options/mazes.h"
#include "options/options.h"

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

/* A name is a list of short parts. */
typedef struct {
    const Language *language;
    Text text;
} Parts;

static void PRINTF_LIKE(2, 3) add_part(Parts *parts, const char *english, ...) {
    char part[sizeof(GameName)];
    va_list arguments;
    va_start(arguments, english);
    tr_vprint(parts->language, part, sizeof part, english, arguments);
    va_end(arguments);
    text_print(&parts->text, "%s%s",
               parts->text.length > 0 ? tr(parts->language, LIST_SEPARATOR) : "", part);
}

static void add_speed(int32_t speed, Parts *parts) {
    if (speed == SPEED_SLOW || speed == SPEED_FAST) {
        /* Translators: the parts of a game's name, as in "Classic, slow, small". */
        add_part(parts, speed == SPEED_SLOW ? N_("slow") : N_("fast"));
    } else if (speed != SPEED_NORMAL) {
        add_part(parts, "speed %d", speed);
    }
}

static bool has_size(const RuleSet *set, int32_t size) {
    Options options = options_default();
    options.values[OPTION_SIZE] = size;
    Maze board = options_maze(&options);
    return board.width == set->values[OPTION_WIDTH] && board.height == set->values[OPTION_HEIGHT];
}

static void add_board(const RuleSet *set, const char *maze_name, Parts *parts) {
    int32_t maze = set->values[OPTION_MAZE];
    if (maze == MAZE_FROM_FILE) {
        add_part(parts, "%s",
                 maze_name[0] != '\0' ? options_show_maze_name(maze_name, parts->language).text
                                      : tr(parts->language, "a maze from a file"));
    } else if (maze != MAZE_NONE) {
        add_part(parts, "%s", tr(parts->language, MAZE_CHOICES[maze].token));
    } else if (has_size(set, SIZE_SMALL) || has_size(set, SIZE_LARGE)) {
        /* Translators: the size of the board, in a game's name. */
        add_part(parts, has_size(set, SIZE_SMALL) ? N_("small") : N_("large"));
    } else if (!has_size(set, SIZE_MEDIUM)) {
        add_part(parts, "%d×%d", set->values[OPTION_WIDTH], set->values[OPTION_HEIGHT]);
    }
}

static void write_name(const RuleSet *set, const char *maze_name, Parts *parts) {
    int32_t garden = garden_with(set);
    if (garden > 0) {
        add_part(parts, "Garden %d: %s", garden, tr(parts->language, garden_get(garden)->name));
    } else {
        option_write_label(OPTION_MODE, set->values[OPTION_MODE], parts->language, &parts->text);
        add_speed(set->values[OPTION_SPEED], parts);
        add_board(set, maze_name, parts);
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &OPTION_TABLE[id];
        if (spec->phrase != NULL && set->values[id] != spec->default_value &&
            (garden == 0 || spec->is_personal)) {
            add_part(parts, spec->phrase, set->values[id]);
        }
    }
}

GameName game_name_of_rules(const RuleSet *rules, const char *maze_name, const Language *language) {
    GameName name;
    Parts parts = {language};
    write_name(rules, maze_name, &parts);
    tr_print(NULL, name.text, sizeof name.text, "%s", parts.text.bytes);
    unicode_make_printable(name.text);
    text_free(&parts.text);
    return name;
}
