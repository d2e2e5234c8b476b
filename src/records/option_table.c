#include "records/option_table.h"

#include "model/rules.h"
#include "records/mazes.h"

#define WORDS(...)                                                                                 \
    (const char *const[]) {                                                                        \
        __VA_ARGS__, NULL                                                                          \
    }

const OptionSpec OPTION_TABLE[OPTION_COUNT] = {
    [OPTION_SIZE] = {"size", "Size", "The board: 16×12, 24×18 or 40×30 cells.",
                     WORDS("small", "medium", "large"), .default_value = SIZE_MEDIUM,
                     .is_rule = true},
    [OPTION_WIDTH] = {"width", "Width", "Cells across, in place of the size's.", .low = MIN_SIDE,
                      .high = MAX_SIDE, .allows_auto = true, .is_rule = true},
    [OPTION_HEIGHT] = {"height", "Height", "Cells down, in place of the size's.", .low = MIN_SIDE,
                       .high = MAX_SIDE, .allows_auto = true, .is_rule = true},
    [OPTION_WALLS] = {"walls", "Walls", "Whether an edge ends the game or leads to the other side.",
                      WORDS("solid", "wrap"), .is_rule = true},
    [OPTION_MAZE] = {"maze", "Maze", "Walls on the board. A maze sets the board's size.",
                     MAZE_NAMES, .is_rule = true},
    [OPTION_SPEED] = {"speed", "Speed", "Cells a second.", .low = 1, .high = FRAMES_PER_SECOND,
                      .default_value = 8, .is_rule = true},
    [OPTION_INITIAL_LENGTH] = {"initial-length", "Initial length",
                               "The snake's length at the start, at most the height less 2.",
                               .low = 1, .high = MAX_SIDE - 2, .default_value = 3, .is_rule = true},
    [OPTION_LENGTH_INCREMENT] = {"length-increment", "Length increment",
                                 "How many cells each fly adds to the snake.", .low = 1, .high = 50,
                                 .default_value = 2, .is_rule = true},
    [OPTION_MAX_FLIES] = {"max-flies", "Max flies", "The most flies on the board at once.",
                          .low = 1, .high = MAX_FLIES, .default_value = 3, .is_rule = true},
    [OPTION_SCORING] = {"scoring", "Scoring", "The flies eaten, or the snake's length squared.",
                        WORDS("flies", "length-squared"), .is_rule = true},
    [OPTION_STEERING] = {"steering", "Steering",
                         "Absolute keys point the way. Relative keys turn left and right.",
                         WORDS("absolute", "relative"), .is_rule = true},
    [OPTION_THEME] = {"theme", "Theme", "The colours and shapes of the game.",
                      WORDS("garden", "classic", "dusk", "high-contrast")},
    [OPTION_CELL_SIZE] = {"cell-size", "Cell size", "Pixels a cell. It sets the window's size.",
                          .low = 4, .high = 64, .allows_auto = true},
    [OPTION_MOTION] = {"motion", "Motion",
                       "Smooth draws at the display's rate. Reduced has no shake or sparks.",
                       WORDS("standard", "smooth", "reduced")},
    [OPTION_VOLUME] = {"volume", "Volume", "How loud the sounds are.", .high = 100,
                       .default_value = 60},
};

bool option_find(Span name, OptionId *option) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (span_is(name, OPTION_TABLE[id].name)) {
            *option = (OptionId)id;
            return true;
        }
    }
    return false;
}

static bool read_value(const OptionSpec *spec, Span text, int32_t *value) {
    for (int32_t i = 0; spec->words != NULL && spec->words[i] != NULL; i++) {
        if (span_is(text, spec->words[i])) {
            *value = i;
            return true;
        }
    }
    uint32_t number = OPTION_AUTO;
    bool is_auto = spec->allows_auto && span_is(text, "auto");
    if (is_auto || (spec->words == NULL &&
                    span_to_number(text, (uint32_t)spec->low, (uint32_t)spec->high, &number))) {
        *value = (int32_t)number;
        return true;
    }
    return false;
}

bool option_parse(OptionId option, Span text, int32_t *value, Problem *problem) {
    if (read_value(&OPTION_TABLE[option], text, value)) {
        return true;
    }
    Text accepted = {0};
    option_write_accepted(option, &accepted);
    problem_set(problem, "%s accepts %s, not '%.*s'", OPTION_TABLE[option].name,
                text_string(&accepted), SPAN_QUOTE(text));
    text_free(&accepted);
    return false;
}

void option_write(OptionId option, int32_t value, Text *text) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    if (spec->words != NULL) {
        text_add(text, span_of(spec->words[value]));
    } else if (spec->allows_auto && value == OPTION_AUTO) {
        text_add(text, span_of("auto"));
    } else {
        text_print(text, "%d", value);
    }
}

void option_write_accepted(OptionId option, Text *text) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    if (option == OPTION_INITIAL_LENGTH) {
        text_print(text, "a whole number from %d to height - 2", spec->low);
    } else if (spec->words == NULL) {
        text_print(text, "a whole number from %d to %d%s", spec->low, spec->high,
                   spec->allows_auto ? ", or auto" : "");
    } else {
        text_add(text, span_of(spec->words[0]));
        for (const char *const *word = spec->words + 1; *word != NULL; word++) {
            bool is_last = word[1] == NULL && option != OPTION_MAZE;
            text_print(text, "%s%s", is_last ? " or " : ", ", *word);
        }
        text_add(text, span_of(option == OPTION_MAZE ? " or a maze file" : ""));
    }
}
