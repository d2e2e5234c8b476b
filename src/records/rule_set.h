/* A RuleSet is the key under which best scores are grouped. It is much smaller than Rules, because
 * it identifies a maze by its name or by a hash, called its fingerprint. */
#ifndef SNAKE_RECORDS_RULE_SET_H
#define SNAKE_RECORDS_RULE_SET_H

#include "model/rules.h"
#include "options/option_table.h"

typedef struct {
    int32_t values[OPTION_COUNT]; /* the value of each rule option except size; the rest are 0 */
    uint32_t maze_fingerprint;    /* of a maze that is not built in */
} RuleSet;

/* The set that these rules belong to. */
RuleSet rule_set_of(const Rules *rules);

/* Whether a rule set has a value for this option. */
bool rule_set_has(OptionId option);

/* Orders rule sets as strcmp orders strings. */
int rule_set_compare(const RuleSet *a, const RuleSet *b);

/* The set under which screens show these rules' scores. A phone that is held upright plays the
 * medium board as 18×24, and that counts as 24×18. */
RuleSet rule_set_as_shown(RuleSet set);

/* Whether a score can fall. It can in Peaceful when scoring by length, because the snake may shed
 * its tail. */
bool rule_set_can_lose_points(const RuleSet *set);

/* The first format version that can hold these rules. */
uint32_t rule_set_version(const RuleSet *set);

/* Appends one option's value. A maze that is not built in is "file-" and its fingerprint. */
void rule_set_write_value(const RuleSet *set, OptionId option, Text *text);

/* Appends "width=24 height=18 ...". */
void rule_set_write(const RuleSet *set, Text *text);

/* Reads what rule_set_write wrote. An absent rule has its default. */
bool rule_set_parse(Span text, RuleSet *set, Problem *problem);

/* Appends a short description in the words of the flags, such as "24×18, speed 8, walls wrap". */
void rule_set_describe(const RuleSet *set, Text *text);

#endif
