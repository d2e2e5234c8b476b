/* Best scores: one table at a time, each score a button that shows or races its game. It opens on
 * the table of the game that is shown, and on that game's row. */
#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "options/option_steps.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEAST_ROWS = TOP_SCORES / 2 };
enum { ACTION_TURN_TABLE, ACTION_CHOOSE_USE };

/* A round has no table, so the options' stands in for it. */
static RuleSet own_rules(const Situation *situation) {
    const Game *game = situation->game;
    Rules rules = game->type->has_score ? game->model.rules : options_to_rules(situation->options);
    return rule_set_as_shown(rule_set_of(&rules));
}

/* The state is whether choosing a score races it. */
static Command begin(Screen *screen, const Situation *situation) {
    *(bool *)screen->state = false;
    return (Command){COMMAND_LOAD_TABLE, .rules = own_rules(situation)};
}

/* The tables are those that have scores, and that of the game that is shown, which may have none.
 */
typedef struct {
    size_t count;
    size_t number; /* of the one that is shown, from 1 */
    RuleSet previous;
    RuleSet next;
    RuleSet first;
    RuleSet last;
} Tables;

/* Whether `a` comes before `b`, going round in that direction from just after `start`. */
static bool comes_sooner(const RuleSet *a, const RuleSet *b, const RuleSet *start, int step) {
    bool is_a_ahead = step * rule_set_compare(a, start) > 0;
    bool is_b_ahead = step * rule_set_compare(b, start) > 0;
    return is_a_ahead != is_b_ahead ? is_a_ahead : step * rule_set_compare(a, b) < 0;
}

static Tables survey(const Situation *situation) {
    const ScoreList *list = &situation->context.bests->scores;
    const RuleSet *shown = &situation->lists->table.rules;
    RuleSet own = own_rules(situation);
    Tables tables = {1, rule_set_compare(&own, shown) <= 0, own, own, own, own};
    for (size_t place = 0; place < list->count; place += scores_table_at(list, place).count) {
        const RuleSet *rules = &list->scores[place].rules;
        if (rule_set_compare(rules, &own) != 0) {
            tables.count++;
            tables.number += rule_set_compare(rules, shown) <= 0;
            tables.next = comes_sooner(rules, &tables.next, shown, 1) ? *rules : tables.next;
            tables.previous =
                comes_sooner(rules, &tables.previous, shown, -1) ? *rules : tables.previous;
            tables.first = rule_set_compare(rules, &tables.first) < 0 ? *rules : tables.first;
            tables.last = rule_set_compare(rules, &tables.last) > 0 ? *rules : tables.last;
        }
    }
    return tables;
}

static void describe(const Score *score, const TableDetails *details, PanelItem *item) {
    snprintf(item->value, sizeof item->value, "%s", score->date);
    for (int i = 0; i < TOP_SCORES; i++) {
        const Outcome *outcome = &details->outcomes[i];
        if (!game_id_equals(&details->ids[i], &score->id) || outcome->frames == 0) {
            continue;
        }
        if (score->time > 0) {
            snprintf(item->value, sizeof item->value, "%d%% · %s", outcome_share_caught(outcome),
                     score->date);
        } else {
            snprintf(item->value, sizeof item->value, "%.9s · %d%% · %s",
                     duration_of(outcome->frames / FRAMES_PER_SECOND).text,
                     outcome_share_caught(outcome), score->date);
        }
    }
}

static PanelItem *add_score(const Situation *situation, ScoreTable table, size_t rank, Form *form) {
    if (rank >= table.count) {
        return panel_add(&form->panel, ITEM_LABEL, "%s", "");
    }
    const Score *score = &table.scores[rank];
    int32_t place = (int32_t)(score - situation->context.bests->scores.scores);
    PanelItem *item =
        form_add(form, ITEM_RECORD, "", (Command){COMMAND_WATCH_SCORE, .number = place});
    snprintf(item->text, sizeof item->text, "#%zu   %s", rank + 1,
             score_label(score->score, score->time).text);
    describe(score, &situation->lists->table, item);
    if (saved_games_is_unsaved(situation->store, &score->id)) {
        snprintf(item->value, sizeof item->value, "Not saved yet");
    }
    item->is_highlighted = game_id_equals(&score->id, &situation->game->id);
    return item;
}

/* Blank rows keep the arrows under the mouse as it turns from one table to another. */
static void add_table(const Situation *situation, ScoreTable table, bool has_others, Form *form) {
    bool is_double = form->panel.columns > 1;
    size_t rows = is_double && table.count > LEAST_ROWS ? LEAST_ROWS : table.count;
    for (size_t row = 0; row < rows || (has_others && row < LEAST_ROWS); row++) {
        add_score(situation, table, row, form);
        if (is_double && table.count > LEAST_ROWS + row) {
            add_score(situation, table, LEAST_ROWS + row, form)->is_beside = true;
        }
    }
}

static void add_uses(bool races, Form *form) {
    for (int32_t use = 0; use < 2; use++) {
        PanelItem *tab =
            form_add(form, ITEM_TAB, use == 0 ? "Watch" : "Race",
                     (Command){COMMAND_LOCAL, .number = use, .action = ACTION_CHOOSE_USE});
        tab->is_beside = use > 0;
        tab->is_highlighted = races == (use > 0);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const TableDetails *details = &situation->lists->table;
    ScoreTable table = scores_for(&situation->context.bests->scores, &details->rules);
    Tables tables = survey(situation);
    Panel *panel = &form->panel;
    form_begin_columns(form, situation->viewport, ITEM_RECORD);
    panel_add(panel, ITEM_HEADING, "Best scores");
    PanelItem *chooser = form_add(form, ITEM_CHOOSER, "Table",
                                  (Command){COMMAND_LOCAL, .action = ACTION_TURN_TABLE});
    snprintf(chooser->value, sizeof chooser->value, "%zu of %zu", tables.number, tables.count);
    chooser->can_lower = chooser->can_raise = tables.count > 1;
    panel_add(panel, ITEM_TITLE, "%s", details->name.text);
    if (table.count > 0) {
        add_uses(*(const bool *)screen->state, form);
    } else {
        panel_add(panel, ITEM_LABEL, "No scores yet. Catch a fly to set the first.");
    }
    add_table(situation, table, tables.count > 1, form);
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Command result = form_command(screen, form, input);
    bool *races = screen->state;
    if (result.kind == COMMAND_WATCH_SCORE && *races) {
        result.kind = COMMAND_RACE_SCORE;
    } else if (result.kind == COMMAND_LOCAL && result.action == ACTION_CHOOSE_USE) {
        *races = result.number > 0;
    } else if (result.kind == COMMAND_LOCAL) {
        Tables tables = survey(situation);
        RuleSet end = result.step > 0 ? tables.last : tables.first;
        RuleSet beside = result.step > 0 ? tables.next : tables.previous;
        return (Command){COMMAND_LOAD_TABLE,
                         .rules = abs(result.step) == STEP_TO_END ? end : beside};
    }
    return result;
}

const ScreenType SCORES_SCREEN = {"scores",       INPUT_NAVIGATES, .state_size = sizeof(bool),
                                  .begin = begin, .fill = fill,    .command = command};
