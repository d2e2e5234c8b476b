/* Snake, the controller. An event from the host takes this way through it:
 *
 *   a device reads it as an Input  ->  the screen on top answers with a Command  ->  carry_out
 *
 * carry_out changes the SnakeModel, which tells its observer, the SnakeView. It hands other games,
 * options and files to errands.c. The parts below keep their own state and know nothing of this
 * file. */
#include "controller/snake.h"

#include "base/memory.h"
#include "controller/announcer.h"
#include "controller/clock.h"
#include "controller/dropped_file.h"
#include "controller/errands.h"
#include "controller/input/gamepad.h"
#include "controller/input/keyboard.h"
#include "controller/input/pointer.h"
#include "controller/input/reader.h"
#include "controller/insides.h"
#include "controller/notices.h"
#include "controller/opening.h"
#include "controller/preferences.h"
#include "controller/records_file.h"
#include "controller/scene.h"
#include "controller/screens/all_screens.h"
#include "controller/session.h"
#include "controller/sharing.h"
#include "controller/sound_player.h"

#include <stdlib.h>
#include <string.h>

struct Snake {
    Session session; /* starts and keeps the games, each of which holds a SnakeModel */
    Game *game;      /* the one on show */
    SnakeView view;
    Repainter repainter;
    Observer tracer;

    Host *host;
    Store store;
    Preferences preferences;
    ScreenStack screens;
    Notices notices;
    Announcer announcer;
    Pointer pointer;
    Stick sticks[MAX_PADS];
    Clock clock;
    Viewport viewport;
    CopyState copy_state; /* of the line for the player's game */
    bool has_attention;
    bool has_quit;
};

/* ---- Joining the model to the view ---- */

static void show_game(void *context, Game *game, bool is_fresh) {
    Snake *snake = context;
    SnakeModel *model = &game->model;
    snake->game = game;
    snake_model_observe(model, snake_view_watch(&snake->view, model));
    snake_model_observe(model, repainter_watch(&snake->repainter));
    if (is_fresh && game->kind != GAME_REPLAY) {
        snake->copy_state = COPY_UNTRIED;
        if (snake->tracer.notify != NULL) {
            snake_model_observe(model, snake->tracer);
            snake->tracer.notify(snake->tracer.context, model, (ModelEvent){EVENT_STARTED});
        }
    }
}

/* ---- Commands ---- */

static bool is_board_turned(const Snake *snake) {
    return layout_turns(snake->viewport, &snake->game->model.rules.maze);
}

static void steer(Snake *snake, Command command) {
    SnakeModel *model = &snake->game->model;
    int seat = command.number;
    bool is_persons = session_wake_for(&snake->session, seat);
    Direction way = layout_board_way(is_board_turned(snake), command.direction);
    if (is_persons && command.kind == COMMAND_STEER_TOWARD) {
        snake_model_steer_toward(model, seat, way);
    } else if (is_persons) {
        snake_model_steer(model, seat,
                          model->rules.steering == STEERING_RELATIVE ? command.direction : way);
    }
}

static void seek(Snake *snake, Command command) {
    if (command.kind == COMMAND_STEP) {
        game_step(snake->game, command.step);
    } else {
        game_seek(snake->game, command.number);
    }
    snake_view_note_jump(&snake->view);
    session_note_seek(&snake->session, command.kind == COMMAND_STEP);
}

static void advance(Snake *snake, int64_t elapsed) {
    bool had_record = game_has_broken_record(snake->game);
    bool is_held = snake->game->kind == GAME_REPLAY && pointer_holds_timeline(&snake->pointer);
    session_advance(&snake->session, is_held ? 0 : elapsed);
    if (!had_record && game_has_broken_record(snake->game)) {
        snake_view_add_sound(&snake->view, SOUND_RECORD);
    }
    if (snake->game->kind == GAME_PLAYED && snake->game->model.frame > 0 &&
        !game_has_two_players(snake->game)) {
        preferences_set_habit(&snake->preferences, &snake->store, HABIT_TAUGHT, true);
    }
}

static void carry_out(Snake *snake, Command command) {
    Session *session = &snake->session;
    Preferences *preferences = &snake->preferences;
    Store *store = &snake->store;
    if (command.report != NULL) {
        snake->announcer.report = command.report;
    }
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
        session_pause(session);
        break;
    case COMMAND_RESUME:
        session_resume(session);
        break;
    case COMMAND_RUN:
        session_run(session);
        break;
    case COMMAND_RETIRE:
        session_retire(session);
        break;
    case COMMAND_SET_PACE:
        game_set_pace(snake->game, command.number);
        break;
    case COMMAND_SEEK:
    case COMMAND_STEP:
        seek(snake, command);
        break;
    case COMMAND_SHOW_RESULT:
        session_show_result(session);
        break;
    case COMMAND_OPEN:
        session_pause(session);
        stack_push(&snake->screens, command.screen);
        break;
    case COMMAND_BACK:
        stack_pop(&snake->screens);
        break;
    case COMMAND_SCROLL:
        snake_view_scroll(&snake->view, command.step * snake->viewport.scale);
        break;
    case COMMAND_PLAY_SOUND:
        sound_player_play(snake->host, command.sound, preferences_volume(preferences));
        break;
    case COMMAND_COPY:
        snake->copy_state =
            sharing_copy(snake->host, snake->game, store_game_name(store, &snake->game->recording),
                         notices_sink(&snake->notices));
        break;
    case COMMAND_SAVE_RECORDS:
        records_file_save(session, preferences);
        pointer_leave_screen(&snake->pointer, false); /* its message moves the buttons */
        break;
    case COMMAND_QUIT:
        snake_quit(snake);
        break;
    default:
        errands_carry_out(session, preferences, command);
    }
}

/* ---- Events ---- */

static Situation situation_of(const Snake *snake) {
    return (Situation){.host = snake->host,
                       .game = snake->game,
                       .loader = snake->session.loader,
                       .options = &snake->preferences.in_force,
                       .store = &snake->store,
                       .viewport = snake->viewport,
                       .copy_state = snake->copy_state,
                       .is_taught = snake->preferences.habits.values[HABIT_TAUGHT] != 0,
                       .has_screen_beneath = stack_depth(&snake->screens) > 1,
                       .has_rules_waiting = stack_shows(&snake->screens, &OPTIONS_SCREEN) &&
                                            session_has_rules_waiting(&snake->session)};
}

static Scene scene_of(const Snake *snake) {
    return scene_compose(snake->game, &snake->screens, &snake->preferences, snake->viewport,
                         store_is_unsaved(&snake->store, &snake->game->id));
}

/* Ends every event: lets a new screen begin, and rebuilds the panel. */
static void settle(Snake *snake) {
    while (stack_has_changed(&snake->screens)) {
        Situation situation = situation_of(snake);
        pointer_leave_screen(&snake->pointer, session_is_running(&snake->session));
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
    if (session_follow_date(&snake->session)) {
        input.kind = INPUT_NONE; /* it was meant for yesterday's board */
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

static bool do_two_steer(const Snake *snake) {
    return game_has_two_players(snake->game) && stack_top(&snake->screens)->use == INPUT_STEERS;
}

bool snake_press_key(Snake *snake, KeyPress press) {
    const Options *options = &snake->preferences.in_force;
    Input input = do_two_steer(snake)
                      ? keyboard_read_seats(press, &options->seat_keys)
                      : keyboard_read(press, &options->bindings, stack_top(&snake->screens)->use);
    bool is_ours = stack_claims(&snake->screens, input);
    handle_button(snake, input);
    return is_ours;
}

static Direction shown_heading(const Snake *snake, int seat) {
    const Serpent *serpent = &snake->game->model.players[seat];
    return layout_shown_way(is_board_turned(snake), turn_queue_last(&serpent->turns));
}

void snake_point(Snake *snake, PointerEvent event) {
    const SnakeModel *model = &snake->game->model;
    Scene scene = scene_of(snake);
    PointerContext context = {
        .target = target_at(&snake->view, &scene, event.point),
        .use = stack_top(&snake->screens)->use,
        .steering = model->rules.steering,
        .has_two_players = do_two_steer(snake),
        .headings = {shown_heading(snake, PLAYER_ONE), shown_heading(snake, PLAYER_TWO)},
        .scale = snake->viewport.scale};
    event.phase = stack_is_settling(&snake->screens) ? POINTER_CANCEL : event.phase;
    handle(snake, pointer_read(&snake->pointer, event, &context));
}

void snake_focus_control(Snake *snake, int32_t id) {
    Scene scene = scene_of(snake);
    handle_button(snake, reader_read_focus(&scene, id));
}

void snake_press_control(Snake *snake, int32_t id, int32_t step) {
    Scene scene = scene_of(snake);
    Input input = reader_read_press(&scene, id, step, snake->game->model.frame);
    snake->announcer.repeats_focus = input.kind == INPUT_PRESS && input.step != step;
    handle_button(snake, input);
}

void snake_scroll(Snake *snake, int32_t pixels) {
    handle(snake, (Input){INPUT_SCROLL, .step = pixels});
}

static void handle_pad(Snake *snake, int32_t pad, Input input) {
    input.seat = do_two_steer(snake) ? pad % MAX_PLAYERS : PLAYER_ONE;
    handle_button(snake, input);
}

void snake_press_pad(Snake *snake, int32_t pad, PadButton button) {
    handle_pad(snake, pad, gamepad_read_button(button, stack_top(&snake->screens)->use));
}

void snake_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y) {
    handle_pad(snake, pad, gamepad_read_stick(&snake->sticks[pad % MAX_PADS], x, y));
}

void snake_interrupt(Snake *snake) {
    session_pause(&snake->session);
    settle(snake);
}

void snake_lose_pad(Snake *snake) {
    memset(snake->sticks, 0, sizeof snake->sticks);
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

void snake_note_copy(Snake *snake, CopyState state) {
    snake->copy_state = state;
    settle(snake);
}

void snake_prefer_calm(Snake *snake, bool prefers_calm) {
    preferences_prefer_calm(&snake->preferences, prefers_calm);
    settle(snake);
}

void snake_open_file(Snake *snake, const char *name, Span contents) {
    dropped_file_open(&snake->session, &snake->preferences, name, contents);
    settle(snake);
}

void snake_open_challenge(Snake *snake, Span text) {
    opening_challenge(&snake->session, text);
    settle(snake);
}

void snake_notify(Snake *snake, const Problem *problem) {
    notices_add(&snake->notices, problem);
    settle(snake);
}

/* ---- Time and pictures ---- */

static bool is_moving(const Snake *snake) {
    bool is_calm = preferences_style(&snake->preferences).motion == MOTION_REDUCED;
    return stack_is_moving(&snake->screens, snake->has_attention && !is_calm) ||
           pointer_is_repeating(&snake->pointer);
}

bool snake_is_playing(const Snake *snake) {
    return stack_top(&snake->screens)->type->movement == MOVES_GAME;
}

void snake_tick(Snake *snake, int64_t now) {
    int64_t elapsed = clock_tick(&snake->clock, now);
    store_tick(&snake->store, now);
    carry_out(snake, stack_tick(&snake->screens, elapsed));
    handle(snake, pointer_tick(&snake->pointer, now, elapsed));
    uint32_t sounds =
        sound_player_update(snake->host, &snake->view, preferences_volume(&snake->preferences),
                            snake_is_playing(snake));
    if (snake->game->kind == GAME_PLAYED && !snake->preferences.habits.values[HABIT_MUTED]) {
        sound_player_buzz(snake->host, sounds);
    }
    if (host_traits(snake->host).has_announcer) {
        Scene scene = scene_of(snake);
        announcer_update(&snake->announcer, snake->host, &scene, &snake->game->model, sounds);
    }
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

void snake_list_controls(const Snake *snake, ControlSink sink) {
    Scene scene = scene_of(snake);
    controls_list(&snake->view, &scene, sink);
}

void snake_set_viewport(Snake *snake, Viewport viewport) {
    bool moves_board =
        viewport.width != snake->viewport.width || viewport.height != snake->viewport.height;
    if (moves_board && snake->game->kind == GAME_PLAYED) {
        session_pause(&snake->session);
    }
    snake->viewport = viewport;
    if (preferences_suit_window(&snake->preferences, viewport)) {
        session_follow_rules(&snake->session);
    }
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
    snake->viewport = (Viewport){1, 1, 1};
    snake->has_attention = true;
    SessionParts parts = {host,
                          &snake->store,
                          &snake->screens,
                          &snake->preferences.in_force,
                          notices_sink(&snake->notices),
                          {show_game, snake}};
    bool has_options = preferences_load(&snake->preferences, &snake->store, launch, problem);
    return session_open(&snake->session, parts, launch, problem) && has_options;
}

void snake_expect_challenge(Snake *snake, const Replay *challenge) {
    session_expect_challenge(&snake->session, challenge);
}

void snake_begin(Snake *snake, Observer tracer) {
    snake->tracer = tracer;
    opening_first_game(&snake->session);
    settle(snake);
}

void snake_begin_watching(Snake *snake, const Replay *replay) {
    opening_replay(&snake->session, replay, 0);
    settle(snake);
}

void snake_quit(Snake *snake) {
    if (!snake->has_quit) {
        session_close(&snake->session);
    }
    snake->has_quit = true;
}

bool snake_has_quit(const Snake *snake) {
    return snake->has_quit || snake->session.has_failed;
}

bool snake_check(const Snake *snake, Problem *problem) {
    return !snake->session.has_failed || problem_set(problem, "%s", snake->session.fault.text);
}

void snake_free(Snake *snake) {
    store_free(&snake->store);
    session_free(&snake->session);
    stack_free(&snake->screens);
    notices_free(&snake->notices);
    free(snake);
}

Insides snake_insides(Snake *snake) {
    return (Insides){&snake->session.own, snake->game,  stack_top(&snake->screens),
                     scene_of(snake),     &snake->view, &snake->repainter};
}
