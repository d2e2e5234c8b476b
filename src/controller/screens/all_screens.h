/* Every screen. MENU_SCREEN is defined in menu_screen.c, and so on. */
#ifndef SNAKE_CONTROLLER_SCREENS_ALL_SCREENS_H
#define SNAKE_CONTROLLER_SCREENS_ALL_SCREENS_H

#include "controller/screens/screen.h"

/* In microseconds. */
enum { COUNT_IN_BEAT = MICROSECONDS / 2, COUNT_IN_TIME = 3 * COUNT_IN_BEAT };

/* A game goes through these in turn. */
extern const ScreenType READY_SCREEN; /* also Paused */
extern const ScreenType COUNT_IN_SCREEN;
extern const ScreenType PLAYING_SCREEN;
extern const ScreenType ENDING_SCREEN;
extern const ScreenType CELEBRATION_SCREEN; /* only after CHEER_TRIUMPH */
extern const ScreenType RESULT_SCREEN;

/* A replay has these in place of Ready, Playing and Result. */
extern const ScreenType REPLAY_PAUSED_SCREEN;
extern const ScreenType REPLAY_SCREEN;
extern const ScreenType REPLAY_RESULT_SCREEN;

/* These open over a game. */
extern const ScreenType LOADING_SCREEN;
extern const ScreenType MENU_SCREEN;
extern const ScreenType MORE_GAMES_SCREEN;
extern const ScreenType JOURNEY_SCREEN;
extern const ScreenType WARDROBE_SCREEN;
extern const ScreenType RIVAL_SCREEN;
extern const ScreenType OPTIONS_SCREEN;
extern const ScreenType PLAYER_KEYS_SCREEN;
extern const ScreenType REPLAY_MENU_SCREEN;
extern const ScreenType RECORDS_SCREEN;
extern const ScreenType SCORES_SCREEN;
extern const ScreenType SCORE_TABLES_SCREEN;
extern const ScreenType CALENDAR_SCREEN;
extern const ScreenType UNFINISHED_SCREEN;
extern const ScreenType RECEIVED_MAZE_SCREEN;
extern const ScreenType HELP_SCREEN;

/* The maze editor, and what opens over it. */
extern const ScreenType EDITOR_SCREEN;
extern const ScreenType TRIAL_OVER_SCREEN; /* in editor_screen.c */
extern const ScreenType MAZE_SIZE_SCREEN;
extern const ScreenType MAZE_NAME_SCREEN;
extern const ScreenType MAZE_RENAME_SCREEN; /* in maze_name_screen.c */
extern const ScreenType SHELF_SCREEN;

/* The screen for a game's phase. */
static inline const ScreenType *screen_for_game(const Game *game) {
    const ScreenType *const screens[][PHASE_COUNT] = {
        {&LOADING_SCREEN, &READY_SCREEN, &COUNT_IN_SCREEN, &PLAYING_SCREEN, &ENDING_SCREEN,
         &CELEBRATION_SCREEN, &RESULT_SCREEN},
        {&LOADING_SCREEN, &REPLAY_PAUSED_SCREEN, &REPLAY_SCREEN, &REPLAY_SCREEN, &ENDING_SCREEN,
         &CELEBRATION_SCREEN, &REPLAY_RESULT_SCREEN}};
    bool has_stopped = game->phase == PHASE_WAITING || game->phase == PHASE_RESULT;
    if (has_stopped && game->type->is_trial) {
        return &TRIAL_OVER_SCREEN;
    }
    return screens[game->steered_by == BY_REPLAY][game->phase];
}

#endif
