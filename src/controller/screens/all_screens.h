/* The screens. Each is defined in the file of its name. */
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
extern const ScreenType CELEBRATION_SCREEN; /* only after a triumph */
extern const ScreenType RESULT_SCREEN;
extern const ScreenType ROUND_RESULT_SCREEN; /* in its place, with two snakes */

/* A replay has these in place of Ready, Playing and Result. */
extern const ScreenType REPLAY_PAUSED_SCREEN;
extern const ScreenType REPLAY_SCREEN;
extern const ScreenType REPLAY_RESULT_SCREEN;

/* These open over a game. */
extern const ScreenType LOADING_SCREEN;
extern const ScreenType MENU_SCREEN;
extern const ScreenType PLAY_SCREEN;
extern const ScreenType JOURNEY_SCREEN;
extern const ScreenType RIVAL_SCREEN;
extern const ScreenType OPTIONS_SCREEN;
extern const ScreenType SEAT_KEYS_SCREEN;
extern const ScreenType SCORES_SCREEN;
extern const ScreenType UNFINISHED_SCREEN;
extern const ScreenType HELP_SCREEN;

/* The screens that a kind of game goes through. */
typedef struct {
    const ScreenType *first;
    const ScreenType *waiting;
    const ScreenType *resuming;
    const ScreenType *running;
    const ScreenType *result;
} GameScreens;

/* By GameKind. */
extern const GameScreens GAME_SCREENS[];

#endif
