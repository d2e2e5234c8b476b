#include "controller/scores_screen.h"

#include "controller/actions.h"
#include "controller/keeper.h"
#include "controller/screens.h"

#include <stdio.h>

enum { ROWS = TOP_SCORES / 2 };

void scores_screen_open(Snake *snake) {
    RuleSet rules = rule_set_of(&snake->game.model.rules);
    snake->scores_place = 0;
    screen_push(snake, SCREEN_SCORES); /* first, so that a notice about the file shows on it */
    keeper_load_scores(snake);
    ScoreTable table = scores_for(&snake->scores, &rules);
    snake->scores_place = table.count > 0 ? (size_t)(table.scores - snake->scores.scores) : 0;
    snake_layer(snake)->focus = NO_ITEM;
    screen_refresh(snake);
}

void scores_screen_turn(Snake *snake, int32_t step) {
    const ScoreList *list = &snake->scores;
    size_t place = snake->scores_place;
    place += step > 0 ? scores_table_at(list, place).count : list->count - 1;
    ScoreTable table = scores_for(list, &list->scores[place % list->count].rules);
    snake->scores_place = (size_t)(table.scores - list->scores);
    screen_refresh(snake);
}

static void add_rules_chooser(const Snake *snake, Panel *panel) {
    size_t count = 0;
    size_t number = 0;
    for (size_t place = 0; place < snake->scores.count;
         place += scores_table_at(&snake->scores, place).count) {
        count++;
        number += place <= snake->scores_place;
    }
    PanelItem *chooser = panel_add(panel, ITEM_CHOOSER, "Rules");
    snprintf(chooser->value, sizeof chooser->value, "%zu of %zu", number, count);
    chooser->action = ACTION_TURN_SCORES;
    chooser->can_lower = chooser->can_raise = count > 1;
}

static PanelItem *add_score(const Snake *snake, ScoreTable table, size_t rank, Panel *panel) {
    if (rank >= table.count) {
        return panel_add(panel, ITEM_LABEL, "%s", "");
    }
    PanelItem *item =
        panel_add(panel, ITEM_RECORD, "#%zu    %d", rank + 1, table.scores[rank].score);
    snprintf(item->value, sizeof item->value, "%s", table.scores[rank].date);
    item->action = ACTION_WATCH_SCORE;
    item->argument = (int32_t)(snake->scores_place + rank);
    return item;
}

static void add_table(const Snake *snake, Panel *panel) {
    ScoreTable table = scores_table_at(&snake->scores, snake->scores_place);
    add_rules_chooser(snake, panel);
    Text rules = {0};
    rule_set_describe(&table.scores->rules, &rules);
    panel_add(panel, ITEM_HELP, "%s. Choose a score to watch its game.", text_string(&rules));
    text_free(&rules);
    for (size_t row = 0; row < ROWS; row++) {
        add_score(snake, table, row, panel);
        if (table.count > ROWS) {
            add_score(snake, table, ROWS + row, panel)->is_beside = true;
        }
    }
}

void scores_screen_fill(Snake *snake, Panel *panel) {
    panel->width = 450;
    panel_add(panel, ITEM_HEADING, "Best scores");
    if (snake->scores.count > 0) {
        add_table(snake, panel);
    } else {
        panel_add(panel, ITEM_HELP, "No scores yet. Catch a fly to set the first record.");
    }
    action_add_button(panel, ACTION_BACK, "Back");
}
