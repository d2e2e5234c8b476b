#include "controller/playback.h"

#include "controller/game.h"
#include "controller/loading.h"
#include "controller/screens.h"
#include "records/replay_text.h"

static void load_model(Snake *snake) {
    Playback *playback = &snake->playback;
    playback->player = (KeyPlayer){.script = &playback->replay.turns};
    snake_model_start(&playback->model, &playback->replay.rules, playback->replay.seed);
    snake_model_set_pilot(&playback->model, key_script_pilot(&playback->player));
    game_show(snake, &playback->model);
}

void playback_open(Snake *snake, const Replay *replay) {
    Playback *playback = &snake->playback;
    if (playback->is_active) {
        playback_close(snake);
    }
    if (snake->layer_count > 0) {
        game_pause(snake);
    }
    replay_free(&playback->replay);
    playback->replay = replay_copy(replay);
    playback->is_active = true;
    playback->speed = 1;
    load_model(snake);
    screen_push(snake, SCREEN_PLAYING);
}

static void open_if_true(Snake *snake, bool is_read, Replay *replay, Problem *problem) {
    if (is_read && replay_verify(replay, problem)) {
        playback_open(snake, replay);
    } else {
        problem_locate(problem, "Cannot show the replay");
        snake_notify(snake, problem);
    }
    replay_free(replay);
}

void playback_open_kept(Snake *snake, const Score *score) {
    Replay replay = {0};
    Problem problem;
    Reading reading = reading_of_replay((File){FILE_REPLAY, score->replay}, &replay);
    open_if_true(snake, stored_file_read(snake->host, reading, &problem) == READ_DONE, &replay,
                 &problem);
}

void snake_open_replay(Snake *snake, Span contents) {
    Replay replay = {0};
    Problem problem;
    bool is_read = contents.length <= REPLAY_FILE_LIMIT
                       ? replay_text_parse(contents, &replay, &problem)
                       : stored_file_refuse_size(REPLAY_FILE_LIMIT, &problem);
    open_if_true(snake, is_read, &replay, &problem);
}

void playback_rewind(Snake *snake) {
    load_model(snake);
    screen_replace(snake, SCREEN_PLAYING);
}

void playback_change_speed(Snake *snake, int32_t step) {
    int32_t speed = step > 0 ? snake->playback.speed * 2 : snake->playback.speed / 2;
    if (speed >= 1 && speed <= FASTEST_PLAYBACK) {
        snake->playback.speed = speed;
    }
}

void playback_advance(Snake *snake, int64_t elapsed) {
    Playback *playback = &snake->playback;
    int32_t last_frame = playback->replay.outcome.frames;
    for (int32_t round = 0; round < playback->speed; round++) {
        if (!snake_model_advance(&playback->model, elapsed, last_frame)) {
            game_pause(snake);
            return;
        }
    }
    if (playback->model.frame == last_frame) {
        screen_replace(snake, SCREEN_ENDING);
    }
}

void playback_close(Snake *snake) {
    if (snake->layer_count == 1) {
        snake_quit(snake);
        return;
    }
    snake->playback.is_active = false;
    game_show(snake, &snake->game.model);
    screen_pop(snake);
}
