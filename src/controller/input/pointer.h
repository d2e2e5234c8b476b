/* What a mouse and fingers mean: pressing buttons, and steering by clicks, taps and swipes.
 * A press belongs to the screen on which it began, and a swipe is no tap. */
#ifndef SNAKE_CONTROLLER_INPUT_POINTER_H
#define SNAKE_CONTROLLER_INPUT_POINTER_H

#include "controller/input/events.h"
#include "controller/input/input.h"
#include "controller/input/swipe.h"
#include "view/target.h"

/* What an event falls on. */
typedef struct {
    Target target;
    InputUse use;
    Steering steering;
    bool is_paused;                  /* or counting in after a pause */
    bool is_settling;                /* the screen takes no presses yet */
    bool has_two_players;            /* who each have a half of a touch screen */
    Direction headings[MAX_PLAYERS]; /* of the snakes in the picture, after their waiting turns */
    double scale;                    /* real pixels to an ordinary one */
} PointerContext;

/* A button or finger that is down. */
typedef struct {
    bool is_down;
    bool is_touch;
    int32_t id;
    Point start;
    int64_t start_time;
    Target target;  /* that it came down on */
    bool may_press; /* that target, when it lifts */
    bool is_drawing;
    bool may_slide; /* from one steering button to another */
    bool may_swipe;
    bool may_be_slip; /* it began in a paused game, and has not gone far yet */
    Swipe swipe;
    int32_t scrolled; /* the panel, since it came down */
    bool has_repeated;
    int64_t time_to_repeat;
} Press;

enum { MAX_PRESSES = 5 };

/* Starts as all zeroes. */
typedef struct {
    Press presses[MAX_PRESSES];
    Press last_click;       /* the latest that did something */
    bool is_click_current;  /* it is the event being handled */
    bool did_click_move_on; /* it led to another screen */
    bool is_over_board;     /* the mouse is */
    Cell cell;              /* that it is over */
    bool lacks_focus;
    bool has_just_gained_focus;
    int64_t focus_settles_at;
} Pointer;

/* The input for an event. */
Input pointer_read(Pointer *pointer, PointerEvent event, const PointerContext *context);

/* The input for pressing anything but the board. */
Input pointer_press_target(const Target *target);

/* Takes note that another screen is on top. A finger that is down steers from now on if the game is
 * running or counting in, and otherwise does nothing more. */
void pointer_leave_screen(Pointer *pointer, bool is_game_going);

/* Lets go of any button or arrow, because another device has taken over. */
void pointer_let_go(Pointer *pointer);

/* Takes note that the window has gained or lost the focus. */
void pointer_set_focus(Pointer *pointer, bool has_focus);

/* Whether a chooser's arrow is being held down. */
bool pointer_is_repeating(const Pointer *pointer);

/* Whether a replay's bar is being dragged. */
bool pointer_holds_timeline(const Pointer *pointer);

/* Lets time pass until `now`, and returns a held arrow's next press if that is due. */
Input pointer_tick(Pointer *pointer, int64_t now, int64_t elapsed);

#endif
