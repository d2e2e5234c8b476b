#include "controller/entry_points.h"

#include "base/memory.h"
#include "controller/change_game.h"
#include "controller/commands.h"
#include "controller/input/keyboard.h"
#include "controller/input/reader.h"
#include "controller/receive.h"
#include "controller/scene.h"
#include "controller/screens/all_screens.h"
#include "controller/sound_player.h"
#include "storage/progress_file.h"

#include <stdlib.h>

/* ---- Events ---- */

static Situation situation_of(const Snake *snake) {
    UiField lesson = ui_state_lesson(snake->game->model.rules.steering);
    return (Situation){
        .host = snake->host,
        .language = &snake->preferences.language,
        .game = snake->game,
        .context = {&snake->bests, host_date(snake->host, false), snake_is_board_turned(snake)},
        .lists = &snake->lists,
        .received = &snake->received,
        .editor = &snake->editor,
        .loader = snake->loader,
        .options = &snake->preferences.in_force,
        .viewport = snake->viewport,
        .copy_state = snake->copy_state,
        .is_taught = snake->preferences.ui.values[lesson] != 0,
        .store = &snake->store,
        .has_screen_beneath = stack_depth(&snake->screens) > 1,
        .has_rules_waiting =
            stack_shows(&snake->screens, &OPTIONS_SCREEN) && change_game_has_new_rules(snake)};
}

/* Sets each game's screen to the one for its phase. Menus that are open over it stay open. */
static void show_phase(Snake *snake) {
    if (snake->own.type != NULL) {
        stack_set(&snake->screens, 1, screen_for_game(&snake->own));
    }
    if (snake->game == &snake->overlay) {
        stack_set(&snake->screens, snake->overlay_depth, screen_for_game(&snake->overlay));
    }
}

static void carry_out(Snake *snake, Command command) {
    command_carry_out(snake, command);
    show_phase(snake);
}

static void follow_language(Snake *snake) {
    if (preferences_follow_language(&snake->preferences, snake->host)) {
        if (snake->own.type != NULL) {
            game_find_names(&snake->own, &snake->store);
        }
        repainter_forget(&snake->repainter);
    }
}

/* Runs after every event. It lets a newly opened screen begin, and rebuilds the panel. */
static void settle(Snake *snake) {
    follow_language(snake);
    show_phase(snake);
    while (stack_has_changed(&snake->screens)) {
        Situation situation = situation_of(snake);
        pointer_leave_screen(&snake->pointer, game_is_going(snake->game));
        notices_drop_seen(&snake->notices);
        clock_stop(&snake->clock);
        carry_out(snake, stack_begin(&snake->screens, &situation));
    }
    if (!snake->store.has_reported_failure) {
        notices_withdraw(&snake->notices, &snake->store.failure_notice);
    }
    /* Notices wait while a person is steering. */
    bool has_room = stack_panel(&snake->screens) != NULL || snake->game->steered_by != BY_PERSON;
    Situation situation = situation_of(snake);
    stack_refresh(&snake->screens, &situation,
                  notices_offer(&snake->notices, situation.language, has_room));
}

/* Asks the top screen what an input means, and carries out its command. The input is dropped if the
 * game that it was meant for has just been replaced, or an import is about to replace it. */
static void handle(Snake *snake, Input input) {
    bool is_on_game = input.kind != INPUT_NONE && stack_depth(&snake->screens) == 1;
    if (change_game_follow_date(snake) ||
        (is_on_game && (store_is_awaiting(&snake->store) || change_game_catch_up(snake)))) {
        input.kind = INPUT_NONE;
    }
    Situation situation = situation_of(snake);
    carry_out(snake, stack_command(&snake->screens, &situation, input));
    settle(snake);
}

/* A key or gamepad button cancels any press of the mouse or a finger. */
static void handle_button(Snake *snake, Input input) {
    if (input.kind != INPUT_NONE) {
        pointer_let_go(&snake->pointer);
        handle(snake, input);
    }
}

static bool do_two_steer(const Snake *snake) {
    return game_has_two_people(snake->game) && stack_top(&snake->screens)->use == INPUT_STEERS;
}

bool snake_press_key(Snake *snake, KeyPress press) {
    const Options *options = &snake->preferences.in_force;
    Input input = do_two_steer(snake)
                      ? keyboard_read_players(press, &options->player_keys)
                      : keyboard_read(press, &options->bindings, stack_top(&snake->screens)->use);
    bool is_ours = stack_claims(&snake->screens, input);
    handle_button(snake, input);
    return is_ours;
}

static Direction shown_heading(const Snake *snake, int player) {
    const Serpent *serpent = &snake->game->model.players[player];
    return layout_shown_way(snake_is_board_turned(snake), turn_queue_last(&serpent->turns));
}

void snake_point(Snake *snake, PointerEvent event) {
    const SnakeModel *model = &snake->game->model;
    Scene scene = snake_scene(snake);
    PointerContext context = {
        .target = target_at(&snake->view, &scene, event.point),
        .use = stack_top(&snake->screens)->use,
        .steering = model->rules.steering,
        .is_paused = model->frame > 0 && (stack_shows(&snake->screens, &READY_SCREEN) ||
                                          stack_shows(&snake->screens, &COUNT_IN_SCREEN)),
        .is_settling = stack_is_settling(&snake->screens),
        .has_two_players = do_two_steer(snake),
        .headings = {shown_heading(snake, PLAYER_ONE), shown_heading(snake, PLAYER_TWO)},
        .scale = snake->viewport.scale};
    handle(snake, pointer_read(&snake->pointer, event, &context));
}

void snake_focus_control(Snake *snake, int32_t id) {
    Scene scene = snake_scene(snake);
    handle_button(snake, reader_read_focus(&scene, id));
}

void snake_press_control(Snake *snake, int32_t id, int32_t step) {
    Scene scene = snake_scene(snake);
    Input input = reader_read_press(&scene, id, step, snake->game->model.frame);
    snake->announcer.repeats_focus = input.kind == INPUT_PRESS && input.step != step;
    handle_button(snake, input);
}

bool snake_is_typing(const Snake *snake) {
    return stack_top(&snake->screens)->use == INPUT_TYPES;
}

void snake_type_text(Snake *snake, Span text) {
    handle(snake, (Input){INPUT_TEXT, .text = text});
}

void snake_set_text(Snake *snake, Span text) {
    handle(snake, (Input){INPUT_WHOLE_TEXT, .text = text});
}

void snake_scroll(Snake *snake, int32_t pixels) {
    handle(snake, (Input){INPUT_SCROLL, .step = pixels});
}

static void handle_pad(Snake *snake, int32_t pad, Input input) {
    if (input.kind != INPUT_NONE) {
        int seat = gamepad_take_seat(snake->pads, pad % MAX_PADS);
        input.player = do_two_steer(snake) ? seat : PLAYER_ONE;
        handle_button(snake, input);
    }
}

void snake_press_pad(Snake *snake, int32_t pad, PadButton button) {
    handle_pad(snake, pad, gamepad_read_button(button, stack_top(&snake->screens)->use));
}

void snake_move_stick(Snake *snake, int32_t pad, int32_t x, int32_t y) {
    handle_pad(snake, pad, gamepad_read_stick(&snake->pads[pad % MAX_PADS].stick, x, y));
}

void snake_interrupt(Snake *snake) {
    snake_pause(snake);
    settle(snake);
}

int32_t snake_back_steps(const Snake *snake) {
    bool waits_for_key = stack_top(&snake->screens)->use == INPUT_NAMES_KEY;
    return stack_depth(&snake->screens) - 1 + waits_for_key + game_is_going(&snake->own);
}

void snake_go_back(Snake *snake) {
    if (stack_depth(&snake->screens) > 1) {
        handle_button(snake, (Input){INPUT_BACK});
    } else {
        snake_interrupt(snake);
    }
}

void snake_lose_pad(Snake *snake, int32_t pad) {
    snake->pads[pad % MAX_PADS] = (Pad){0};
    snake_interrupt(snake);
}

void snake_set_attention(Snake *snake, bool has_attention) {
    snake->has_attention = has_attention;
    pointer_set_focus(&snake->pointer, has_attention);
    store_retry(&snake->store);
    if (has_attention) {
        change_game_refresh(snake);
    } else {
        snake_pause(snake);
    }
    settle(snake);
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
    receive_file(snake, name, contents);
    settle(snake);
}

void snake_open_challenge(Snake *snake, Span text) {
    receive_code(snake, text);
    settle(snake);
}

void snake_notify(Snake *snake, const Problem *problem) {
    notices_add(&snake->notices, problem);
    settle(snake);
}

/* ---- Time and rendering ---- */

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
    receive_finish_imports(snake);
    show_phase(snake);
    carry_out(snake, stack_tick(&snake->screens, snake->game, elapsed));
    handle(snake, pointer_tick(&snake->pointer, now, elapsed));
    uint32_t sounds =
        sound_player_update(snake->host, &snake->view, preferences_volume(&snake->preferences),
                            snake_is_playing(snake));
    if (snake->game->steered_by == BY_PERSON && !snake->preferences.ui.values[UI_MUTED]) {
        sound_player_buzz(snake->host, sounds);
    }
    if (host_traits(snake->host).has_announcer) {
        Scene scene = snake_scene(snake);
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
    notices_mark_seen(&snake->notices);
    return snake_draw(snake, canvas);
}

void snake_list_controls(const Snake *snake, ControlSink sink) {
    Scene scene = snake_scene(snake);
    controls_list(&snake->view, &scene, sink);
}

void snake_set_viewport(Snake *snake, Viewport viewport) {
    bool moves_board =
        viewport.width != snake->viewport.width || viewport.height != snake->viewport.height;
    if (moves_board && snake->game->steered_by == BY_PERSON) {
        snake_pause(snake);
    }
    snake->viewport = viewport;
    if (preferences_suit_window(&snake->preferences, viewport)) {
        change_game_follow_options(snake);
    }
    repainter_forget(&snake->repainter);
    clock_stop(&snake->clock);
    settle(snake); /* key labels become available once there is a window */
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
    snake->launch = *launch;
    notices_start(&snake->notices, host);
    snake->store = (Store){host, notices_sink(&snake->notices), &snake->preferences.language};
    snake->viewport = (Viewport){1, 1, 1};
    snake->has_attention = true;
    bool is_loaded = preferences_load(&snake->preferences, &snake->store, launch, problem);
    follow_language(snake);
    return is_loaded;
}

void snake_begin(Snake *snake, const Challenge *challenge, Observer tracer) {
    snake->tracer = tracer;
    progress_file_credit_last_match(&snake->store);
    change_game_to_first(snake, challenge);
    change_game_catch_up(snake); /* another tab may have played this game further */
    settle(snake);
}

void snake_begin_watching(Snake *snake, const Replay *replay) {
    change_game_to_replay(snake, replay, game_setup_recognise(replay), 0);
    settle(snake);
}

void snake_quit(Snake *snake) {
    command_carry_out(snake, (Command){COMMAND_QUIT});
}

/* Quitting waits for any import that is in progress. */
bool snake_has_quit(const Snake *snake) {
    return (snake->has_quit && !store_is_awaiting(&snake->store)) || snake->fault.text[0] != '\0';
}

bool snake_check(const Snake *snake, Problem *problem) {
    return snake->fault.text[0] == '\0' || problem_set(problem, "%s", snake->fault.text);
}

void snake_free(Snake *snake) {
    store_free(&snake->store);
    loader_free(snake->loader);
    game_free(&snake->own);
    game_free(&snake->overlay);
    bests_free(&snake->bests);
    shelf_free(&snake->editor.shelf);
    stack_free(&snake->screens);
    notices_free(&snake->notices);
    free(snake);
}
