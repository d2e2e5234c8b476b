#include "controller/errands.h"

#include "controller/opening.h"
#include "controller/sharing.h"
#include "controller/sound_player.h"

#include <assert.h>

static bool choose_game(Session *session, Preferences *preferences, Command command) {
    Store *store = session->parts.store;
    switch (command.kind) {
    case COMMAND_PLAY:
        session_play(session, (Wish){command.occasion});
        break;
    case COMMAND_PLAY_MODE:
        preferences_set(preferences, store, OPTION_MODE, command.number);
        session_play(session, (Wish){0});
        break;
    case COMMAND_PLAY_MATCH:
        session_play(session, (Wish){.opponent = (Opponent)command.number});
        break;
    case COMMAND_RACE_GAME:
        session_race(session);
        break;
    case COMMAND_PLAY_AGAIN:
        session_play_again(session);
        break;
    case COMMAND_TAKE_UP:
        opening_saved_game(session, &store_offered(store)->games[command.number]);
        break;
    case COMMAND_WATCH_GAME:
        opening_replay(session, &session->game->recording, command.number);
        break;
    case COMMAND_WATCH_GHOST:
        opening_replay(session, &session->game->ghost->recording, 0);
        break;
    case COMMAND_WATCH_SCORE:
    case COMMAND_RACE_SCORE:
        opening_score(session, &store_scores(store)->scores[command.number],
                      command.kind == COMMAND_RACE_SCORE);
        break;
    case COMMAND_CLOSE_REPLAY:
        session_close_replay(session);
        break;
    case COMMAND_LOAD_ON:
        opening_go_on(session, command.elapsed);
        break;
    case COMMAND_STOP_LOADING:
        opening_stop(session);
        break;
    default:
        return false;
    }
    return true;
}

static void follow_option(Session *session, Preferences *preferences, OptionId option,
                          bool has_changed) {
    if (has_changed && OPTION_TABLE[option].is_rule) {
        session_follow_choice(session, option);
    } else if (has_changed && option == OPTION_VOLUME) {
        sound_player_play(session->parts.host, SOUND_EAT, preferences_volume(preferences));
    }
}

static void set_option(Session *session, Preferences *preferences, OptionId option, int32_t value) {
    follow_option(session, preferences, option,
                  preferences_set(preferences, session->parts.store, option, value));
}

static void reset_page(Session *session, Preferences *preferences, OptionPage page) {
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (OPTION_TABLE[option].page == page) {
            set_option(session, preferences, option, OPTION_TABLE[option].default_value);
        }
    }
    if (page == PAGE_KEYS) {
        preferences_set_keys(preferences, session->parts.store, bindings_default());
    }
}

static bool change_choice(Session *session, Preferences *preferences, Command command) {
    Store *store = session->parts.store;
    switch (command.kind) {
    case COMMAND_STEP_OPTION:
        follow_option(session, preferences, command.option,
                      preferences_step(preferences, store, command.option, command.step));
        break;
    case COMMAND_SET_OPTION:
        set_option(session, preferences, command.option, command.number);
        break;
    case COMMAND_RESET_PAGE:
        reset_page(session, preferences, (OptionPage)command.number);
        break;
    case COMMAND_SET_KEYS:
        preferences_set_keys(preferences, store, command.bindings);
        break;
    case COMMAND_SET_SEAT_KEYS:
        preferences_set_seat_keys(preferences, store, command.seat_keys);
        break;
    case COMMAND_MUTE:
        preferences_set_habit(preferences, store, HABIT_MUTED,
                              !preferences->habits.values[HABIT_MUTED]);
        break;
    case COMMAND_FULLSCREEN:
        host_toggle_fullscreen(session->parts.host);
        break;
    default:
        return false;
    }
    return true;
}

static bool use_files(Session *session, Command command) {
    Store *store = session->parts.store;
    switch (command.kind) {
    case COMMAND_LOAD_RECORDS:
        store_load_scores(store);
        store_load_progress(store);
        break;
    case COMMAND_LOAD_TABLE:
        store_load_scores(store);
        store_load_table(store, &command.rules);
        break;
    case COMMAND_LOAD_GAMES:
        store_load_offered(store, &session->game->id);
        break;
    case COMMAND_SAVE_REPLAY:
        sharing_offer_replay(session->parts.host, &session->game->recording,
                             session->parts.notices);
        break;
    case COMMAND_OPEN_FILE:
        host_ask_for_file(session->parts.host);
        break;
    default:
        return false;
    }
    return true;
}

void errands_carry_out(Session *session, Preferences *preferences, Command command) {
    bool is_done = choose_game(session, preferences, command);
    is_done = is_done || change_choice(session, preferences, command);
    is_done = is_done || use_files(session, command);
    assert(is_done);
    (void)is_done;
}
