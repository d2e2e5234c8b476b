#include "controller/game_lists.h"

#include "controller/games/next_game.h"
#include "storage/maze_names.h"

void game_lists_load_table(GameLists *lists, const Store *store, const ScoreList *scores,
                           const RuleSet *rules) {
    TableDetails *details = &lists->table;
    MazeName maze = maze_names_read(store, rules->maze_fingerprint);
    *details = (TableDetails){*rules, game_name_of_rules(rules, maze.text)};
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
