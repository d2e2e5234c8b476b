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

static BarStatus bar_status(const Game *game, const ScreenStack *screens, bool is_muted,
                            bool is_unsaved) {
    bool is_replay = game->kind == GAME_REPLAY;
    Icon leave = is_replay || stack_depth(screens) > 1 ? ICON_CLOSE : ICON_MENU;
    return (BarStatus){.best = game->standing.best,
                       .best_time = game->standing.best_time,
                       .raises_best = game->kind == GAME_PLAYED,
                       .mode = game_label(game),
                       .replay_speed = is_replay ? game->pace : 0,
                       .button = stack_panel(screens) != NULL ? leave : ICON_PAUSE,
                       .count_in = count_in(screens),
                       .is_muted = is_muted,
                       .is_unsaved = is_unsaved};
}

Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport, bool is_unsaved) {
    Style style = preferences_style(preferences);
    int64_t time = stack_top(screens)->age;
    time -= style.motion == MOTION_SMOOTH ? 0 : time % FRAME_TIME;
    return (Scene){
        .style = style,
        .viewport = viewport,
        .bar = bar_status(game, screens, preferences->habits.values[HABIT_MUTED] != 0, is_unsaved),
        .panel = stack_panel(screens),
        .note = stack_note(screens),
        .panel_time = time,
        .celebration = stack_shows(screens, &CELEBRATION_SCREEN) ? time + 1 : 0,
        .since_end = stack_shows(screens, &ENDING_SCREEN) ? time : ENDING_DURATION};
}

int64_t scene_time_to_change(const Game *game, const ScreenStack *screens) {
    return stack_shows(screens, &PLAYING_SCREEN)
               ? snake_model_time_to_frame(&game->model)
               : FRAME_TIME - stack_top(screens)->age % FRAME_TIME;
}
