#include "controller/standing.h"

static bool is_of_a_day(const Game *game) {
    return game->occasion.kind == OCCASION_DAY;
}

static int32_t best_of_day(const Game *game, const Store *store) {
    return progress_day(store_progress(store), game->occasion.number).best;
}

Standing standing_at_start(const Game *game, const Store *store) {
    if (rules_are_for_round(&game->model.rules)) {
        return (Standing){0};
    }
    if (is_of_a_day(game)) {
        /* A resumed game may have set that best itself. */
        int32_t best = best_of_day(game, store);
        return (Standing){best > snake_model_score(&game->model, PLAYER_ONE) ? best : 0};
    }
    RuleSet rules = rule_set_of(&game->model.rules);
    ScoreTable table = scores_for(store_scores(store), &rules);
    size_t first = table.count > 0 && game_id_equals(&table.scores->id, &game->id);
    return first < table.count ? (Standing){table.scores[first].score, table.scores[first].time}
                               : (Standing){0};
}

static Standing standing_in_day(const Game *game, const Store *store) {
    int32_t score = snake_model_score(&game->model, PLAYER_ONE);
    Standing standing = {best_of_day(game, store)};
    bool is_best = game->kind == GAME_PLAYED && score > 0 && score == standing.best;
    standing.is_tied = is_best && score == game->standing.best;
    standing.rank = is_best && !standing.is_tied;
    return standing;
}

Standing standing_at_end(const Game *game, const Store *store) {
    if (is_of_a_day(game) && best_of_day(game, store) > 0) {
        return standing_in_day(game, store);
    }
    const ScoreList *list = store_scores(store);
    Score own = score_new(&game->recording, (Date){0}, game->id);
    ScoreTable table = scores_for(list, &own.rules);
    if (table.count == 0 || rules_are_for_round(&game->model.rules)) {
        return (Standing){0};
    }
    const Score *row = scores_row_of(list, &own);
    /* The row may be higher, from the same game as another window went on with it. Falling short of
     * a goal is no place to cheer about. */
    bool has_place = row != NULL && score_compare(row, &own) == 0 &&
                     (game->model.rules.goal == NO_GOAL || own.time > 0);
    return (Standing){
        table.scores->score, table.scores->time, .rank = has_place ? scores_rank_of(list, &own) : 0,
        .is_tied = has_place && row != table.scores && score_compare(table.scores, &own) == 0};
}
