/* Chooses the table that Best scores shows. It lists each set of rules that has a score, latest
 * first. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_LIST_TABLES};
}

static void add_table(const GameLists *lists, const ListedTable *table, Form *form) {
    PanelItem *item = form_add(form, ITEM_RECORD, "",
                               (Command){COMMAND_CHOOSE_TABLE, .rules = table->best.rules});
    tr_print(NULL, item->text, sizeof item->text, "%s", table->name.text);
    snprintf(item->value, sizeof item->value, "%s",
             score_label(table->best.score, table->best.time).text);
    item->is_highlighted = rule_set_compare(&table->best.rules, &lists->table.rules) == 0;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const TableList *list = &situation->lists->tables;
    form->panel.kind = PANEL_TABLE;
    /* Translators: the heading of a list of games to choose from. */
    panel_add(&form->panel, ITEM_HEADING, "Best scores of");
    if (list->first > 0) {
        form_add_button(form, "Newer games",
                        (Command){COMMAND_LIST_TABLES, .number = list->first - LISTED_TABLES});
    }
    for (int32_t i = 0; i < list->count; i++) {
        add_table(situation->lists, &list->tables[i], form);
    }
    if (list->has_more) {
        form_add_button(form, "Older games",
                        (Command){COMMAND_LIST_TABLES, .number = list->first + LISTED_TABLES});
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

/* Turning to another page of the list resets the focus. */
static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Command result = form_command(screen, form, input);
    if (result.kind == COMMAND_LIST_TABLES) {
        screen->focus = NO_ITEM;
    }
    return result;
}

const ScreenType SCORE_TABLES_SCREEN = {"score tables", INPUT_NAVIGATES, .begin = begin,
                                        .fill = fill, .command = command};
