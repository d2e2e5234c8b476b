/* Turns mouse and touch events into inputs: pressing buttons, and steering by clicks, taps and
 * swipes. A press acts only on the screen on which it began, and a swipe never counts as a tap. */
#ifndef SNAKE_CONTROLLER_INPUT_POINTER_H
#define SNAKE_CONTROLLER_INPUT_POINTER_H

#include "controller/input/events.h"
#include "controller/input/input.h"
#include "controller/input/swipe.h"
#include "view/target.h"

/* What is under the pointer, and the state of the game, at the time of an event. */
typedef struct {
    Target target;
    InputUse use;
    Steering steering;
    bool is_paused;                  /* or counting in after a pause */
    bool is_settling;                /* the screen takes no presses yet */
    bool has_two_players;            /* each player has half of a touch screen */
    Direction headings[MAX_PLAYERS]; /* on the screen, after any queued turns */
    double scale;                    /* real pixels per ordinary pixel */
} PointerContext;

/* A button or finger that is down. */
typedef struct {
    bool is_down;
    bool is_touch;
    int32_t id;
    Point start;
    int64_t start_time;
    Target target;  /* what it came down on */
    bool may_press; /* lifting it may press the target */
    bool is_drawing;
    bool may_slide; /* it may slide from one steering button to another */
    bool may_swipe;
    bool may_be_slip; /* it began in a paused game, and may be a tap that slipped */
    Swipe swipe;
    int32_t scrolled; /* how far it has scrolled the panel */
    bool has_repeated;
    int64_t time_to_repeat;
} Press;

enum { MAX_PRESSES = 5 };

/* Starts as all zeroes. */
typedef struct {
    Press presses[MAX_PRESSES];
    Press last_click;       /* the last press that had an effect */
    bool is_click_current;  /* last_click is the event being handled */
    bool did_click_move_on; /* last_click changed the screen */
    bool is_over_board;     /* the mouse is over the board */
    Cell cell;              /* the cell under the mouse */
    bool lacks_focus;
    bool has_just_gained_focus;
    int64_t focus_settles_at;
} Pointer;

/* The input for an event. */
Input pointer_read(Pointer *pointer, PointerEvent event, const PointerContext *context);

/* The input for pressing anything but the board. */
Input pointer_press_target(const Target *target);

/* Call when the top screen changes. A finger that is still down can steer if the game is running or
 * counting in, and otherwise has no more effect. */
void pointer_leave_screen(Pointer *pointer, bool is_game_going);

/* Cancels any press on a button or arrow, because another device has taken over. */
void pointer_let_go(Pointer *pointer);

/* Call when the window gains or loses the focus. */
void pointer_set_focus(Pointer *pointer, bool has_focus);

/* Whether a chooser's arrow is being held down. */
bool pointer_is_repeating(const Pointer *pointer);

/* Whether a replay's timeline is being dragged. */
bool pointer_holds_timeline(const Pointer *pointer);

/* Advances the timers to `now`. Returns the next press of a held arrow, if one is due. */
Input pointer_tick(Pointer *pointer, int64_t now, int64_t elapsed);

#endif
