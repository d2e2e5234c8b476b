/* Ready and Paused: the game is waiting, and a hint in the bar says how to start it. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "controller/screens/lesson.h"

#include <string.h>

/* The hint names the mode, because the mode is remembered from the last run and most modes look
 * like Classic until they start. */
static const char *advice_for(const Game *game, bool is_touch, bool is_introduced) {
    if (game->model.frame > 0) {
        return is_touch ? N_("Tap to go on") : N_("Steer or press Space");
    }
    if (game->model.rules.mode != MODE_CLASSIC && !is_introduced) {
        /* Translators: %s is a mode, such as "Rush". */
        return is_touch ? N_("Tap to start %s") : N_("Steer to start %s");
    }
    return is_touch ? N_("Tap to start") : N_("Steer to start");
}

/* The title's `value` holds the advice alone. A narrow bar shows only that. */
static void add_title(const Situation *situation, bool is_introduced, Panel *panel) {
    const Game *game = situation->game;
    if (game->steered_by != BY_PERSON) {
        panel_add(panel, ITEM_TITLE, "Paused");
        return;
    }
    bool is_touch = host_traits(situation->host).has_touch_screen;
    char advice[sizeof panel->items->value];
    tr_print(panel->language, advice, sizeof advice, advice_for(game, is_touch, is_introduced),
             tr(panel->language, OPTION_TABLE[OPTION_MODE].choices[game->model.rules.mode].label));
    PanelItem *title =
        panel_add(panel, ITEM_TITLE,
                  game->model.frame > 0 ? N_("Paused  ·  %s") : game->type->ready_title, advice);
    memcpy(title->value, advice, sizeof advice);
}

static void add_lesson(const Situation *situation, Panel *note) {
    if (game_has_two_people(situation->game)) {
        lesson_add_player_keys(situation, note);
    } else if (!situation->is_taught) {
        lesson_add(situation, note);
    }
}

/* Offers the next garden of the journey if the player has begun it. Offers today's garden
 * otherwise, and also when the player needs it to keep a streak. */
static void add_garden_button(const GameContext *context, Form *form) {
    const Progress *progress = &context->bests->progress;
    int32_t next = progress_next_garden(progress);
    bool is_on_journey = progress_stars(progress) > 0 && progress->gardens[next].stars == 0;
    bool is_streak_waiting = progress_streak(progress, context->today) > 0 &&
                             progress_day(progress, context->today).tries == 0;
    if (is_on_journey && !is_streak_waiting) {
        PanelItem *button = form_add_beside(
            form, "", (Command){COMMAND_PLAY, .setup = {GAME_GARDEN, .garden = next}});
        tr_print(form->panel.language, button->text, sizeof button->text, "Garden %d", next);
        button->icon = ICON_GARDEN;
    } else {
        form_add_beside(form, "Today's garden",
                        (Command){COMMAND_PLAY, .setup = {GAME_DAY, .is_today = true}});
    }
}

/* The narrowest bar has no room for both More games and the garden button. It drops More games,
 * which is also in the menu. */
static void add_other_games(const Situation *situation, Form *form) {
    enum { ROOM_FOR_BOTH = 360 };
    const Game *game = situation->game;
    const Bests *bests = situation->context.bests;
    if (game->ghost != NULL) {
        /* Translators: a button that shows the ghost's game. */
        form_add_beside(form, "Watch", (Command){COMMAND_WATCH_GHOST});
        if (game_has_friends_maze(game)) {
            form_add_beside(form, "Its maze", (Command){COMMAND_SHOW_MAZE})->icon = ICON_SAVE;
        }
        return;
    }
    bool has_played = bests->scores.count > 0 || bests->progress.day_count > 0 ||
                      progress_stars(&bests->progress) > 0;
    bool offers_garden = has_played && game->steered_by == BY_PERSON && !game->type->is_special;
    if (!offers_garden || situation->viewport.width >= ROOM_FOR_BOTH * situation->viewport.scale) {
        form_add_beside(form, "More games", command_to_open(&MORE_GAMES_SCREEN));
    }
    if (offers_garden) {
        add_garden_button(&situation->context, form);
    }
}

static void add_debugging_buttons(Form *form) {
    PanelItem *toggle = form_add_beside(form, "Coordinates", (Command){COMMAND_TOGGLE_COORDINATES});
    tr_print(form->panel.language, toggle->value, sizeof toggle->value, "x, y");
    form_add_beside(form, "Step", (Command){COMMAND_STEP, 1})->icon = ICON_STEP_ON;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Game *game = situation->game;
    bool is_paused = game->model.frame > 0;
    bool has_note = !is_paused && game->steered_by == BY_PERSON;
    if (has_note) {
        game->type->introduce(game, &situation->context, &form->note);
    }
    form->panel.kind = PANEL_HINT;
    add_title(situation, form->note.count > 0, &form->panel);
    form_add_button(form, "Menu", command_to_open(&MENU_SCREEN));
    if (!is_paused) {
        add_other_games(situation, form);
    } else if (game->driver != NULL) {
        add_debugging_buttons(form);
    }
    PanelItem *go =
        form_add_beside(form, is_paused ? N_("Resume") : N_("Start"), (Command){COMMAND_RESUME});
    go->is_highlighted = true;
    if (has_note) {
        add_lesson(situation, &form->note);
    }
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    switch (input.kind) {
    case INPUT_DIRECTION:
    case INPUT_HEADING:
    case INPUT_STEP:
        return PLAYING_SCREEN.command(screen, situation, form, input);
    case INPUT_PAUSE:
    case INPUT_TAP:
    case INPUT_HALF:
    case INPUT_CLICK_BESIDE:
        return (Command){COMMAND_RESUME};
    case INPUT_BACK:
        return command_to_open(&MENU_SCREEN);
    case INPUT_MORE_GAMES:
        return command_to_open(&MORE_GAMES_SCREEN);
    default:
        return form_command(screen, form, input);
    }
}

const ScreenType READY_SCREEN = {"ready", INPUT_STEERS, .restarts = true, .fill = fill,
                                 .command = command};
