#include "controller/scene.h"

#include "controller/screens/all_screens.h"
#include "view/board/ending.h"

static const int64_t FRAME_TIME = MICROSECONDS / FRAMES_PER_SECOND + 1;

static BarStatus bar_status(const Game *game, const ScreenStack *screens, bool is_muted) {
    bool is_replay = game->kind == GAME_REPLAY;
    BarButton leave = is_replay || stack_depth(screens) > 1 ? BAR_CLOSE : BAR_MENU;
    return (BarStatus){.best = game->standing.best,
                       .raises_best = game->kind == GAME_PLAYED,
                       .mode = game_label(game),
                       .replay_speed = is_replay ? game->pace : 0,
                       .button = stack_panel(screens) != NULL ? leave : BAR_PAUSE,
                       .is_muted = is_muted};
}

Scene scene_compose(const Game *game, const ScreenStack *screens, const Preferences *preferences,
                    Viewport viewport) {
    Style style = preferences_style(preferences);
    int64_t time = stack_top(screens)->age;
    time -= style.motion == MOTION_SMOOTH ? 0 : time % FRAME_TIME;
    return (Scene){.style = style,
                   .viewport = viewport,
                   .bar = bar_status(game, screens, preferences->is_muted),
                   .panel = stack_panel(screens),
                   .panel_time = time,
                   .since_end = stack_shows(screens, &ENDING_SCREEN) ? time : ENDING_DURATION};
}

int64_t scene_time_to_change(const Game *game, const ScreenStack *screens) {
    return stack_shows(screens, &PLAYING_SCREEN)
               ? snake_model_time_to_frame(&game->model)
               : FRAME_TIME - stack_top(screens)->age % FRAME_TIME;
}
