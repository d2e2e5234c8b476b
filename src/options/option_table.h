/* The one table of options. Flags, URL parameters, the Options screen, the settings file, replays
 * and best scores all take their names, values and defaults from it. Its rows are in
 * option_rows.h. */
#ifndef SNAKE_OPTIONS_OPTION_TABLE_H
#define SNAKE_OPTIONS_OPTION_TABLE_H

#include "base/language.h"
#include "base/problem.h"
#include "model/rules.h"
#include "options/choice.h"

typedef enum {
#define OPTION(id, ...) OPTION_##id,
#include "options/option_rows.h"
#undef OPTION
    OPTION_COUNT
} OptionId;

enum { OPTION_AUTO = 0, SITE_SIZE = 256 };

/* The speeds that have names. */
enum { SPEED_SLOW = 5, SPEED_NORMAL = 8, SPEED_FAST = 12 };

typedef enum {
    PAGE_BOARD,
    PAGE_GAME,
    PAGE_KEYS,
    PAGE_LOOK,
    PAGE_SOUND,
    PAGE_COUNT,
    NO_PAGE
} OptionPage;
enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE };
typedef enum { THEME_GARDEN, THEME_CLASSIC, THEME_DUSK, THEME_HIGH_CONTRAST } ThemeId;
typedef enum { MOTION_STANDARD, MOTION_SMOOTH, MOTION_REDUCED } Motion;

/* An option's value is an index into its `choices`, or a number if it has none. */
typedef struct {
    const char *name;
    const char *label;
    const char *help;
    OptionPage page;
    int32_t default_value;
    const char *zero_label; /* on the screen, in place of the number 0 */
    /* added to a game's name unless the value is the default; %d is the value */
    const char *phrase;

    const Choice *choices;
    const char *accepts; /* describes the valid values, if `low` and `high` would mislead */
    int32_t (*highest_on)(const Maze *maze); /* the upper limit, if it depends on the board */
    int32_t low;
    int32_t high;
    int32_t stride;       /* the size of a step on the Options screen, if more than 1 */
    int32_t auto_follows; /* on that screen "auto" comes after this number, unless it is 0 */
    bool allows_auto;     /* the value may be "auto", which is stored as OPTION_AUTO */
    bool takes_file;      /* the value may be a file, which counts as one more choice */
    bool is_text;         /* the value is a URL, which is stored in Options.site */
    bool sizes_board;     /* it sets the board's size, so a maze overrides it */

    bool is_rule;     /* it changes the game, and not only how it looks or sounds */
    bool is_personal; /* the player's choice applies even in a game with fixed rules */
    bool has_field;
    size_t field;   /* its offset in Rules */
    uint32_t since; /* the first format version that records it, or 0 if none does */
} OptionSpec;

/* By OptionId. */
extern const OptionSpec OPTION_TABLE[OPTION_COUNT];

/* Finds an option by name, in any letter case. */
bool option_find(Span name, OptionId *option);

/* How many choices an option lists; 0 for a number. */
int32_t option_choice_count(OptionId option);

/* Parses a value, in any letter case. The error message says what the option accepts. */
bool option_parse(OptionId option, Span text, int32_t *value, Problem *problem);

/* Appends a value as option_parse reads it. */
void option_write(OptionId option, int32_t value, Text *text);

/* Appends a value as the screen shows it. */
void option_write_label(OptionId option, int32_t value, const Language *language, Text *text);

/* Sets `accepted` to what the option accepts, such as "a whole number from 1 to 24". */
void option_describe_values(OptionId option, Problem *accepted);

/* The first format version that can hold this value: 1 for a default, which need not be written. */
uint32_t option_version_for(OptionId option, int32_t value);

/* Whether replays and best scores write this value. The rules of version 1 are always written, and
 * later rules only if they are not at their default. */
bool option_is_recorded(OptionId option, int32_t value);

/* The newest format version of replays and best scores that this Snake reads. */
uint32_t option_newest_version(void);

#endif
