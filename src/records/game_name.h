/* Turns a set of rules into a name that a player can read. */
#ifndef SNAKE_RECORDS_GAME_NAME_H
#define SNAKE_RECORDS_GAME_NAME_H

#include "records/rule_set.h"

typedef struct {
    char text[400];
} GameName;

/* Such as "Stones, fast, rooms" or "Garden 3: Lily Pond". Only what differs from the defaults is
 * named. `maze_name` is that of the player's own maze, or "" if it is not known. */
GameName game_name_of_rules(const RuleSet *rules, const char *maze_name, const Language *language);

/* The separator between the parts of a name, or the items of any other list. */
#define LIST_SEPARATOR C_("between the items of a list", ", ")

#endif
