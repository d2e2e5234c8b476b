#include "controller/screens/occasions.h"

#include "base/duration.h"

#include <stdio.h>

Tally occasions_tally(const Situation *situation, int32_t date, const char *between) {
    const Progress *progress = store_progress(situation->store);
    int32_t tries = progress_day(progress, date).tries;
    int32_t streak = progress_streak(progress, date);
    char tried[24];
    Tally tally;
    snprintf(tried, sizeof tried, tries == 1 ? "%d try" : "%d tries", tries);
    snprintf(tally.text, sizeof tally.text,
             streak == 1 ? "%s%s%d day in a row" : "%s%s%d days in a row",
             tries > 0 ? tried : "Not tried yet", between, streak);
    return tally;
}

static void add_marks(const Game *game, Panel *panel) {
    const SnakeModel *model = &game->model;
    Marks marks = garden_get(game->occasion.number)->marks;
    bool is_finished = game_stars(game) > 0;
    panel_add(panel, ITEM_MARK, "Catch %d flies", model->rules.goal)->is_highlighted = is_finished;
    panel_add(panel, ITEM_MARK, "Finish within %s", duration_of(marks.seconds).text)
        ->is_highlighted = is_finished && model->frame <= marks.seconds * FRAMES_PER_SECOND;
    panel_add(panel, ITEM_MARK, "Let at most %d get away", marks.most_missed)->is_highlighted =
        is_finished && model->missed <= marks.most_missed;
}

static void add_tally(const Situation *situation, Panel *panel) {
    int32_t date = situation->game->occasion.number;
    if (progress_streak(store_progress(situation->store), date) > 0) {
        panel_add(panel, ITEM_TEXT, "%s", occasions_tally(situation, date, "  ·  ").text);
    }
}

static void introduce_day(const Situation *situation, Panel *panel) {
    const Game *game = situation->game;
    RuleSet rules = rule_set_of(&game->model.rules);
    if (game->occasion.number == host_date(situation->host, false)) {
        panel_add(panel, ITEM_TITLE, "Today's garden");
    } else {
        panel_add(panel, ITEM_TITLE, "%s",
                  store_game_name(situation->store, &game->recording).text);
    }
    panel_add(panel, ITEM_TEXT, "%s", game_name_of_rules(&rules, "").text);
    panel_add(panel, ITEM_TEXT, "%s",
              OPTION_TABLE[OPTION_MODE].choices[game->model.rules.mode].sentence);
    add_tally(situation, panel);
}

void occasions_introduce(const Situation *situation, Panel *panel) {
    Occasion occasion = situation->game->occasion;
    if (occasion.kind == OCCASION_GARDEN) {
        const Garden *garden = garden_get(occasion.number);
        panel_add(panel, ITEM_TITLE, "%d. %s", occasion.number, garden->name);
        panel_add(panel, ITEM_TEXT, "%s", garden->tip);
        add_marks(situation->game, panel);
    } else if (occasion.kind == OCCASION_DAY) {
        introduce_day(situation, panel);
    }
}

void occasions_report(const Situation *situation, Panel *panel) {
    const Game *game = situation->game;
    if (game->kind == GAME_PLAYED && game->occasion.kind == OCCASION_GARDEN) {
        add_marks(game, panel);
    } else if (game->kind == GAME_PLAYED && game->occasion.kind == OCCASION_DAY) {
        add_tally(situation, panel);
    }
}
