#include "controller/games/loader.h"

#include "base/memory.h"

#include <stdlib.h>

/* A frame can take a hundred times longer in one game than in another, so the size of a slice
 * adapts to the time that the last one took. Slices are in frames, and times in microseconds. */
enum {
    FIRST_SLICE = 1000,
    LARGEST_SLICE = 1 << 22,
    BRIEF_TIME = 40000,
    LONG_TIME = 2 * BRIEF_TIME
};

static void play_slice(Loader *loader) {
    SnakeModel *model = &loader->model;
    int32_t left = loader->game.replay.outcome.frames - model->frame;
    int32_t end = model->frame + (loader->slice < left ? loader->slice : left);
    if (loader->purpose == LOAD_TO_WATCH) {
        seeker_play_to(&loader->seeker, model, end);
    } else {
        replay_play_to(&loader->keys, model, end);
    }
}

Loader *loader_new(LoadPurpose purpose, SavedGame game) {
    Loader *loader = memory_new(sizeof *loader);
    loader->purpose = purpose;
    loader->game = game;
    const Replay *replay = &loader->game.replay;
    loader->keys = replay_key_player(replay);
    if (purpose == LOAD_TO_WATCH) {
        seeker_open(&loader->seeker, replay);
    } else if (purpose == LOAD_TO_RESUME) {
        loader->recording.match = replay->match;
        snake_model_observe(&loader->model, replay_recorder(&loader->recording));
    }
    snake_model_start(&loader->model, &replay->rules, replay->seed);
    loader->slice = replay_is_quick(replay) ? INT32_MAX : FIRST_SLICE;
    play_slice(loader);
    return loader;
}

void loader_continue(Loader *loader, int64_t elapsed) {
    if (elapsed < BRIEF_TIME && loader->slice < LARGEST_SLICE) {
        loader->slice *= 2;
    } else if (elapsed > LONG_TIME && loader->slice > FIRST_SLICE) {
        loader->slice /= 2;
    }
    play_slice(loader);
}

bool loader_is_done(const Loader *loader) {
    return !snake_model_is_playing(&loader->model) ||
           loader->model.frame >= loader->game.replay.outcome.frames;
}

bool loader_check(Loader *loader, Problem *problem) {
    return replay_finish(&loader->game.replay, &loader->model, problem);
}

void loader_free(Loader *loader) {
    if (loader != NULL) {
        saved_game_free(&loader->game);
        replay_free(&loader->recording);
        seeker_close(&loader->seeker);
        free(loader);
    }
}
