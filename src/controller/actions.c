#include "controller/actions.h"

#include "controller/dealer.h"
#include "controller/game.h"
#include "controller/options_screen.h"
#include "controller/playback.h"
#include "controller/scores_screen.h"
#include "controller/screens.h"
#include "records/replay_text.h"

PanelItem *action_add_button(Panel *panel, Action action, const char *text) {
    PanelItem *button = panel_add(panel, ITEM_BUTTON, "%s", text);
    button->action = (int)action;
    return button;
}

static void copy_score(Snake *snake) {
    const Options *options = &snake->options;
    const Replay *game = &snake->game.recording;
    /* A resumed game may have outlived its maze's file. */
    bool knows_path =
        options->maze_path[0] != '\0' && maze_equals(&options->file_maze, &game->rules.maze);
    Text line = {0};
    share_write(game, knows_path ? options->maze_path : "maze.txt", snake->traits.share_style,
                &line);
    host_copy(snake->host, text_string(&line));
    text_free(&line);
    snake->game.is_copied = true;
    screen_refresh(snake);
}

static void offer_replay(Snake *snake) {
    Text file = {0};
    Problem problem;
    const Replay *replay =
        snake->playback.is_active ? &snake->playback.replay : &snake->game.recording;
    if (replay_text_write(replay, &file, &problem)) {
        host_offer_replay(snake->host, text_span(&file));
    } else {
        snake_notify(snake, &problem);
    }
    text_free(&file);
}

static void perform(Snake *snake, Action action, int32_t argument, int32_t step) {
    switch (action) {
    case ACTION_BACK:
        action_back(snake);
        break;
    case ACTION_RESUME:
        game_resume(snake);
        break;
    case ACTION_NEW_GAME:
    case ACTION_DAILY_GAME:
        snake->wants_daily = action == ACTION_DAILY_GAME;
        dealer_start_new(snake);
        break;
    case ACTION_PLAY_AGAIN:
        dealer_start_new(snake);
        break;
    case ACTION_OPTIONS:
        screen_push(snake, SCREEN_OPTIONS);
        break;
    case ACTION_SCORES:
        scores_screen_open(snake);
        break;
    case ACTION_QUIT:
        snake_quit(snake);
        break;
    case ACTION_COPY:
        copy_score(snake);
        break;
    case ACTION_WATCH_GAME:
        playback_open(snake, &snake->game.recording);
        break;
    case ACTION_WATCH_SCORE:
        playback_open_kept(snake, &snake->scores.scores[argument]);
        break;
    case ACTION_WATCH_AGAIN:
        playback_rewind(snake);
        break;
    case ACTION_SAVE_REPLAY:
        offer_replay(snake);
        break;
    case ACTION_OPEN_REPLAY:
        host_ask_for_replay(snake->host);
        break;
    case ACTION_OPEN_PAGE:
        options_screen_open_page(snake, argument);
        break;
    case ACTION_CHANGE_OPTION:
        options_screen_change(snake, (OptionId)argument, step);
        break;
    case ACTION_REBIND:
        options_screen_wait_for_key(snake);
        break;
    case ACTION_RESET_KEYS:
        options_screen_reset_keys(snake);
        break;
    case ACTION_TURN_SCORES:
        scores_screen_turn(snake, step);
        break;
    }
}

void action_press_focus(Snake *snake, int32_t step) {
    if (screen_has_panel(snake)) {
        const PanelItem *item = &snake->panel.items[snake->panel.focus];
        perform(snake, (Action)item->action, item->argument, step);
    }
}

static void move_in_panel(Snake *snake, Direction direction) {
    const Panel *panel = &snake->panel;
    bool is_sideways = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    ItemKind kind = panel->items[panel->focus].kind;
    screen_focus(snake, panel_neighbour(panel, direction));
    if (is_sideways && (kind == ITEM_CHOOSER || kind == ITEM_TAB)) {
        action_press_focus(snake, direction == DIRECTION_RIGHT ? 1 : -1);
    }
}

void action_direction(Snake *snake, Direction direction) {
    if (snake_screen(snake) != SCREEN_READY && screen_has_panel(snake)) {
        move_in_panel(snake, direction);
    } else if (snake->playback.is_active) {
        bool is_faster = direction == DIRECTION_UP || direction == DIRECTION_RIGHT;
        playback_change_speed(snake, is_faster ? 1 : -1);
    } else {
        game_steer(snake, direction);
    }
}

void action_toggle_pause(Snake *snake) {
    if (snake_screen(snake) == SCREEN_PLAYING) {
        game_pause(snake);
    } else {
        game_resume(snake);
    }
}

void action_back(Snake *snake) {
    if (snake->options_screen.awaits_key) {
        options_screen_stop_waiting(snake);
        screen_refresh(snake);
    } else if (snake->playback.is_active) {
        playback_close(snake);
    } else if (snake->layer_count > 1) {
        screen_pop(snake);
    } else {
        game_pause(snake);
        screen_push(snake, SCREEN_MENU);
    }
}
