/* A player's choices: a value for each option, and the rules that follow from them. */
#ifndef SNAKE_OPTIONS_OPTIONS_H
#define SNAKE_OPTIONS_OPTIONS_H

#include "model/rules.h"
#include "options/keys.h"
#include "options/option_table.h"

enum { MEDIUM_WIDTH = 24, MEDIUM_HEIGHT = 18 };
enum { MAZE_PATH_SIZE = 1024, MAZE_NAME_SIZE = 33 };

/* The name of a drawing until the player gives it another. It is stored in English. */
#define DEFAULT_MAZE_NAME N_("My maze")

/* Likewise, the name of a maze that came in a code with no name. */
#define UNNAMED_MAZE N_("A friend's maze")

typedef struct {
    char text[2 * MAZE_NAME_SIZE];
} ShownName;

typedef struct {
    int32_t values[OPTION_COUNT];
    bool is_given[OPTION_COUNT];        /* chosen, and not just the default */
    int32_t line_numbers[OPTION_COUNT]; /* each option's line in the settings file */
    char maze_path[MAZE_PATH_SIZE];
    Maze file_maze;                 /* the maze at maze_path, once the file has been read */
    char maze_name[MAZE_NAME_SIZE]; /* that maze's name, safe to show */
    char site[SITE_SIZE];           /* where links lead, or empty */
    bool stands_upright;            /* the medium board has its sides swapped, to suit a phone */
    Bindings bindings;
    PlayerKeys player_keys;
} Options;

/* Every option at its default. */
Options options_default(void);

/* Sets an option from text. A maze name that is not built in is treated as a path. */
bool options_set(Options *options, OptionId option, Span text, Problem *problem);

/* Writes the error message for a maze that is neither built in nor a file. It begins with
 * "maze". */
void options_explain_missing_maze(const Options *options, Problem *problem);

/* Appends an option's value as options_set reads it. */
void options_write(const Options *options, OptionId option, Text *text);

/* A file's name without its folder and extension. */
Span options_stem_of(const char *path);

/* Turns any text into a valid maze name, which is short enough and safe to show. */
void options_clean_maze_name(Span name, char clean[MAZE_NAME_SIZE]);

/* Whether the name is DEFAULT_MAZE_NAME, with or without a number after it. */
bool options_is_default_maze_name(const char *name);

/* A maze's name for the screen. Only the two names above are translated. */
ShownName options_show_maze_name(const char *name, const Language *language);

/* Sets the name of the maze that was read from a file. If `name` is empty, the file's name is
 * used. */
void options_name_maze(Options *options, Span name);

/* Chooses a maze that has no file, because it came as a code. */
void options_choose_maze(Options *options, const Maze *maze, const char *name);

/* Copies the maze that `other` read from a file, with its path and name, and chooses it. */
void options_take_maze_file(Options *options, const Options *other);

/* Copies each option that is given in `top` into `base`. If `top` gives a size, width or height,
 * the maze in `base` is dropped. A size also resets its width and height. */
void options_overlay(Options *base, const Options *top);

/* Whether any given option is a rule, other than a personal one such as steering. */
bool options_give_rules(const Options *options);

/* Whether an open board has its sides swapped for an upright phone. That happens only to the medium
 * board, and only if no width or height is chosen. */
bool options_stand_upright(const Options *options);

/* The board that the options describe. */
Maze options_maze(const Options *options);

/* Checks that the snake fits its start. The error message begins with the option at fault. */
bool options_check(const Options *options, Problem *problem);

/* The value that a game would use for an option. For example, a maze overrides the width. */
int32_t options_in_force(const Options *options, OptionId option);

/* The rules that the options give. A value that is too large for the board is reduced to fit. */
Rules options_to_rules(const Options *options);

/* The options that give these rules. A maze that is not built in has no path. */
Options options_from_rules(const Rules *rules);

#endif
