/* The one table of options. Flags, URL parameters, the Options screen, the settings file and
 * replays all take their names, values and defaults from it. */
#ifndef SNAKE_RECORDS_OPTION_TABLE_H
#define SNAKE_RECORDS_OPTION_TABLE_H

#include "records/text.h"

/* In the order of the Options screen. */
typedef enum {
    OPTION_SIZE,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_WALLS,
    OPTION_MAZE,
    OPTION_SPEED,
    OPTION_INITIAL_LENGTH,
    OPTION_LENGTH_INCREMENT,
    OPTION_MAX_FLIES,
    OPTION_SCORING,
    OPTION_STEERING,
    OPTION_THEME,
    OPTION_CELL_SIZE,
    OPTION_MOTION,
    OPTION_VOLUME
} OptionId;
enum { OPTION_COUNT = OPTION_VOLUME + 1, OPTION_AUTO = 0 };

typedef enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } BoardSize;
typedef enum { THEME_GARDEN, THEME_CLASSIC, THEME_DUSK, THEME_HIGH_CONTRAST } ThemeId;
typedef enum { MOTION_STANDARD, MOTION_SMOOTH, MOTION_REDUCED } Motion;

/* An option's value is a number from `low` to `high`, or the place of one of its `words`. */
typedef struct {
    const char *name;
    const char *label;
    const char *help;
    const char *const *words; /* ends in NULL */
    int32_t low;
    int32_t high;
    int32_t default_value;
    bool allows_auto; /* "auto" is OPTION_AUTO */
    bool is_rule;     /* it changes the game, and not only how it looks or sounds */
} OptionSpec;

/* By OptionId. */
extern const OptionSpec OPTION_TABLE[OPTION_COUNT];

/* Finds an option by name, in any letter case. */
bool option_find(Span name, OptionId *option);

/* Reads a value, in any letter case. The problem says what the option accepts. */
bool option_parse(OptionId option, Span text, int32_t *value, Problem *problem);

/* Appends a value as option_parse reads it. */
void option_write(OptionId option, int32_t value, Text *text);

/* Appends what the option accepts, such as "a whole number from 1 to 24". */
void option_write_accepted(OptionId option, Text *text);

#endif
