#include "controller/screens/outcome.h"

#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

void outcome_add_score(const Game *game, Panel *panel) {
    static const struct {
        const char *to_player;
        const char *to_onlooker;
    } CAUSES[] = {[STATE_PLAYING] = {"", "The recording ends here"},
                  [STATE_HIT_WALL] = {"You ran into the wall", "The snake ran into the wall"},
                  [STATE_HIT_SELF] = {"You ran into yourself", "The snake ran into itself"},
                  [STATE_FILLED] = {"You filled the board!", "The snake filled the board!"},
                  [STATE_TIME_UP] = {"Time is up", "Time is up"},
                  [STATE_GOAL_REACHED] = {"You reached the goal!", "The snake reached the goal!"},
                  [STATE_RETIRED] = {"Time for a rest", "The snake took a rest"}};
    GameState state = game->model.players[PLAYER_ONE].state;
    const char *cause =
        game->kind == GAME_PLAYED ? CAUSES[state].to_player : CAUSES[state].to_onlooker;
    bool ends_journey = game_is_triumph(game) && state == STATE_GOAL_REACHED;
    panel->kind = game_is_triumph(game) ? PANEL_BESIDE : PANEL_DIALOG;
    panel_add(panel, ITEM_CHASE, "%s", "");
    panel_add(panel, ITEM_TITLE, "%s", ends_journey ? "You finished the journey!" : cause);
    int32_t time = state == STATE_GOAL_REACHED ? game->model.frame : 0;
    panel_add(panel, ITEM_SCORE, "%s",
              score_label(snake_model_score(&game->model, PLAYER_ONE), time).text);
}

void outcome_add_statistics(const SnakeModel *model, Panel *panel) {
    Outcome outcome = outcome_of(model);
    int32_t flies = outcome.players[PLAYER_ONE].eaten + outcome.missed;
    Duration time = duration_of(outcome.frames / FRAMES_PER_SECOND);
    if (flies == 0) {
        panel_add(panel, ITEM_TEXT, "No flies caught  ·  %s played", time.text);
        return;
    }
    panel_add(panel, ITEM_TEXT,
              flies == 1 ? "%d of %d fly caught (%d%%)  ·  %s played"
                         : "%d of %d flies caught (%d%%)  ·  %s played",
              outcome.players[PLAYER_ONE].eaten, flies, outcome_share_caught(&outcome), time.text);
}

void outcome_add_replays(const Game *game, Form *form) {
    enum { LAST_FRAMES = 10 * FRAMES_PER_SECOND };
    form_add_button(form, "Replay", (Command){COMMAND_WATCH_GAME});
    form_add_beside(form, "Last 10 seconds",
                    (Command){COMMAND_WATCH_GAME, .number = game->model.frame - LAST_FRAMES});
    /* After a challenge, Race would be taken for another try, and would drop the friend's ghost. */
    bool is_challenge = game->ghost != NULL && game->ghost->is_challenge;
    if (!rules_are_for_round(&game->model.rules) && !is_challenge) {
        form_add_beside(form, "Race", (Command){COMMAND_RACE_GAME});
    }
}

void outcome_add_last_row(const Situation *situation, const char *copy_label, Form *form) {
    HostTraits traits = host_traits(situation->host);
    form_add_button(form, "Options", command_to_open(&OPTIONS_SCREEN));
    if (copy_label != NULL) {
        form_add_beside(form, copy_label, (Command){COMMAND_COPY});
    }
    if (traits.trades_replays) {
        form_add_beside(form, "Save", (Command){COMMAND_SAVE_REPLAY});
    }
    if (traits.can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

static bool is_stray(const Screen *screen, const Form *form, Input input) {
    Direction arrow = DIRECTION_UP;
    if (input.kind != INPUT_DIRECTION || input.key == KEY_NONE) {
        return false;
    }
    bool is_on_first = screen->focus == panel_next_active(&form->panel, NO_ITEM, 1);
    return input.is_repeat ||
           !(key_is_arrow(input.key, &arrow) || key_is_keypad_arrow(input.key, &arrow)) ||
           (is_on_first && input.direction == DIRECTION_UP);
}

Command outcome_command(Screen *screen, const Form *form, Input input) {
    if (input.kind == INPUT_TAB || input.kind == INPUT_FOCUS) {
        screen->has_tabbed = true; /* a browser's Tab comes as INPUT_FOCUS */
    } else if (input.kind == INPUT_CONFIRM || input.kind == INPUT_PRESS) {
        screen->has_tabbed = false;
    } else if (input.kind == INPUT_SPACE && !screen->has_tabbed) {
        screen->focus = panel_next_active(&form->panel, NO_ITEM, 1);
    }
    return is_stray(screen, form, input) ? (Command){COMMAND_NONE}
                                         : form_command(screen, form, input);
}

Command outcome_command_of_own_game(Screen *screen, const Situation *situation, const Form *form,
                                    Input input) {
    switch (input.kind) {
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    case INPUT_MORE_GAMES:
        return command_to_open(&PLAY_SCREEN);
    default:
        return outcome_command(screen, form, input);
    }
}
