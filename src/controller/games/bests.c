#include "controller/games/bests.h"

#include "storage/progress_file.h"
#include "storage/scores_file.h"

void bests_load(Bests *bests, Store *store) {
    bests_free(bests);
    store_load(store, scores_file(&bests->scores));
    store_load(store, progress_file(&bests->progress));
}

void bests_free(Bests *bests) {
    scores_free(&bests->scores);
    progress_free(&bests->progress);
}
