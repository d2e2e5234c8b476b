#include "controller/scene.h"

#include "controller/screens/all_screens.h"
#include "view/board/ending.h"

static const int64_t FRAME_TIME = MICROSECONDS / FRAMES_PER_SECOND + 1;

static int32_t count_in(const ScreenStack *screens) {
    if (!stack_shows(screens, &COUNT_IN_SCREEN)) {
        return 0;
    }
    return (int32_t)(COUNT_IN_TIME / COUNT_IN_BEAT - stack_top(screens)->age / COUNT_IN_BEAT);
}

/* Names the mode in the bar. If no person steers or a bot takes part, says so in place of the
 * game's name. */
static void name_game(const Game *game, BarStatus *bar) {
    Mode mode = game->model.rules.mode;
    bar->mode = mode != MODE_CLASSIC
                    ? tr(bar->language, OPTION_TABLE[OPTION_MODE].choices[mode].label)
                    : NULL;
    if (game_has_bot(game, PLAYER_ONE)) {
        bar_status_name(bar, game_has_bot(game, PLAYER_TWO) ? N_("Two bots") : N_("Bot"));
    } else if (game_has_bot(game, PLAYER_TWO)) {
        bar_status_name(bar, "Against a bot");
    } else if (game->steered_by != BY_PERSON) {
        bar_status_name(bar, game->steered_by == BY_REPLAY ? N_("Replay") : N_("Autopilot"));
    }
}

static BarStatus bar_status(const Game *game, const ScreenStack *screens,
                            const Preferences *preferences, bool is_unsaved) {
    bool is_replay = game->steered_by == BY_REPLAY;
    Icon leave = is_replay || stack_depth(screens) > 1 ? ICON_CLOSE : ICON_MENU;
    BarStatus bar = {.language = &preferences->language,
                     .best = game_holds_best(game) ? game_score(game) : game->standing.best,
                     .best_time = game->standing.best_time,
                     .is_record = game_has_broken_record(game),
                     .button = stack_panel(screens) != NULL ? leave : ICON_PAUSE,
                     .count_in = count_in(screens),
                     .is_muted = preferences->ui.values[UI_MUTED] != 0,
                     .is_unsaved = is_unsaved};
    if (game->phase != PHASE_LOADING) {
        game->type->fill_bar(game, &bar);
        name_game(game, &bar);
        bar.pace = is_replay ? game_pace_label(game) : NULL;
    }
    return bar;
}

/* How many sets of steering buttons to show. They are hidden for a result that is beside the board,
 * which needs their space. Other dialogs just cover them. */
static int button_sets(const Game *game, const Panel *panel, const Options *options) {
    bool is_shown = options->values[OPTION_BUTTONS] && game->steered_by == BY_PERSON &&
                    (panel == NULL || panel->kind != PANEL_BESIDE);
    return is_shown ? 1 + game_has_two_people(game) : 0;
}

Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport, bool is_unsaved) {
    Style style = preferences_style(preferences);
    if (game->pace < TRUE_PACE && style.motion == MOTION_STANDARD) {
        style.motion = MOTION_SMOOTH; /* otherwise slow motion would be jerky */
    }
    int64_t time = stack_top(screens)->age;
    time -= style.motion == MOTION_SMOOTH ? 0 : time % FRAME_TIME;
    return (Scene){
        .style = style,
        .viewport = viewport,
        .language = &preferences->language,
        .bar = bar_status(game, screens, preferences, is_unsaved),
        .panel = stack_panel(screens),
        .note = stack_note(screens),
        .panel_time = style.motion == MOTION_REDUCED ? 0 : time,
        .scenery = game->phase != PHASE_LOADING ? game_type_scenery(game->type, game) : NULL,
        .button_sets = button_sets(game, stack_panel(screens), &preferences->in_force),
        .ghost = game->ghost != NULL ? &game->ghost->model : NULL,
        .replay_frames = game->steered_by == BY_REPLAY ? game->recording.outcome.frames : 0,
        .celebration = stack_shows(screens, &CELEBRATION_SCREEN) ? time + 1 : 0,
        .since_end = stack_shows(screens, &ENDING_SCREEN) ? time : ENDING_DURATION};
}

void scene_add_coordinates(Scene *scene, const Game *game, const Pointer *pointer) {
    if (game_can_be_inspected(game)) {
        const SnakeModel *model = &game->model;
        Cell head = serpent_head(&model->players[PLAYER_ONE]);
        /* Translators: these label the coordinates of a square of the board, or of a snake's head.
         */
        const char *label = pointer->is_over_board ? N_("Cell") : N_("Head");
        scene->bar.coordinates =
            (Coordinates){tr(scene->bar.language, label),
                          pointer->is_over_board ? pointer->cell : head, model->frame};
    }
}

int64_t scene_time_to_change(const Game *game, const ScreenStack *screens) {
    if (stack_shows(screens, &LOADING_SCREEN)) {
        return 1;
    }
    return stack_shows(screens, &PLAYING_SCREEN)
               ? snake_model_time_to_frame(&game->model)
               : FRAME_TIME - stack_top(screens)->age % FRAME_TIME;
}
