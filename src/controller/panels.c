#include "controller/panels.h"

#include "controller/actions.h"

#include <stdio.h>

KeyCap panels_key_cap(const Snake *snake, Key key) {
    KeyCap cap = {.key = key};
    Text label = {0};
    if (key != KEY_NONE) {
        host_label_key(snake->host, key, &label);
        snprintf(cap.label, sizeof cap.label, "%s", label.length > 0 ? label.bytes : key_name(key));
    }
    text_free(&label);
    return cap;
}

static void add_steering_hint(Snake *snake, Panel *panel) {
    bool is_relative = snake->game.model.rules.steering == STEERING_RELATIVE;
    if (snake->traits.has_touch_screen) {
        panel_add(panel, ITEM_TEXT,
                  is_relative ? "Tap the left or right half to turn" : "Swipe anywhere to steer");
        return;
    }
    panel_add(panel, ITEM_KEYS, "%s", "");
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        bool is_ignored = is_relative && (way == DIRECTION_UP || way == DIRECTION_DOWN);
        for (int slot = 0; slot < KEYS_PER_DIRECTION && !is_ignored; slot++) {
            panel->caps[way][slot] = panels_key_cap(snake, snake->options.bindings.keys[way][slot]);
        }
    }
    panel_add(panel, ITEM_TEXT, "%s %s", is_relative ? "Turn" : "Steer",
              game_is_in_progress(snake) ? "or press Space to go on" : "to start  ·  Space pauses");
}

static void add_leave_replay(const Snake *snake, Panel *panel) {
    if (snake->traits.trades_replays) {
        action_add_button(panel, ACTION_SAVE_REPLAY, "Save")->is_beside = true;
    }
    action_add_button(panel, ACTION_BACK, snake->layer_count > 1 ? "Back" : "Quit")->is_beside =
        true;
}

void panels_fill_hint(Snake *snake, Panel *panel) {
    panel->is_hint = true;
    panel->width = 370;
    if (snake->playback.is_active) {
        panel_add(panel, ITEM_TITLE, "Replay paused");
        if (!snake->traits.has_touch_screen) {
            panel_add(panel, ITEM_TEXT, "Left and Right change the speed");
        }
        action_add_button(panel, ACTION_RESUME, "Resume")->is_highlighted = true;
        add_leave_replay(snake, panel);
        return;
    }
    bool is_paused = game_is_in_progress(snake);
    const char *ready = snake->game.is_daily ? "Today's game" : "Catch the flies!";
    panel_add(panel, ITEM_TITLE, "%s", is_paused ? "Paused" : ready);
    if (!snake->launch.is_autopilot) {
        add_steering_hint(snake, panel);
    }
    action_add_button(panel, ACTION_RESUME, is_paused ? "Resume" : "Start")->is_highlighted = true;
    if (is_paused) {
        action_add_button(panel, ACTION_NEW_GAME, "New game")->is_beside = true;
    }
    action_add_button(panel, ACTION_BACK, "Menu")->is_beside = true;
}

void panels_fill_menu(Snake *snake, Panel *panel) {
    panel->width = 320;
    panel_add(panel, ITEM_HEADING, "Menu");
    action_add_button(panel, ACTION_BACK, "Back to the game")->is_highlighted = true;
    action_add_button(panel, ACTION_NEW_GAME, "New game");
    action_add_button(panel, ACTION_DAILY_GAME, "Daily game");
    action_add_button(panel, ACTION_OPTIONS, "Options");
    action_add_button(panel, ACTION_SCORES, "Best scores");
    if (snake->traits.trades_replays) {
        action_add_button(panel, ACTION_OPEN_REPLAY, "Open a replay");
    }
    if (snake->traits.can_quit) {
        action_add_button(panel, ACTION_QUIT, "Quit");
    }
}

static void add_outcome(const Snake *snake, const SnakeModel *model, Panel *panel) {
    static const char *const CAUSES[][2] = {
        [STATE_PLAYING] = {"", "The recording ends here"},
        [STATE_HIT_WALL] = {"You ran into the wall", "The snake ran into the wall"},
        [STATE_HIT_SELF] = {"You ran into yourself", "The snake ran into itself"},
        [STATE_FILLED] = {"You filled the board!", "The snake filled the board!"}};
    bool is_onlooker = snake->playback.is_active || snake->launch.is_autopilot;
    panel_add(panel, ITEM_LAWN, "%s", "");
    panel_add(panel, ITEM_TITLE, "%s", CAUSES[model->state][is_onlooker]);
    panel_add(panel, ITEM_SCORE, "%d", snake_model_score(model));
}

static void add_statistics(const SnakeModel *model, Panel *panel) {
    int32_t flies = model->eaten + model->missed;
    int32_t seconds = model->frame / FRAMES_PER_SECOND;
    char time[32];
    if (seconds >= 3600) {
        snprintf(time, sizeof time, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    } else {
        snprintf(time, sizeof time, "%d:%02d", seconds / 60, seconds % 60);
    }
    if (flies == 0) {
        panel_add(panel, ITEM_TEXT, "No flies caught  ·  %s played", time);
        return;
    }
    panel_add(panel, ITEM_TEXT, "%d of %d %s caught (%d%%)  ·  %s played", model->eaten, flies,
              flies == 1 ? "fly" : "flies", (int)round(100.0 * model->eaten / flies), time);
}

static void add_standing(const Snake *snake, Panel *panel) {
    if (snake->game.rank == 1) {
        panel_add(panel, ITEM_CHEER, "A new record!");
    } else if (snake->game.rank > 1) {
        panel_add(panel, ITEM_TEXT, "Number %d of your best  ·  Record %d", snake->game.rank,
                  snake->best);
    } else if (snake->best > 0) {
        panel_add(panel, ITEM_TEXT, "Record %d", snake->best);
    }
}

void panels_fill_result(Snake *snake, Panel *panel) {
    const SnakeModel *model = snake_shown_model(snake);
    panel->width = 440;
    add_outcome(snake, model, panel);
    if (snake->playback.is_active) {
        add_statistics(model, panel);
        action_add_button(panel, ACTION_WATCH_AGAIN, "Watch again")->is_highlighted = true;
        add_leave_replay(snake, panel);
        return;
    }
    panel->celebrates = snake->game.rank == 1 || model->state == STATE_FILLED;
    add_standing(snake, panel);
    add_statistics(model, panel);
    action_add_button(panel, ACTION_PLAY_AGAIN, "Play again")->is_highlighted = true;
    action_add_button(panel, ACTION_OPTIONS, "Options");
    action_add_button(panel, ACTION_WATCH_GAME, "Replay")->is_beside = true;
    action_add_button(panel, ACTION_COPY, snake->game.is_copied ? "Copied" : "Copy")->is_beside =
        true;
    if (snake->traits.trades_replays) {
        action_add_button(panel, ACTION_SAVE_REPLAY, "Save")->is_beside = true;
    }
    if (snake->traits.can_quit) {
        action_add_button(panel, ACTION_QUIT, "Quit")->is_beside = true;
    }
}
