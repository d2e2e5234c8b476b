/* The open screens, stacked so that Back returns to where the player was, and the form of the one
 * on top. */
#ifndef SNAKE_CONTROLLER_SCREENS_STACK_H
#define SNAKE_CONTROLLER_SCREENS_STACK_H

#include "controller/screens/screen.h"

/* A link, a dropped file and Help can each open over any screen, but no screen other than Help and
 * the loading one opens twice. So there is room for a long chain of menus with those between. */
enum { MAX_OPEN_SCREENS = 32, MAX_SCREEN_STATES = 24 };

/* Starts as all zeroes. */
typedef struct {
    Screen open[MAX_OPEN_SCREENS];
    int32_t depth;
    uint32_t changes; /* how many times another screen has come to the top */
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

/* Makes the screen at that depth, from 1, one of this type, unless it is already. */
void stack_set(ScreenStack *stack, int32_t depth, const ScreenType *type);

/* Closes every screen and opens this one. */
void stack_reset(ScreenStack *stack, const ScreenType *type);

/* Returns to the screen beneath. */
void stack_pop(ScreenStack *stack);

/* Closes the screens above that depth, if there are any. */
void stack_close_above(ScreenStack *stack, int32_t depth);

/* The depth of the topmost open screen of this type, from 1; or 0 if none is open. */
int32_t stack_depth_of(const ScreenStack *stack, const ScreenType *type);

/* Whether another screen has come to the top since stack_begin. */
bool stack_has_changed(const ScreenStack *stack);

/* Lets the screen on top begin, unless it is one that was returned to. */
Command stack_begin(ScreenStack *stack, const Situation *situation);

/* Whether the screen on top is of this type. */
bool stack_shows(const ScreenStack *stack, const ScreenType *type);

/* Whether the screen on top needs time to pass. A panel moves only if it may. */
bool stack_is_moving(const ScreenStack *stack, bool may_animate);

/* Whether the screen on top has a use for a key's input, so that a browser should not act on it. */
bool stack_claims(const ScreenStack *stack, Input input);

/* How many screens are open. */
int32_t stack_depth(const ScreenStack *stack);

/* The screen on top. There must be one. */
const Screen *stack_top(const ScreenStack *stack);

/* Whether the screen on top still ignores input. */
bool stack_is_settling(const ScreenStack *stack);

/* What an input comes to on the screen on top. */
Command stack_command(ScreenStack *stack, const Situation *situation, Input input);

/* Lets time pass for the screen on top. */
Command stack_tick(ScreenStack *stack, const Game *game, int64_t elapsed);

/* Rebuilds the form of the screen on top. A notice goes on its card, or else on its note. */
void stack_refresh(ScreenStack *stack, const Situation *situation, const char *notice);

/* The panel as last rebuilt, or NULL if the screen on top has none. */
const Panel *stack_panel(const ScreenStack *stack);

/* The note as last rebuilt, or NULL if it is empty. */
const Panel *stack_note(const ScreenStack *stack);

/* Releases the screens' states. */
void stack_free(ScreenStack *stack);

#endif
