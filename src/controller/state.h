/* The controller's state, which its files share and hosts never see. */
#ifndef SNAKE_CONTROLLER_STATE_H
#define SNAKE_CONTROLLER_STATE_H

#include "autopilot/autopilot.h"
#include "controller/saving.h"
#include "controller/snake.h"
#include "view/snake_view.h"

typedef enum {
    SCREEN_READY, /* also Paused */
    SCREEN_PLAYING,
    SCREEN_ENDING,
    SCREEN_RESULT,
    SCREEN_MENU,
    SCREEN_OPTIONS,
    SCREEN_SCORES
} Screen;

/* Screens stack up, so that Back returns to where the player was. */
typedef struct {
    Screen screen;
    int32_t focus;
    int64_t time; /* that it has been running */
} Layer;
enum { MAX_LAYERS = 5 };

/* The player's own game. */
typedef struct {
    SnakeModel model;
    Replay recording;
    Autopilot autopilot;
    bool is_daily;
    int32_t saved_frame;
    size_t saved_turns;
    int32_t rank; /* of its score among the best, or 0 */
    bool is_copied;
} Game;

/* A replay that is shown over the player's game. */
typedef struct {
    bool is_active;
    SnakeModel model;
    Replay replay;
    KeyPlayer player;
    int32_t speed;
} Playback;

typedef struct {
    int32_t page;
    bool awaits_key; /* for the focused key's slot */
    Problem refusal; /* of the latest key, if its text is not empty */
} OptionsScreen;

/* A button or finger that is down. */
typedef struct {
    bool is_down;
    bool may_steer;
    bool has_swiped;
    Direction swipe;
    Point anchor; /* from which the next swipe is measured */
    PanelHit pressed;
    int64_t time_to_repeat;
} Pointer;

typedef struct {
    bool is_pushed;
    Direction direction;
} Stick;

/* Messages that wait for the player to see them. */
typedef struct {
    Text text;
    int32_t count;
} Notices;

struct Snake {
    Host *host;
    HostTraits traits;
    Launch launch;
    Options settings; /* as saved */
    Options options;  /* as in force, with the launch's overrides */
    Saver saver;
    ScoreList scores;
    int32_t best; /* under the rules of the game on show */
    bool wants_daily;
    bool has_recorded;

    Game game;
    Playback playback;
    SnakeView view;
    Viewport viewport;

    Layer layers[MAX_LAYERS];
    int32_t layer_count;
    Panel panel;
    uint32_t panel_revision;
    uint32_t screen_revision; /* the first revision of the current screen's panel */
    OptionsScreen options_screen;
    size_t scores_place; /* in the list, of the table on the scores screen */
    Notices notices;
    uint32_t heard_text; /* hashes of what was last announced */
    uint32_t heard_focus;

    Pointer pointer;
    Stick stick;
    int64_t last_tick;
    bool clock_is_running;
    bool has_attention;
    bool is_muted;
    bool has_quit;
};

/* The screen on top. */
static inline Screen snake_screen(const Snake *snake) {
    return snake->layers[snake->layer_count - 1].screen;
}

/* The layer on top. */
static inline Layer *snake_layer(Snake *snake) {
    return &snake->layers[snake->layer_count - 1];
}

/* Whether the player has begun a game and not finished it. */
static inline bool game_is_in_progress(const Snake *snake) {
    return snake->game.model.frame > 0 && snake->game.model.state == STATE_PLAYING;
}

/* The model on show: the replay's if one is being watched, or else the player's. */
static inline SnakeModel *snake_shown_model(Snake *snake) {
    return snake->playback.is_active ? &snake->playback.model : &snake->game.model;
}

#endif
