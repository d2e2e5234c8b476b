/* Snake, the controller. An event from the host takes this way through it:
 *
 *   a device reads it as an Input  ->  the screen on top answers with a Command  ->  carry_out
 *
 * carry_out changes the SnakeModel, which tells its observer, the SnakeView. The parts below keep
 * their own state and know nothing of this file. */
#include "controller/snake.h"

#include "base/memory.h"
#include "controller/announcer.h"
#include "controller/clock.h"
#include "controller/input/gamepad.h"
#include "controller/input/keyboard.h"
#include "controller/input/pointer.h"
#include "controller/insides.h"
#include "controller/keeping.h"
#include "controller/notices.h"
#include "controller/planner.h"
#include "controller/preferences.h"
#include "controller/scene.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/stack.h"
#include "controller/sharing.h"
#include "controller/sound_player.h"

#include <stdlib.h>

struct Snake {
    Game own;    /* the player's game, which holds a SnakeModel */
    Game replay; /* another, so that the player's waits untouched while a replay is shown */
    Game *game;  /* whichever of the two is on show */
    SnakeView view;
    Repainter repainter;
    Observer tracer;

    Host *host;
    Store store;
    Preferences preferences;
    Planner planner;
    ScreenStack screens;
    Notices notices;
    Announcer announcer;
    Pointer pointer;
    Stick stick;
    Clock clock;
    Viewport viewport;
    CopyState copy_state; /* of the line for the player's game */
    bool has_attention;
    bool has_quit;
};

/* ---- Joining the model to the view ---- */

static void show_game(Snake *snake, Game *game) {
    SnakeModel *model = &game->model;
    snake_model_observe(model, snake_view_watch(&snake->view, model));
    snake_model_observe(model, repainter_watch(&snake->repainter));
    snake->game = game;
}

/* The one way out of a game. */
static void leave_game(Snake *snake, Game *game, GameStatus status) {
    keeping_part_with(game, status, &snake->store, snake->host);
}

/* The one way into a game. Fails only if a saved game does not play out as recorded. */
static bool enter_game(Snake *snake, GamePlan plan, Problem *problem) {
    Game *game = plan.kind == GAME_REPLAY ? &snake->replay : &snake->own;
    leave_game(snake, game, GAME_LEFT);
    bool has_started = game_start(game, &plan, problem);
    if (has_started) {
        keeping_take_up(game, &snake->store, snake->host);
        show_game(snake, game);
    }
    if (has_started && game == &snake->own && snake->tracer.notify != NULL) {
        snake_model_observe(&game->model, snake->tracer);
        snake->tracer.notify(snake->tracer.context, &game->model, (ModelEvent){EVENT_STARTED});
    }
    return has_started;
}

/* ---- Commands ---- */

static const GameScreens *game_screens(const Snake *snake) {
    return &GAME_SCREENS[snake->game->kind];
}

static void pause_game(Snake *snake) {
    if (stack_shows(&snake->screens, game_screens(snake)->running) ||
        stack_shows(&snake->screens, game_screens(snake)->resuming)) {
        stack_replace(&snake->screens, game_screens(snake)->waiting);
        game_cancel_turns(snake->game);
        keeping_save(snake->game, &snake->store, snake->host);
    }
}

static void run_game(Snake *snake) {
    if (!stack_shows(&snake->screens, game_screens(snake)->running)) {
        stack_replace(&snake->screens, game_screens(snake)->running);
    }
    if (snake->game->kind == GAME_PLAYED) {
        preferences_set_habit(&snake->preferences, &snake->store, HABIT_TAUGHT, true);
    }
}

static void resume_game(Snake *snake) {
    if (snake->game->model.frame > 0) {
        stack_replace(&snake->screens, game_screens(snake)->resuming);
    } else {
        run_game(snake);
    }
}

static void steer(Snake *snake, Command command) {
    SnakeModel *model = &snake->game->model;
    run_game(snake);
    if (snake->game->kind != GAME_PLAYED) {
        return;
    }
    if (command.kind == COMMAND_STEER) {
        snake_model_steer(model, command.direction);
    } else {
        snake_model_steer_toward(model, command.direction);
    }
}

static void advance(Snake *snake, int64_t elapsed) {
    bool has_stalled = !game_advance(snake->game, elapsed);
    if (has_stalled) {
        pause_game(snake);
    } else if (game_is_over(snake->game)) {
        leave_game(snake, snake->game, GAME_OVER);
        stack_replace(&snake->screens, &ENDING_SCREEN);
        snake->copy_state = COPY_UNTRIED;
    } else {
        keeping_autosave(snake->game, &snake->store, snake->host);
    }
}

static void enter_next_game(Snake *snake) {
    enter_game(snake, planner_next(&snake->planner, &snake->preferences.in_force), NULL);
}

static void start_next_game(Snake *snake) {
    enter_next_game(snake);
    stack_reset(&snake->screens, game_screens(snake)->first);
}

/* One that does not play out as recorded is set aside, and a new game takes its place. */
static void take_up(Snake *snake, const SavedGame *saved) {
    Problem fault;
    bool has_started = enter_game(snake, planner_resume(&snake->planner, saved), &fault);
    if (has_started) {
        stack_reset(&snake->screens, game_screens(snake)->first);
    } else {
        store_reject_game(&snake->store, &saved->id, &fault);
        start_next_game(snake);
    }
}

static void watch(Snake *snake, const Replay *replay) {
    bool is_watching = snake->game == &snake->replay;
    if (snake->game == &snake->own) {
        pause_game(snake);
    }
    enter_game(snake, (GamePlan){GAME_REPLAY, .past = replay}, NULL);
    (is_watching ? stack_replace : stack_push)(&snake->screens, game_screens(snake)->first);
}

static void play_again(Snake *snake) {
    if (snake->game == &snake->replay) {
        watch(snake, &snake->replay.recording);
    } else {
        start_next_game(snake);
    }
}

/* Takes over a replay that was read, or the problem of one that was not. */
static void watch_if_true(Snake *snake, bool is_read, Replay *replay, Problem *problem) {
    if (is_read && replay_verify(replay, problem)) {
        watch(snake, replay);
    } else {
        problem_locate(problem, "Cannot show the replay");
        notices_add(&snake->notices, problem);
    }
    replay_free(replay);
}

static void watch_score(Snake *snake, int32_t place) {
    Replay replay = {0};
    Problem problem;
    const Score *score = &store_scores(&snake->store)->scores[place];
    bool is_read = store_load_replay(&snake->store, score, &replay, &problem);
    watch_if_true(snake, is_read, &replay, &problem);
}

static void close_replay(Snake *snake) {
    if (stack_depth(&snake->screens) == 1) {
        snake_quit(snake);
    } else {
        leave_game(snake, &snake->replay, GAME_LEFT);
        show_game(snake, &snake->own);
        stack_pop(&snake->screens);
    }
}

static bool has_rules_waiting(const Snake *snake) {
    Rules next = planner_next_rules(&snake->planner, &snake->preferences.in_force);
    return !rules_equal(&next, &snake->own.model.rules);
}

static void step_option(Snake *snake, OptionId option, int32_t step) {
    bool has_changed = preferences_step(&snake->preferences, &snake->store, option, step);
    if (has_changed && OPTION_TABLE[option].is_rule) {
        planner_follow_choice(&snake->planner, option);
        if (snake->own.model.frame == 0 && has_rules_waiting(snake)) {
            enter_next_game(snake);
        }
    } else if (has_changed && option == OPTION_VOLUME) {
        preferences_set_habit(&snake->preferences, &snake->store, HABIT_MUTED, false);
        sound_player_play(snake->host, SOUND_EAT, preferences_volume(&snake->preferences));
    }
}

static void carry_out(Snake *snake, Command command) {
    switch (command.kind) {
    case COMMAND_NONE:
    case COMMAND_LOCAL:
        break;
    case COMMAND_STEER:
    case COMMAND_STEER_TOWARD:
        steer(snake, command);
        break;
    case COMMAND_ADVANCE:
        advance(snake, command.elapsed);
        break;
    case COMMAND_PAUSE:
        pause_game(snake);
        break;
    case COMMAND_RESUME:
        resume_game(snake);
        break;
    case COMMAND_RUN:
        run_game(snake);
        break;
    case COMMAND_SET_PACE:
        game_set_pace(snake->game, command.number);
        break;
    case COMMAND_SHOW_RESULT:
        stack_replace(&snake->screens, game_screens(snake)->result);
        break;
    case COMMAND_NEW_GAME:
    case COMMAND_DAILY_GAME:
        planner_want_daily(&snake->planner, command.kind == COMMAND_DAILY_GAME);
        start_next_game(snake);
        break;
    case COMMAND_PLAY_AGAIN:
        play_again(snake);
        break;
    case COMMAND_TAKE_UP:
        take_up(snake, &store_offered(&snake->store)->games[command.number]);
        break;
    case COMMAND_WATCH_GAME:
        watch(snake, &snake->game->recording);
        break;
    case COMMAND_WATCH_SCORE:
        watch_score(snake, command.number);
        break;
    case COMMAND_CLOSE_REPLAY:
        close_replay(snake);
        break;
    case COMMAND_OPEN:
        pause_game(snake);
        stack_push(&snake->screens, command.screen);
        break;
    case COMMAND_BACK:
        stack_pop(&snake->screens);
        break;
    case COMMAND_STEP_OPTION:
        step_option(snake, command.option, command.step);
        break;
    case COMMAND_SET_KEYS:
        preferences_set_keys(&snake->preferences, &snake->store, command.bindings);
        break;
    case COMMAND_MUTE:
        preferences_set_habit(&snake->preferences, &snake->store, HABIT_MUTED,
                              !snake->preferences.habits.values[HABIT_MUTED]);
        break;
    case COMMAND_FULLSCREEN:
        host_toggle_fullscreen(snake->host);
        break;
    case COMMAND_PLAY_SOUND:
        sound_player_play(snake->host, command.sound, preferences_volume(&snake->preferences));
        break;
    case COMMAND_LOAD_SCORES:
        store_load_scores(&snake->store);
        break;
    case COMMAND_LOAD_GAMES:
        store_load_offered(&snake->store, &snake->own.id);
        break;
    case COMMAND_COPY:
        snake->copy_state = sharing_copy(snake->host, snake->game, &snake->preferences.in_force,
                                         notices_sink(&snake->notices));
        break;
    case COMMAND_SAVE_REPLAY:
        sharing_offer_replay(snake->host, &snake->game->recording, notices_sink(&snake->notices));
        break;
    case COMMAND_OPEN_REPLAY:
        host_ask_for_replay(snake->host);
        break;
    case COMMAND_QUIT:
        snake_quit(snake);
        break;
    }
}

/* ---- Events ---- */

static Situation situation_of(const Snake *snake) {
    return (Situation){.host = snake->host,
                       .game = snake->game,
                       .options = &snake->preferences.in_force,
                       .scores = store_scores(&snake->store),
                       .offered = store_offered(&snake->store),
                       .copy_state = snake->copy_state,
                       .is_unsaved = store_is_unsaved(&snake->store, &snake->game->id),
                       .is_taught = snake->preferences.habits.values[HABIT_TAUGHT] != 0,
                       .has_screen_beneath = stack_depth(&snake->screens) > 1,
                       .has_rules_waiting = snake->own.model.frame > 0 && has_rules_waiting(snake)};
}

static Scene scene_of(const Snake *snake) {
    return scene_compose(snake->game, &snake->screens, &snake->preferences, snake->viewport,
                         store_is_unsaved(&snake->store, &snake->game->id));
}

/* Ends every event: lets a new screen begin, and rebuilds the panel. */
static void settle(Snake *snake) {
    while (stack_has_changed(&snake->screens)) {
        Situation situation = situation_of(snake);
        pointer_leave_screen(&snake->pointer,
                             stack_shows(&snake->screens, game_screens(snake)->running));
        notices_leave_screen(&snake->notices);
        clock_stop(&snake->clock);
        carry_out(snake, stack_begin(&snake->screens, &situation));
    }
    /* Nothing may distract a person who is steering. */
    bool has_room = stack_panel(&snake->screens) != NULL || snake->game->kind != GAME_PLAYED;
    Situation situation = situation_of(snake);
    stack_refresh(&snake->screens, &situation, notices_offer(&snake->notices, has_room));
}

static void handle(Snake *snake, Input input) {
    if (stack_shows(&snake->screens, &READY_SCREEN) &&
        planner_is_outdated(&snake->planner, &snake->own)) {
        enter_next_game(snake);
    }
    Situation situation = situation_of(snake);
    carry_out(snake, stack_command(&snake->screens, &situation, input));
    settle(snake);
}

/* Keys and pads take over from a pointer that is held down. */
static void handle_button(Snake *snake, Input input) {
    if (input.kind != INPUT_NONE) {
        pointer_let_go(&snake->pointer);
        handle(snake, input);
    }
}

bool snake_press_key(Snake *snake, KeyPress press) {
    Input input = keyboard_read(press, &snake->preferences.in_force.bindings,
                                stack_top(&snake->screens)->use);
    bool is_ours = stack_claims(&snake->screens, input);
    handle_button(snake, input);
    return is_ours;
}

void snake_point(Snake *snake, PointerEvent event) {
    const SnakeModel *model = &snake->game->model;
    Scene scene = scene_of(snake);
    PointerContext context = {.target = target_at(&snake->view, &scene, event.point),
                              .use = stack_top(&snake->screens)->use,
                              .steering = model->rules.steering,
                              .heading = turn_queue_last(&model->snake.turns),
                              .scale = snake->viewport.scale};
    event.phase = stack_is_settling(&snake->screens) ? POINTER_CANCEL : event.phase;
    handle(snake, pointer_read(&snake->pointer, event, &context));
}

void snake_press_pad(Snake *snake, PadButton button) {
    handle_button(snake, gamepad_read_button(button, stack_top(&snake->screens)->use));
}

void snake_move_stick(Snake *snake, int32_t x, int32_t y) {
    handle_button(snake, gamepad_read_stick(&snake->stick, x, y));
}

void snake_interrupt(Snake *snake) {
    pause_game(snake);
    settle(snake);
}

void snake_lose_pad(Snake *snake) {
    snake_move_stick(snake, 0, 0);
    snake_interrupt(snake);
}

void snake_set_attention(Snake *snake, bool has_attention) {
    snake->has_attention = has_attention;
    pointer_set_focus(&snake->pointer, has_attention);
    store_retry(&snake->store);
    if (!has_attention) {
        snake_interrupt(snake);
    }
}

void snake_note_copy(Snake *snake, bool is_copied) {
    snake->copy_state = is_copied ? COPY_DONE : COPY_REFUSED;
    settle(snake);
}

void snake_prefer_calm(Snake *snake, bool prefers_calm) {
    preferences_prefer_calm(&snake->preferences, prefers_calm);
    settle(snake);
}

void snake_open_replay(Snake *snake, Span contents) {
    Replay replay = {0};
    Problem problem;
    bool is_read = sharing_read_replay(contents, &replay, &problem);
    watch_if_true(snake, is_read, &replay, &problem);
    settle(snake);
}

void snake_notify(Snake *snake, const Problem *problem) {
    notices_add(&snake->notices, problem);
    settle(snake);
}

/* ---- Time and pictures ---- */

static bool is_moving(const Snake *snake) {
    return stack_is_moving(&snake->screens, snake->has_attention) ||
           pointer_is_repeating(&snake->pointer);
}

void snake_tick(Snake *snake, int64_t now) {
    int64_t elapsed = clock_tick(&snake->clock, now);
    store_tick(&snake->store, now);
    carry_out(snake, stack_tick(&snake->screens, elapsed));
    handle(snake, pointer_tick(&snake->pointer, now, elapsed));
    sound_player_update(snake->host, &snake->view, preferences_volume(&snake->preferences),
                        stack_top(&snake->screens)->type->movement == MOVES_GAME);
    Scene scene = scene_of(snake);
    announcer_update(&snake->announcer, snake->host, &scene,
                     snake_model_score(&snake->game->model));
    clock_keep_running(&snake->clock, is_moving(snake));
}

int64_t snake_next_tick(const Snake *snake, int64_t refresh_interval) {
    if (!is_moving(snake)) {
        return SNAKE_NEVER;
    }
    if (preferences_style(&snake->preferences).motion == MOTION_SMOOTH) {
        return clock_due_at_refresh(&snake->clock, refresh_interval);
    }
    return clock_due_after(&snake->clock, scene_time_to_change(snake->game, &snake->screens));
}

Patches snake_paint(Snake *snake, Canvas *canvas) {
    Scene scene = scene_of(snake);
    notices_mark_seen(&snake->notices);
    /* snake_view_draw would give the same picture, at more cost. */
    return repainter_paint(&snake->repainter, &snake->view, canvas, &scene);
}

void snake_set_viewport(Snake *snake, Viewport viewport) {
    bool moves_board =
        viewport.width != snake->viewport.width || viewport.height != snake->viewport.height;
    if (moves_board && snake->game->kind == GAME_PLAYED) {
        pause_game(snake);
    }
    snake->viewport = viewport;
    repainter_forget(&snake->repainter);
    clock_stop(&snake->clock);
    settle(snake); /* only a host with a window can label keys */
}

bool snake_window_size(const Snake *snake, Size screen, Size *size) {
    WindowState left = preferences_window(&snake->preferences);
    *size = left.width > 0 && left.height > 0
                ? layout_fit_screen((Size){left.width, left.height}, screen)
                : layout_window_size(&snake->game->model.rules.maze,
                                     preferences_style(&snake->preferences).cell_size, screen);
    /* Resizing under a menu would move its buttons away from the mouse. */
    return stack_depth(&snake->screens) == 1;
}

WindowState snake_window_state(const Snake *snake) {
    return preferences_window(&snake->preferences);
}

void snake_note_window(Snake *snake, WindowState window) {
    preferences_set_window(&snake->preferences, &snake->store, window);
}

/* ---- Starting and stopping ---- */

bool snake_new(Snake **made, Host *host, const Launch *launch, Problem *problem) {
    Snake *snake = *made = memory_new(sizeof *snake);
    snake->host = host;
    notices_start(&snake->notices, host);
    snake->store = store_new(host, notices_sink(&snake->notices));
    snake->planner = planner_new(host, launch);
    snake->viewport = (Viewport){1, 1, 1};
    snake->has_attention = true;
    return preferences_load(&snake->preferences, &snake->store, launch, problem);
}

void snake_begin(Snake *snake, Observer tracer) {
    SavedGame saved = {0};
    snake->tracer = tracer;
    store_load_scores(&snake->store);
    bool has_saved_game = planner_find_saved(&snake->planner, &snake->store, &saved);
    if (has_saved_game) {
        take_up(snake, &saved);
    } else {
        start_next_game(snake);
    }
    replay_free(&saved.replay);
    settle(snake);
}

void snake_begin_watching(Snake *snake, const Replay *replay) {
    store_load_scores(&snake->store);
    watch(snake, replay);
    settle(snake);
}

void snake_quit(Snake *snake) {
    if (!snake->has_quit) {
        pause_game(snake);
        store_retry(&snake->store);
        leave_game(snake, &snake->own, GAME_SET_DOWN);
    }
    snake->has_quit = true;
}

bool snake_has_quit(const Snake *snake) {
    return snake->has_quit;
}

void snake_free(Snake *snake) {
    store_free(&snake->store);
    game_free(&snake->own);
    game_free(&snake->replay);
    stack_free(&snake->screens);
    notices_free(&snake->notices);
    free(snake);
}

Insides snake_insides(Snake *snake) {
    return (Insides){&snake->own,     snake->game,  stack_top(&snake->screens),
                     scene_of(snake), &snake->view, &snake->repainter};
}
