#include "controller/game_lists.h"

#include "controller/games/next_game.h"
#include "storage/maze_names.h"

#include <stdlib.h>
#include <string.h>

static int compare_latest_first(const void *a, const void *b) {
    const Score *first = a;
    const Score *second = b;
    int by_date = strcmp(second->date, first->date);
    return by_date != 0 ? by_date : rule_set_compare(&first->rules, &second->rules);
}

/* The latest score of each table, latest first. The caller frees the list. */
static ScoreList latest_scores(const ScoreList *scores) {
    ScoreList latest = {0};
    for (size_t place = 0; place < scores->count;) {
        ScoreTable table = scores_table_at(scores, place);
        const Score *score = table.scores;
        for (size_t i = 1; i < table.count; i++) {
            score = compare_latest_first(&table.scores[i], score) < 0 ? &table.scores[i] : score;
        }
        scores_add(&latest, score);
        place += table.count;
    }
    if (latest.count > 0) {
        qsort(latest.scores, latest.count, sizeof *latest.scores, compare_latest_first);
    }
    return latest;
}

static GameName table_name(const Store *store, const RuleSet *rules) {
    return game_name_of_rules(rules, maze_names_read(store, rules->maze_fingerprint).text,
                              store->language);
}

void game_lists_load_tables(GameLists *lists, const Store *store, const ScoreList *scores,
                            int32_t first) {
    ScoreList latest = latest_scores(scores);
    TableList *list = &lists->tables;
    *list = (TableList){.first = first, .has_more = (int32_t)latest.count > first + LISTED_TABLES};
    for (size_t i = (size_t)first; i < latest.count && list->count < LISTED_TABLES; i++) {
        const RuleSet *rules = &latest.scores[i].rules;
        list->tables[list->count++] =
            (ListedTable){*scores_for(scores, rules).scores, table_name(store, rules)};
    }
    scores_free(&latest);
}

static RuleSet rules_to_show(const ScoreList *scores, const RuleSet *wanted) {
    if (scores->count == 0 || scores_for(scores, wanted).count > 0) {
        return *wanted;
    }
    ScoreList latest = latest_scores(scores);
    RuleSet rules = latest.scores[0].rules;
    scores_free(&latest);
    return rules;
}

void game_lists_load_table(GameLists *lists, const Store *store, const ScoreList *scores,
                           const RuleSet *rules) {
    TableDetails *details = &lists->table;
    RuleSet shown = rules_to_show(scores, rules);
    *details = (TableDetails){shown, table_name(store, &shown)};
    ScoreTable table = scores_for(scores, &details->rules);
    for (size_t i = 0; i < table.count; i++) {
        Replay replay = {0};
        Problem ignored;
        saved_games_read_score(store, &table.scores[i], &replay, &ignored);
        details->ids[i] = table.scores[i].id;
        details->outcomes[i] = replay.outcome;
        replay_free(&replay);
    }
}

void game_lists_load_offered(GameLists *lists, Store *store, const GameId *current) {
    UnfinishedList all = saved_games_list(store);
    UnfinishedList list = unfinished_without(&all, current);
    lists->offered_count = 0;
    for (int32_t i = 0; i < list.count && lists->offered_count < KEPT_WITH_FLIES; i++) {
        SavedGame game = {0};
        const Replay *replay = &game.replay;
        if (list.entries[i].has_eaten && saved_games_read(store, &list.entries[i], &game)) {
            lists->offered[lists->offered_count++] =
                (OfferedGame){list.entries[i],
                              game.setup.kind,
                              game_name_of(store, game.setup, &replay->rules),
                              replay->outcome,
                              replay_match_after(replay),
                              replay->rules.maze};
        }
        saved_game_free(&game);
    }
}
