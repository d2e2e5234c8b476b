#include "controller/games/bests.h"

#include "storage/progress_file.h"
#include "storage/scores_file.h"

static void join_turned_tables(ScoreList *list) {
    bool is_any_turned = false;
    for (Score *score = list->scores; score < list->scores + list->count; score++) {
        RuleSet shown = rule_set_as_shown(score->rules);
        score->is_turned = rule_set_compare(&shown, &score->rules) != 0;
        score->rules = shown;
        is_any_turned |= score->is_turned;
    }
    if (is_any_turned) {
        scores_rank(list, NULL);
    }
}

void bests_load(Bests *bests, Store *store) {
    bests_free(bests);
    scores_file_load(store, &bests->scores);
    join_turned_tables(&bests->scores);
    store_load(store, progress_file(&bests->progress));
    bests->worn_look = progress_worn_look(&bests->progress);
}

bool bests_are_unsaved(const Store *store) {
    return store_has_unsaved(store, FILE_NEW_SCORES) || store_has_unsaved(store, FILE_PROGRESS);
}

void bests_free(Bests *bests) {
    scores_free(&bests->scores);
    progress_free(&bests->progress);
}
