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

typedef struct {
    char text[2 * MAZE_NAME_SIZE];
} ShownName;

typedef struct {
    int32_t values[OPTION_COUNT];
    bool is_given[OPTION_COUNT];        /* chosen, and not just the default */
    int32_t line_numbers[OPTION_COUNT]; /* of the settings that gave them, for messages */
    char maze_path[MAZE_PATH_SIZE];
    Maze file_maze;                 /* what is at maze_path; whoever can read files fills it in */
    char maze_name[MAZE_NAME_SIZE]; /* of that maze, safe to show */
    char site[SITE_SIZE];           /* where links lead, or empty */
    bool stands_upright;            /* the medium board has its sides swapped, to suit a phone */
    Bindings bindings;
    PlayerKeys player_keys;
} Options;

/* Every option at its default. */
Options options_default(void);

/* Sets an option from text. A maze that is not built in is taken for a path. */
bool options_set(Options *options, OptionId option, Span text, Problem *problem);

/* Words the problem of a maze that is neither built in nor a file. It begins with "maze". */
void options_explain_missing_maze(const Options *options, Problem *problem);

/* Appends an option's value as options_set reads it. */
void options_write(const Options *options, OptionId option, Text *text);

/* A file's name without its folder and ending. */
Span options_stem_of(const char *path);

/* Makes any text fit to be a maze's name: short enough, and safe to show. */
void options_clean_maze_name(Span name, char clean[MAZE_NAME_SIZE]);

/* Whether it is the name that every player's mazes have, with or without a number after it. */
bool options_is_default_maze_name(const char *name);

/* A maze's name for the screen. Only the default one is translated. */
ShownName options_show_maze_name(const char *name, const Language *language);

/* Names the maze from a file, or with an empty name names it after the file. */
void options_name_maze(Options *options, Span name);

/* Chooses a maze that has no file, because it came as a code. */
void options_choose_maze(Options *options, const Maze *maze, const char *name);

/* Chooses the maze from a file that other options hold. */
void options_take_maze_file(Options *options, const Options *other);

/* Lays the given options of `top` over `base`. A board size replaces the base's whole board. */
void options_overlay(Options *base, const Options *top);

/* Whether any given option is a rule, other than a personal one such as steering. */
bool options_give_rules(const Options *options);

/* Whether an open board is the upright one, because no other size is chosen. */
bool options_stand_upright(const Options *options);

/* The board that the options describe. */
Maze options_maze(const Options *options);

/* Checks that the snake fits its start. The problem begins with the option at fault. */
bool options_check(const Options *options, Problem *problem);

/* An option's value as a game would have it, such as the width that a maze sets. */
int32_t options_in_force(const Options *options, OptionId option);

/* The rules that the options give. A choice that is too large for the board yields to it. */
Rules options_to_rules(const Options *options);

/* The options that give these rules. A maze that is not built in has no path. */
Options options_from_rules(const Rules *rules);

#endif
