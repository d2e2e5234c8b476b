#include "records/seeker.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A model is over half a megabyte, so a short game gets few copies and a long one only so many. */
enum { CLOSEST_SPACING = 150 * FRAMES_PER_SECOND, MOST_BOOKMARKS = 24 };

struct Bookmark {
    SnakeModel model;
    KeyPlayer keys;
};

/* Puts the model at the start, or at the bookmark with that number from 1, with no observers. */
static void return_to(Seeker *seeker, SnakeModel *model, int32_t number) {
    if (number > 0) {
        *model = seeker->bookmarks[number - 1].model;
        seeker->keys = seeker->bookmarks[number - 1].keys;
    } else {
        snake_model_forget_observers(model);
        snake_model_start(model, &seeker->replay->rules, seeker->replay->seed);
        seeker->keys = replay_key_player(seeker->replay);
    }
}

static void play_to(Seeker *seeker, SnakeModel *model, int32_t frame) {
    snake_model_set_pilot(model, key_script_pilot(&seeker->keys));
    while (model->state == STATE_PLAYING && model->frame < frame) {
        snake_model_step(model);
    }
}

void seeker_open(Seeker *seeker, const Replay *replay) {
    seeker_close(seeker);
    int32_t spacing = replay->outcome.frames / (MOST_BOOKMARKS + 1) + 1;
    seeker->replay = replay;
    seeker->spacing = spacing > CLOSEST_SPACING ? spacing : CLOSEST_SPACING;
    int32_t count = replay->outcome.frames / seeker->spacing;
    if (count > 0) {
        seeker->bookmarks = memory_new((size_t)count * sizeof(Bookmark));
    }
    for (int32_t i = 0; i < count; i++) {
        Bookmark *bookmark = &seeker->bookmarks[i];
        return_to(seeker, &bookmark->model, i);
        play_to(seeker, &bookmark->model, (i + 1) * seeker->spacing);
        bookmark->keys = seeker->keys;
    }
}

void seeker_seek(Seeker *seeker, SnakeModel *model, int32_t frame) {
    Observer observers[MAX_OBSERVERS];
    int32_t observer_count = model->observer_count;
    memcpy(observers, model->observers, sizeof observers);

    frame = frame < seeker->replay->outcome.frames ? frame : seeker->replay->outcome.frames;
    return_to(seeker, model, frame / seeker->spacing);
    play_to(seeker, model, frame);

    for (int32_t i = 0; i < observer_count; i++) {
        snake_model_observe(model, observers[i]);
    }
}

void seeker_close(Seeker *seeker) {
    free(seeker->bookmarks);
    *seeker = (Seeker){0};
}
