#include "controller/commands.h"

#include "controller/change_game.h"
#include "controller/editor_commands.h"
#include "controller/games/autosave.h"
#include "controller/receive.h"
#include "controller/sharing.h"
#include "controller/sound_player.h"
#include "storage/progress_file.h"

static void advance(Snake *snake, int64_t elapsed) {
    const Game *game = snake->game;
    bool is_held = game->steered_by == BY_REPLAY && pointer_holds_timeline(&snake->pointer);
    snake_advance(snake, is_held ? 0 : elapsed);
    if (game->steered_by == BY_PERSON && game->model.frame > 0 && !game_has_two_people(game)) {
        preferences_set_ui(&snake->preferences, &snake->store,
                           ui_state_lesson(game->model.rules.steering), true);
    }
}

static void control_game(Snake *snake, Command command) {
    Game *game = snake->game;
    switch (command.kind) {
    case COMMAND_STEER:
        snake_steer(snake, command.number, command.direction);
        break;
    case COMMAND_STEER_TOWARD:
        snake_steer_toward(snake, command.number, command.direction);
        break;
    case COMMAND_ADVANCE:
        advance(snake, command.elapsed);
        break;
    case COMMAND_PAUSE:
        snake_pause(snake);
        break;
    case COMMAND_RESUME:
        game_resume(game);
        break;
    case COMMAND_SET_PHASE:
        game->phase = (Phase)command.number;
        break;
    case COMMAND_RETIRE:
        snake_retire(snake);
        stack_close_above(&snake->screens, 1);
        break;
    case COMMAND_SET_PACE:
        game->pace = command.number;
        break;
    case COMMAND_SEEK:
        game_seek(game, command.number);
        snake_view_note_jump(&snake->view);
        break;
    case COMMAND_STEP:
        game_step(game, command.step);
        snake_view_note_jump(&snake->view);
        break;
    case COMMAND_TOGGLE_COORDINATES:
        snake->shows_coordinates = !snake->shows_coordinates;
        break;
    default:
        break;
    }
}

static void watch_ghost(Snake *snake) {
    GameSetup setup = game_setup_course(snake->game->setup);
    setup.is_challenge = snake->game->setup.is_challenge;
    setup.answer = snake->game->setup.answer;
    change_game_to_replay(snake, &snake->game->ghost->recording, setup, 0);
}

static void choose_game(Snake *snake, Command command) {
    const Game *game = snake->game;
    switch (command.kind) {
    case COMMAND_PLAY:
        change_game_to_new(snake, (GameRequest){command.setup});
        break;
    case COMMAND_PLAY_MODE:
        preferences_set(&snake->preferences, &snake->store, OPTION_MODE, command.number);
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}});
        break;
    case COMMAND_PLAY_AGAIN:
        change_game_to_same(snake);
        break;
    case COMMAND_RACE_GAME:
        change_game_to_race(snake);
        break;
    case COMMAND_RESUME_SAVED:
        change_game_to_saved(snake, &snake->lists.offered[command.number].entry);
        break;
    case COMMAND_WATCH_GAME:
        change_game_to_replay(snake, &game->recording, game_setup_course(game->setup),
                              command.number);
        break;
    case COMMAND_WATCH_GHOST:
        watch_ghost(snake);
        break;
    case COMMAND_WATCH_SCORE:
    case COMMAND_RACE_SCORE:
        change_game_to_score(snake, &snake->bests.scores.scores[command.number],
                             command.kind == COMMAND_RACE_SCORE ? LOAD_TO_RACE : LOAD_TO_WATCH);
        break;
    case COMMAND_CLOSE_REPLAY:
        change_game_close_overlay(snake);
        break;
    case COMMAND_LOAD_ON:
        change_game_load_on(snake, command.elapsed);
        break;
    case COMMAND_STOP_LOADING:
        change_game_stop_loading(snake);
        break;
    default:
        break;
    }
}

static void use_screens(Snake *snake, Command command) {
    switch (command.kind) {
    case COMMAND_OPEN:
        snake_pause(snake);
        snake->copy_state = COPY_UNTRIED;
        stack_push(&snake->screens, command.screen);
        break;
    case COMMAND_BACK:
        stack_pop(&snake->screens);
        break;
    case COMMAND_SCROLL:
        snake_view_scroll(&snake->view, command.step * snake->viewport.scale);
        break;
    case COMMAND_LOAD_BESTS:
        bests_load(&snake->bests, &snake->store);
        break;
    case COMMAND_LOAD_TABLE:
        bests_load(&snake->bests, &snake->store);
        game_lists_load_table(&snake->lists, &snake->store, &snake->bests.scores, &command.rules);
        break;
    case COMMAND_LIST_TABLES:
        game_lists_load_tables(&snake->lists, &snake->store, &snake->bests.scores, command.number);
        break;
    case COMMAND_CHOOSE_TABLE:
        game_lists_load_table(&snake->lists, &snake->store, &snake->bests.scores, &command.rules);
        stack_pop(&snake->screens);
        break;
    case COMMAND_LOAD_GAMES:
        game_lists_load_offered(&snake->lists, &snake->store, &snake->own.id);
        break;
    default:
        break;
    }
}

static void change_choice(Snake *snake, Command command) {
    Preferences *preferences = &snake->preferences;
    Store *store = &snake->store;
    int32_t volume = preferences->in_force.values[OPTION_VOLUME];
    switch (command.kind) {
    case COMMAND_STEP_OPTION:
        preferences_step(preferences, store, command.option, command.step);
        break;
    case COMMAND_SET_OPTION:
        preferences_set(preferences, store, command.option, command.number);
        break;
    case COMMAND_RESET_PAGE:
        preferences_reset_page(preferences, store, (OptionPage)command.number);
        break;
    case COMMAND_SET_KEYS:
        preferences_set_keys(preferences, store, command.bindings);
        break;
    case COMMAND_SET_PLAYER_KEYS:
        preferences_set_player_keys(preferences, store, command.player_keys);
        break;
    case COMMAND_RESET_PLAYER_KEYS:
        preferences_reset_player_keys(preferences, store);
        break;
    case COMMAND_WEAR:
        progress_file_save_look(store, (Look)command.number);
        bests_load(&snake->bests, store);
        break;
    case COMMAND_MUTE:
        preferences_set_ui(preferences, store, UI_MUTED, !preferences->ui.values[UI_MUTED]);
        break;
    default:
        return;
    }
    if (preferences->in_force.values[OPTION_VOLUME] != volume) {
        sound_player_play(snake->host, SOUND_EAT, preferences_volume(preferences));
    }
    change_game_follow_options(snake);
}

static void use_received_maze(Snake *snake, Command command) {
    const ReceivedMaze *received = &snake->received;
    switch (command.kind) {
    case COMMAND_SHOW_MAZE:
        receive_maze_of_game(snake);
        break;
    case COMMAND_PLAY_RECEIVED:
        preferences_borrow_maze(&snake->preferences, &snake->store, &received->maze,
                                received->name);
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}});
        break;
    case COMMAND_KEEP_RECEIVED:
        receive_keep_maze(snake);
        break;
    default:
        break;
    }
}

static void paste(Snake *snake) {
    Text text = {0};
    if (host_paste(snake->host, &text)) {
        receive_code(snake, span_of(text_string(&text)));
    }
    text_free(&text);
}

static void quit(Snake *snake) {
    if (!snake->has_quit && snake->game != NULL) {
        snake_pause(snake);
        store_retry(&snake->store);
        autosave_leave(&snake->own, STATUS_PAUSED, &snake->store, snake->host);
    }
    snake->has_quit = true;
}

static void use_host(Snake *snake, Command command) {
    ProblemSink notices = notices_sink(&snake->notices);
    switch (command.kind) {
    case COMMAND_PLAY_SOUND:
        sound_player_play(snake->host, command.sound, preferences_volume(&snake->preferences));
        break;
    case COMMAND_FULLSCREEN:
        host_toggle_fullscreen(snake->host);
        break;
    case COMMAND_COPY:
        snake->copy_state =
            sharing_copy(&snake->store, &snake->preferences.in_force, snake->game, &snake->bests);
        break;
    case COMMAND_COPY_SCORE:
        snake->copy_state = sharing_copy_score(&snake->store, &snake->preferences.in_force,
                                               &snake->bests.scores.scores[command.number]);
        pointer_leave_screen(&snake->pointer, false); /* its message moves the buttons */
        break;
    case COMMAND_PASTE:
        paste(snake);
        pointer_leave_screen(&snake->pointer, false);
        break;
    case COMMAND_SAVE_REPLAY:
        sharing_offer_replay(snake->host, &snake->game->recording, notices);
        break;
    case COMMAND_SAVE_BACKUP:
        sharing_offer_backup(snake->host, &snake->store, notices);
        pointer_leave_screen(&snake->pointer, false); /* its message moves the buttons */
        break;
    case COMMAND_OPEN_FILE:
        host_ask_for_file(snake->host);
        break;
    case COMMAND_QUIT:
        quit(snake);
        break;
    default:
        break;
    }
}

/* Each of these functions ignores the commands that are not its own. */
void command_carry_out(Snake *snake, Command command) {
    if (command.report != NULL) {
        snake->announcer.report = tr(snake->store.language, command.report);
    }
    control_game(snake, command);
    choose_game(snake, command);
    use_screens(snake, command);
    change_choice(snake, command);
    use_received_maze(snake, command);
    use_host(snake, command);
    editor_commands_carry_out(snake, command);
}
