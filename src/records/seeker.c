#include "records/seeker.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A model takes over half a megabyte, so the bookmarks are far apart and their number is
 * limited. */
enum { CLOSEST_SPACING = 150 * FRAMES_PER_SECOND, MOST_BOOKMARKS = 24 };

struct Bookmark {
    SnakeModel model;
    size_t next_keys[MAX_PLAYERS];
};

/* Restores the bookmark with this number, counted from 1, or the start of the game for 0. The model
 * is left with no observers. */
static void return_to(Seeker *seeker, SnakeModel *model, int32_t number) {
    seeker->keys = replay_key_player(seeker->replay);
    if (number > 0) {
        const Bookmark *bookmark = &seeker->bookmarks[number - 1];
        *model = bookmark->model;
        memcpy(seeker->keys.next, bookmark->next_keys, sizeof bookmark->next_keys);
    } else {
        snake_model_forget_observers(model);
        snake_model_start(model, &seeker->replay->rules, seeker->replay->seed);
    }
}

void seeker_open(Seeker *seeker, const Replay *replay) {
    seeker_close(seeker);
    int32_t spacing = replay->outcome.frames / (MOST_BOOKMARKS + 1) + 1;
    seeker->replay = replay;
    seeker->keys = replay_key_player(replay);
    seeker->spacing = spacing > CLOSEST_SPACING ? spacing : CLOSEST_SPACING;
    int32_t count = replay->outcome.frames / seeker->spacing;
    if (count > 0) {
        seeker->bookmarks = memory_new((size_t)count * sizeof(Bookmark));
    }
}

void seeker_play_to(Seeker *seeker, SnakeModel *model, int32_t frame) {
    while (seeker->marked < frame / seeker->spacing) {
        Bookmark *bookmark = &seeker->bookmarks[seeker->marked++];
        replay_play_to(&seeker->keys, model, seeker->marked * seeker->spacing);
        bookmark->model = *model;
        memcpy(bookmark->next_keys, seeker->keys.next, sizeof bookmark->next_keys);
    }
    replay_play_to(&seeker->keys, model, frame);
}

void seeker_seek(Seeker *seeker, SnakeModel *model, int32_t frame) {
    Observer observers[MAX_OBSERVERS];
    int32_t observer_count = model->observer_count;
    memcpy(observers, model->observers, sizeof observers);

    frame = frame < seeker->replay->outcome.frames ? frame : seeker->replay->outcome.frames;
    int32_t nearest = frame / seeker->spacing;
    return_to(seeker, model, nearest < seeker->marked ? nearest : seeker->marked);
    seeker_play_to(seeker, model, frame);

    for (int32_t i = 0; i < observer_count; i++) {
        snake_model_observe(model, observers[i]);
    }
}

void seeker_close(Seeker *seeker) {
    free(seeker->bookmarks);
    *seeker = (Seeker){0};
}
