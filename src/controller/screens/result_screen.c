#include "controller/screens/result_screen.h"

#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

/* Plays the sound for stars or a record. After CHEER_TRIUMPH the celebration has already played the
 * record's sound. */
static Command begin(Screen *screen, const Situation *situation) {
    int32_t stars = game_type_stars(situation->game->type, situation->game);
    if (stars > 0) {
        return (Command){COMMAND_PLAY_SOUND, .sound = (Sound)(SOUND_ONE_STAR + stars - 1)};
    }
    bool cheers = situation->game->type->cheer(situation->game) == CHEER_IN_DIALOG;
    return (Command){cheers ? COMMAND_PLAY_SOUND : COMMAND_NONE, .sound = SOUND_RECORD};
}

void result_add_statistics(const Game *game, Panel *panel) {
    if (!game->type->has_score) {
        return;
    }
    Outcome outcome = outcome_of(&game->model);
    int32_t flies = outcome.players[PLAYER_ONE].eaten + outcome.missed;
    Duration time = duration_of(outcome.frames / FRAMES_PER_SECOND);
    if (flies == 0) {
        /* Translators: %s is how long the game took, such as 1:05. */
        panel_add(panel, ITEM_TEXT, "No flies caught  ·  %s played", time.text);
        return;
    }
    panel_add(panel, ITEM_TEXT,
              /* Translators: the form follows the second number. */
              tr_plural(panel->language, "%d of %d fly caught (%d%%)  ·  %s played",
                        "%d of %d flies caught (%d%%)  ·  %s played", flies),
              outcome.players[PLAYER_ONE].eaten, flies, outcome_share_caught(&outcome), time.text);
}

static const char *replay_menu_label(const Game *game) {
    if (!game->type->has_score) {
        return N_("Watch this round");
    }
    return game_can_be_raced(game) ? N_("Watch, race or share") : N_("Watch or share");
}

/* Keep the dialog to six buttons. Put any other action on the game in the replay menu. */
static void add_buttons(const Situation *situation, Form *form) {
    const Game *game = situation->game;
    Sequel sequel = game->type->sequel(game, &situation->context);
    if (sequel.next_label != NULL) {
        form_add_main_button(form, sequel.next_label,
                             (Command){COMMAND_PLAY, .setup = sequel.next});
        form_add_button(form, sequel.again_label, (Command){COMMAND_PLAY_AGAIN});
    } else {
        form_add_main_button(form, sequel.again_label, (Command){COMMAND_PLAY_AGAIN});
    }
    form_add_button(form, replay_menu_label(game), command_to_open(&REPLAY_MENU_SCREEN))
        ->is_beside = sequel.next_label != NULL;
    if (sequel.offers_calendar) {
        form_add_beside(form, "Calendar", command_to_open(&CALENDAR_SCREEN));
    }
    form_add_button(form, "More games", command_to_open(&MORE_GAMES_SCREEN));
    form_add_beside(form, "Options", command_to_open(&OPTIONS_SCREEN));
    if (host_traits(situation->host).can_quit) {
        form_add_beside(form, "Quit", (Command){COMMAND_QUIT});
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    Panel *panel = &form->panel;
    panel->celebrates = game->type->cheer(game) != CHEER_NONE;
    game->type->tell_ending(game, &situation->context, panel);
    game->type->tell_standing(game, &situation->context, panel);
    if (saved_games_is_unsaved(situation->store, &game->id) && game->type->has_score) {
        panel_add(panel, ITEM_CHEER, "This score is not saved yet");
    } else {
        form_warn_of_unsaved(form, situation);
    }
    if (game->type->is_special) {
        panel_add(panel, ITEM_TEXT, "%s", game->name.text);
    }
    result_add_statistics(game, panel);
    add_buttons(situation, form);
}

/* Whether a direction key was probably meant for the game that has just ended. */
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

Command result_command(Screen *screen, const Form *form, Input input) {
    if (input.kind == INPUT_TAB || input.kind == INPUT_FOCUS) {
        screen->has_tabbed = true; /* in a browser, Tab arrives as INPUT_FOCUS */
    } else if (input.kind == INPUT_CONFIRM || input.kind == INPUT_PRESS) {
        screen->has_tabbed = false;
    } else if (input.kind == INPUT_SPACE && !screen->has_tabbed) {
        screen->focus = panel_next_active(&form->panel, NO_ITEM, 1);
    }
    return is_stray(screen, form, input) ? (Command){COMMAND_NONE}
                                         : form_command(screen, form, input);
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    case INPUT_MORE_GAMES:
        return command_to_open(&MORE_GAMES_SCREEN);
    default:
        return result_command(screen, form, input);
    }
}

const ScreenType RESULT_SCREEN = {"result",
                                  INPUT_NAVIGATES,
                                  MOVES_PANEL,
                                  .restarts = true,
                                  .settling_time = DIALOG_SETTLING_TIME,
                                  .begin = begin,
                                  .fill = fill,
                                  .command = command};
