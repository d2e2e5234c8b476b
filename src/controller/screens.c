#include "controller/screens.h"

#include "controller/options_screen.h"
#include "controller/panels.h"
#include "controller/scores_screen.h"

#include <assert.h>

enum { DEAF_TIME = MICROSECONDS / 2, MOST_NOTICES_SHOWN = 2 };

static int32_t first_focus(const Panel *panel) {
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel_item_is_active(&panel->items[i]) && panel->items[i].is_highlighted) {
            return i;
        }
    }
    return panel_next_active(panel, NO_ITEM, 1);
}

static void fill_panel(Snake *snake, Panel *panel) {
    static void (*const FILLERS[])(Snake *, Panel *) = {[SCREEN_READY] = panels_fill_hint,
                                                        [SCREEN_RESULT] = panels_fill_result,
                                                        [SCREEN_MENU] = panels_fill_menu,
                                                        [SCREEN_OPTIONS] = options_screen_fill,
                                                        [SCREEN_SCORES] = scores_screen_fill};
    *panel = (Panel){.notice = snake->notices.text.bytes};
    if (screen_has_panel(snake)) {
        FILLERS[snake_screen(snake)](snake, panel);
    }
}

void screen_refresh(Snake *snake) {
    Panel *panel = &snake->panel;
    Layer *layer = snake_layer(snake);
    fill_panel(snake, panel);
    if (layer->focus == NO_ITEM || layer->focus >= panel->count ||
        !panel_item_is_active(&panel->items[layer->focus])) {
        layer->focus = first_focus(panel);
        fill_panel(snake, panel); /* its help depends on the focus */
    }
    panel->focus = layer->focus;
    snake->panel_revision++;
}

void screen_focus(Snake *snake, int32_t item) {
    if (item != snake_layer(snake)->focus) {
        snake_layer(snake)->focus = item;
        options_screen_stop_waiting(snake);
        screen_refresh(snake);
    }
}

static void leave_screen(Snake *snake) {
    if (snake->layer_count > 0 && screen_has_panel(snake)) {
        text_free(&snake->notices.text); /* the player has had the chance to read them */
        snake->notices.count = 0;
    }
    options_screen_stop_waiting(snake);
    snake->pointer.pressed.item = NO_ITEM;
    snake->clock_is_running = false;
    snake->screen_revision = snake->panel_revision + 1;
}

static void open_at(Snake *snake, int32_t depth, Screen screen) {
    assert(depth < MAX_LAYERS);
    /* A stroke that starts the game goes on steering it, but never one of the other screens. */
    snake->pointer.may_steer = snake->pointer.may_steer && screen == SCREEN_PLAYING;
    leave_screen(snake);
    snake->layers[depth] = (Layer){.screen = screen, .focus = NO_ITEM};
    snake->layer_count = depth + 1;
    screen_refresh(snake);
}

void screen_push(Snake *snake, Screen screen) {
    open_at(snake, snake->layer_count, screen);
}

void screen_replace(Snake *snake, Screen screen) {
    open_at(snake, snake->layer_count - 1, screen);
}

void screen_reset(Snake *snake, Screen screen) {
    open_at(snake, 0, screen);
}

void screen_pop(Snake *snake) {
    assert(snake->layer_count > 1);
    leave_screen(snake);
    snake->layer_count--;
    screen_refresh(snake);
}

bool screen_has_panel(const Snake *snake) {
    return snake_screen(snake) != SCREEN_PLAYING && snake_screen(snake) != SCREEN_ENDING;
}

bool screen_is_deaf(const Snake *snake) {
    const Layer *layer = &snake->layers[snake->layer_count - 1];
    return layer->screen == SCREEN_ENDING ||
           (layer->screen == SCREEN_RESULT && layer->time < DEAF_TIME);
}

ScoreBar screen_score_bar(Snake *snake) {
    bool is_over_game = snake->layer_count > 1 || snake->playback.is_active;
    BarButton panel_button = is_over_game ? BAR_CLOSE : BAR_MENU;
    const SnakeModel *model = snake_shown_model(snake);
    ScoreBar bar = {.score = snake_model_score(model),
                    .length = model->body.length,
                    .best = snake->best,
                    .mode = snake->game.is_daily ? "Daily" : NULL,
                    .button = screen_has_panel(snake) ? panel_button : BAR_PAUSE,
                    .is_muted = snake->is_muted};
    if (snake->playback.is_active) {
        bar.mode = "Replay";
        bar.replay_speed = snake->playback.speed;
    } else if (snake->launch.is_autopilot) {
        bar.mode = "Autopilot";
    } else if (model->eaten > 0 && bar.score > bar.best) {
        bar.best = bar.score;
    }
    return bar;
}

void screen_apply_style(Snake *snake) {
    const int32_t *values = snake->options.values;
    Style style = {(ThemeId)values[OPTION_THEME], (Motion)values[OPTION_MOTION],
                   values[OPTION_CELL_SIZE]};
    snake_view_configure(&snake->view, style, snake->viewport);
}

void snake_notify(Snake *snake, const Problem *problem) {
    Notices *notices = &snake->notices;
    host_warn(snake->host, problem->text);
    if (notices->count < MOST_NOTICES_SHOWN) {
        text_print(&notices->text, "%s%s", notices->count > 0 ? "\n" : "", problem->text);
    } else if (notices->count == MOST_NOTICES_SHOWN) {
        text_add(&notices->text, span_of("\nThere are more problems besides these."));
    }
    notices->count++;
    if (snake->layer_count > 0) {
        screen_refresh(snake);
    }
}
