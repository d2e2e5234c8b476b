/* The stack of open screens, which lets Back return to the previous one. It also holds the form of
 * the top screen. */
#ifndef SNAKE_CONTROLLER_SCREENS_STACK_H
#define SNAKE_CONTROLLER_SCREENS_STACK_H

#include "controller/screens/screen.h"

/* A link, a dropped file and Help can each open a screen over any other. Only Help and the loading
 * screen can be in the stack twice, so the depth is limited. */
enum { MAX_OPEN_SCREENS = 32, MAX_SCREEN_STATES = 24 };

/* Starts as all zeroes. */
typedef struct {
    Screen open[MAX_OPEN_SCREENS];
    int32_t depth;
    uint32_t changes; /* how many times the top screen has changed */
    bool has_changed;
    Form form;
    struct {
        const ScreenType *type;
        void *state;
    } states[MAX_SCREEN_STATES];
} ScreenStack;

/* Opens a screen over the current one. */
void stack_push(ScreenStack *stack, const ScreenType *type);

/* Puts a screen in place of the current one. */
void stack_replace(ScreenStack *stack, const ScreenType *type);

/* Replaces the screen at that depth, unless it already has this type. The bottom is depth 1. */
void stack_set(ScreenStack *stack, int32_t depth, const ScreenType *type);

/* Closes every screen and opens this one. */
void stack_reset(ScreenStack *stack, const ScreenType *type);

/* Returns to the screen beneath. */
void stack_pop(ScreenStack *stack);

/* Closes the screens above that depth, if there are any. */
void stack_close_above(ScreenStack *stack, int32_t depth);

/* The depth of the topmost screen of this type, or 0 if none is open. */
int32_t stack_depth_of(const ScreenStack *stack, const ScreenType *type);

/* Whether the top screen has changed since the last call of stack_begin. */
bool stack_has_changed(const ScreenStack *stack);

/* Calls the top screen's `begin`, unless that has been done since it opened. */
Command stack_begin(ScreenStack *stack, const Situation *situation);

/* Whether the screen on top is of this type. */
bool stack_shows(const ScreenStack *stack, const ScreenType *type);

/* Whether the top screen needs ticks. A panel's animation counts only if `may_animate` is set. */
bool stack_is_moving(const ScreenStack *stack, bool may_animate);

/* Whether the top screen uses this key's input. If so, the browser should not act on the key. */
bool stack_claims(const ScreenStack *stack, Input input);

/* How many screens are open. */
int32_t stack_depth(const ScreenStack *stack);

/* The screen on top. There must be one. */
const Screen *stack_top(const ScreenStack *stack);

/* Whether the screen on top still ignores input. */
bool stack_is_settling(const ScreenStack *stack);

/* Asks the top screen for the command that an input gives. */
Command stack_command(ScreenStack *stack, const Situation *situation, Input input);

/* Lets time pass for the screen on top. */
Command stack_tick(ScreenStack *stack, const Game *game, int64_t elapsed);

/* Rebuilds the top screen's form. The notice goes on its panel if that is a menu or a dialog, and
 * otherwise on its note. */
void stack_refresh(ScreenStack *stack, const Situation *situation, const char *notice);

/* The panel as last rebuilt, or NULL if the screen on top has none. */
const Panel *stack_panel(const ScreenStack *stack);

/* The note as last rebuilt, or NULL if it is empty. */
const Panel *stack_note(const ScreenStack *stack);

/* Releases the screens' states. */
void stack_free(ScreenStack *stack);

#endif
