/* Best scores: one table at a time, each score a button that shows its replay. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

enum { ROWS = TOP_SCORES / 2 };

/* The state is the RuleSet of the table on show. */
static Command begin(Screen *screen, const Situation *situation) {
    *(RuleSet *)screen->state = rule_set_of(&situation->game->model.rules);
    return (Command){COMMAND_LOAD_SCORES};
}

/* Where the table on show starts in the list: at the front, if its rules have no scores. */
static size_t place_of_table(const Screen *screen, const ScoreList *list) {
    ScoreTable table = scores_for(list, screen->state);
    return table.count > 0 ? (size_t)(table.scores - list->scores) : 0;
}

static void add_rules_chooser(const ScoreList *list, size_t shown, Form *form) {
    size_t count = 0;
    size_t number = 0;
    for (size_t place = 0; place < list->count; place += scores_table_at(list, place).count) {
        count++;
        number += place <= shown;
    }
    PanelItem *chooser = form_add(form, ITEM_CHOOSER, "Rules", (Command){COMMAND_LOCAL});
    snprintf(chooser->value, sizeof chooser->value, "%zu of %zu", number, count);
    chooser->can_lower = chooser->can_raise = count > 1;
}

static PanelItem *add_score(ScoreTable table, size_t place, size_t rank, Form *form) {
    if (rank >= table.count) {
        return panel_add(&form->panel, ITEM_LABEL, "%s", "");
    }
    Command watch = {COMMAND_WATCH_SCORE, .number = (int32_t)(place + rank)};
    PanelItem *item = form_add(form, ITEM_RECORD, "", watch);
    snprintf(item->text, sizeof item->text, "#%zu    %d", rank + 1, table.scores[rank].score);
    snprintf(item->value, sizeof item->value, "%s", table.scores[rank].date);
    return item;
}

static void add_table(const ScoreList *list, size_t place, Form *form) {
    ScoreTable table = scores_table_at(list, place);
    add_rules_chooser(list, place, form);
    Text rules = {0};
    rule_set_describe(&table.scores->rules, &rules);
    panel_add(&form->panel, ITEM_HELP, "%s. Choose a score to watch its game.",
              text_string(&rules));
    text_free(&rules);
    for (size_t row = 0; row < ROWS; row++) {
        add_score(table, place, row, form);
        if (table.count > ROWS) {
            add_score(table, place, ROWS + row, form)->is_beside = true;
        }
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form->panel.kind = PANEL_TABLE;
    panel_add(&form->panel, ITEM_HEADING, "Best scores");
    if (situation->scores->count > 0) {
        add_table(situation->scores, place_of_table(screen, situation->scores), form);
    } else {
        panel_add(&form->panel, ITEM_HELP, "No scores yet. Catch a fly to set the first record.");
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    const ScoreList *list = situation->scores;
    Command result = form_command(screen, form, input);
    if (result.kind == COMMAND_LOCAL) {
        size_t place = place_of_table(screen, list);
        place += result.step > 0 ? scores_table_at(list, place).count : list->count - 1;
        *(RuleSet *)screen->state = list->scores[place % list->count].rules;
    }
    return result;
}

const ScreenType SCORES_SCREEN = {"scores",       INPUT_NAVIGATES, .state_size = sizeof(RuleSet),
                                  .begin = begin, .fill = fill,    .command = command};
