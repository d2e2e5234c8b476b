#include "controller/snake.h"

#include "controller/announcer.h"
#include "controller/dealer.h"
#include "controller/game.h"
#include "controller/keeper.h"
#include "controller/loading.h"
#include "controller/playback.h"
#include "controller/pointer.h"
#include "controller/screens.h"
#include "controller/speaker.h"
#include "records/memory.h"
#include "view/ending.h"

#include <stdlib.h>

static const int64_t FRAME_TIME = MICROSECONDS / FRAMES_PER_SECOND + 1;

static void notify(void *snake, const Problem *problem) {
    snake_notify(snake, problem);
}

bool snake_new(Snake **made, Host *host, const Launch *launch, Problem *problem) {
    Snake *snake = *made = memory_new(sizeof *snake);
    snake->host = host;
    snake->traits = host_traits(host);
    snake->launch = *launch;
    snake->saver = (Saver){.host = host, .sink = {notify, snake}};
    snake->viewport = (Viewport){1, 1, 1};
    snake->has_attention = true;
    snake->options = options_default();
    StoredState state = load_settings(host, &snake->options, snake->saver.sink);
    snake->saver.has_reported_untouchable = state == STORED_UNTOUCHABLE;
    snake->settings = snake->options;
    return launch_apply(launch, &snake->options, problem);
}

void snake_begin(Snake *snake, Observer tracer) {
    dealer_begin(snake, tracer);
}

void snake_begin_watching(Snake *snake, const Replay *replay) {
    keeper_load_scores(snake);
    playback_open(snake, replay);
}

void snake_quit(Snake *snake) {
    if (!snake->has_quit) {
        keeper_leave(snake);
    }
    snake->has_quit = true;
}

bool snake_has_quit(const Snake *snake) {
    return snake->has_quit;
}

void snake_free(Snake *snake) {
    snake->layer_count = 0; /* any last notices are only logged */
    saver_collect(&snake->saver);
    replay_free(&snake->game.recording);
    replay_free(&snake->playback.replay);
    scores_free(&snake->scores);
    text_free(&snake->notices.text);
    free(snake);
}

static bool is_animated(const Snake *snake) {
    Screen screen = snake_screen(snake);
    return screen == SCREEN_PLAYING || screen == SCREEN_ENDING || pointer_is_repeating(snake) ||
           (screen == SCREEN_RESULT && (snake->has_attention || screen_is_deaf(snake)));
}

void snake_tick(Snake *snake, int64_t now) {
    /* Time spent asleep, or on an earlier screen, does not count. */
    int64_t elapsed =
        snake->clock_is_running && now > snake->last_tick ? now - snake->last_tick : 0;
    snake->last_tick = now;
    snake_layer(snake)->time += elapsed;
    saver_collect(&snake->saver);
    pointer_tick(snake, elapsed);

    if (snake_screen(snake) == SCREEN_PLAYING && snake->playback.is_active) {
        playback_advance(snake, elapsed);
    } else if (snake_screen(snake) == SCREEN_PLAYING) {
        game_advance(snake, elapsed);
    } else if (snake_screen(snake) == SCREEN_ENDING &&
               snake_layer(snake)->time >= ENDING_DURATION) {
        screen_replace(snake, SCREEN_RESULT);
        if (!snake->playback.is_active && snake->game.rank == 1) {
            speaker_play(snake, SOUND_RECORD);
        }
    }
    speaker_update(snake);
    announcer_update(snake);
    snake->clock_is_running = is_animated(snake);
}

static bool is_smooth(const Snake *snake) {
    return snake->options.values[OPTION_MOTION] == MOTION_SMOOTH;
}

int64_t snake_next_tick(const Snake *snake, int64_t refresh_interval) {
    if (!is_animated(snake)) {
        return SNAKE_NEVER;
    }
    if (!snake->clock_is_running) {
        return snake->last_tick;
    }
    if (is_smooth(snake)) {
        return (snake->last_tick / refresh_interval + 1) * refresh_interval;
    }
    if (snake_screen(snake) == SCREEN_PLAYING && !snake->playback.is_active) {
        return snake->last_tick + snake_model_time_to_frame(&snake->game.model);
    }
    return snake->last_tick + FRAME_TIME - snake->layers[snake->layer_count - 1].time % FRAME_TIME;
}

Patches snake_paint(Snake *snake, Canvas *canvas) {
    Screen screen = snake_screen(snake);
    int64_t time = snake_layer(snake)->time;
    time -= is_smooth(snake) ? 0 : time % FRAME_TIME;
    Scene scene = {.bar = screen_score_bar(snake),
                   .panel = screen_has_panel(snake) ? &snake->panel : NULL,
                   .panel_revision = snake->panel_revision,
                   .panel_time = time,
                   .since_end = screen == SCREEN_ENDING ? time : ENDING_DURATION};
    Patches patches = snake_view_paint(&snake->view, canvas, &scene);
    /* A whole picture of a huge board is slow, and must not pass for a stall. */
    if (screen == SCREEN_PLAYING && patches.is_whole) {
        snake->clock_is_running = false;
    }
    return patches;
}

void snake_set_viewport(Snake *snake, Viewport viewport) {
    snake->viewport = viewport;
    screen_apply_style(snake);
    screen_refresh(snake); /* only a host with a window can label keys */
    snake_view_invalidate(&snake->view);
}

bool snake_window_size(const Snake *snake, Size screen, Size *size) {
    *size = layout_window_size(&snake->view.model->rules.maze,
                               snake->options.values[OPTION_CELL_SIZE], screen);
    /* Resizing under a menu would move its buttons away from the mouse. */
    return snake->layer_count == 1;
}

void snake_prefer_calm(Snake *snake, bool prefers_calm) {
    if (!snake->options.is_given[OPTION_MOTION]) {
        snake->options.values[OPTION_MOTION] = prefers_calm ? MOTION_REDUCED : MOTION_STANDARD;
        screen_apply_style(snake);
        screen_refresh(snake);
    }
}

void snake_set_attention(Snake *snake, bool has_attention) {
    snake->has_attention = has_attention;
    if (!has_attention) {
        snake->pointer.is_down = false;
        game_pause(snake);
    }
}
