#include "controller/screens/stack.h"

#include "base/memory.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/command_icons.h"
#include "controller/screens/form.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static Screen *top(ScreenStack *stack) {
    return &stack->open[stack->depth - 1];
}

static void *state_for(ScreenStack *stack, const ScreenType *type) {
    int32_t place = 0;
    while (stack->states[place].type != type && stack->states[place].type != NULL) {
        place++;
        assert(place < MAX_SCREEN_STATES);
    }
    if (stack->states[place].type == NULL) {
        stack->states[place].type = type;
        stack->states[place].state = memory_new(type->state_size);
    }
    return stack->states[place].state;
}

static void set_depth(ScreenStack *stack, int32_t depth) {
    assert(depth >= 1 && depth <= MAX_OPEN_SCREENS);
    stack->depth = depth;
    stack->changes++;
    stack->has_changed = true;
}

static Screen new_screen(ScreenStack *stack, const ScreenType *type) {
    return (Screen){.type = type,
                    .use = type->use,
                    .focus = NO_ITEM,
                    .state = type->state_size > 0 ? state_for(stack, type) : NULL};
}

static void open_at(ScreenStack *stack, int32_t depth, const ScreenType *type) {
    set_depth(stack, depth);
    *top(stack) = new_screen(stack, type);
}

void stack_set(ScreenStack *stack, int32_t depth, const ScreenType *type) {
    if (stack->open[depth - 1].type == type) {
        return;
    }
    stack->open[depth - 1] = new_screen(stack, type);
    if (depth == stack->depth) {
        set_depth(stack, depth);
    }
}

void stack_push(ScreenStack *stack, const ScreenType *type) {
    open_at(stack, stack->depth + 1, type);
}

void stack_replace(ScreenStack *stack, const ScreenType *type) {
    open_at(stack, stack->depth, type);
}

void stack_reset(ScreenStack *stack, const ScreenType *type) {
    open_at(stack, 1, type);
}

void stack_pop(ScreenStack *stack) {
    set_depth(stack, stack->depth - 1);
    if (top(stack)->use != INPUT_NAVIGATES) {
        top(stack)->focus = NO_ITEM; /* so that Enter starts the game again */
    }
}

void stack_close_above(ScreenStack *stack, int32_t depth) {
    while (stack->depth > depth) {
        stack_pop(stack);
    }
}

int32_t stack_depth_of(const ScreenStack *stack, const ScreenType *type) {
    int32_t depth = stack->depth;
    while (depth > 0 && stack->open[depth - 1].type != type) {
        depth--;
    }
    return depth;
}

bool stack_has_changed(const ScreenStack *stack) {
    return stack->has_changed;
}

Command stack_begin(ScreenStack *stack, const Situation *situation) {
    Screen *screen = top(stack);
    bool begins = !screen->has_begun && screen->type->begin != NULL;
    screen->has_begun = true;
    stack->has_changed = false;
    return begins ? screen->type->begin(screen, situation) : (Command){COMMAND_NONE};
}

bool stack_shows(const ScreenStack *stack, const ScreenType *type) {
    return stack_top(stack)->type == type;
}

bool stack_is_moving(const ScreenStack *stack, bool may_animate) {
    Movement movement = stack_top(stack)->type->movement;
    return movement == MOVES_GAME || (movement == MOVES_PANEL && may_animate) ||
           stack_is_settling(stack);
}

bool stack_claims(const ScreenStack *stack, Input input) {
    if (input.kind == INPUT_TAB) {
        return stack_panel(stack) != NULL;
    }
    return input.kind == INPUT_KEY ? key_name(input.key) != NULL : input.kind != INPUT_NONE;
}

int32_t stack_depth(const ScreenStack *stack) {
    return stack->depth;
}

const Screen *stack_top(const ScreenStack *stack) {
    return &stack->open[stack->depth - 1];
}

bool stack_is_settling(const ScreenStack *stack) {
    return stack_top(stack)->age < stack_top(stack)->type->settling_time;
}

/* Handles the inputs that mean the same on every screen. Returns false for any other. */
static bool find_common_command(const ScreenStack *stack, const Game *game, Input input,
                                Command *command) {
    switch (input.kind) {
    case INPUT_SCROLL:
        *command = (Command){COMMAND_SCROLL, input.step};
        return true;
    case INPUT_RESTART:
        command->kind = stack_top(stack)->type->restarts && game_can_restart(game)
                            ? COMMAND_PLAY_AGAIN
                            : COMMAND_NONE;
        return true;
    case INPUT_HELP:
        if (stack_shows(stack, &HELP_SCREEN)) {
            command->kind = COMMAND_BACK;
        } else if (!stack_is_settling(stack)) {
            *command = command_to_open(&HELP_SCREEN);
        }
        return true;
    case INPUT_MUTE:
        command->kind = COMMAND_MUTE;
        return true;
    case INPUT_COORDINATES:
        command->kind = game_can_be_inspected(game) ? COMMAND_TOGGLE_COORDINATES : COMMAND_NONE;
        return true;
    case INPUT_FULLSCREEN:
        command->kind = COMMAND_FULLSCREEN;
        return true;
    case INPUT_QUIT:
        command->kind = COMMAND_QUIT;
        return true;
    default:
        return false;
    }
}

Command stack_command(ScreenStack *stack, const Situation *situation, Input input) {
    Screen *screen = top(stack);
    bool may_repeat = input.kind == INPUT_STEP || input.kind == INPUT_SCROLL ||
                      input.kind == INPUT_ERASE ||
                      (input.kind == INPUT_DIRECTION && screen->use != INPUT_STEERS);
    if (input.kind == INPUT_NONE || (input.is_repeat && !may_repeat)) {
        return (Command){COMMAND_NONE};
    }
    Command command = {COMMAND_NONE};
    if (find_common_command(stack, situation->game, input, &command) || stack_is_settling(stack)) {
        return command;
    }
    return screen->type->command != NULL
               ? screen->type->command(screen, situation, &stack->form, input)
               : form_command(screen, &stack->form, input);
}

Command stack_tick(ScreenStack *stack, const Game *game, int64_t elapsed) {
    Screen *screen = top(stack);
    screen->age += elapsed;
    return screen->type->tick != NULL ? screen->type->tick(screen, game, elapsed)
                                      : (Command){COMMAND_NONE};
}

static void fill(ScreenStack *stack, const Situation *situation) {
    stack->form = (Form){.panel = {.language = situation->language, .number = stack->changes},
                         .note = {PANEL_NOTE, situation->language, .focus = NO_ITEM}};
    if (top(stack)->type->fill != NULL) {
        top(stack)->type->fill(top(stack), situation, &stack->form);
        command_icons_add(&stack->form);
    }
}

void stack_refresh(ScreenStack *stack, const Situation *situation, const char *notice) {
    Screen *screen = top(stack);
    Panel *panel = &stack->form.panel;
    if (screen->type->fill == NULL && notice[0] == '\0' && stack_note(stack) == NULL) {
        return; /* the usual case during play */
    }
    bool is_same_screen = panel->number == stack->changes && screen->focus != NO_ITEM;
    int32_t first_before = panel_next_active(panel, NO_ITEM, 1);
    int32_t count_before = panel->count;
    fill(stack, situation);
    if (panel->kind == PANEL_HINT && panel->count != count_before) {
        screen->focus = NO_ITEM; /* the buttons changed, and Enter must still start the game */
    } else if (is_same_screen) {
        /* Keep the focus on the same button if a line of text above it was added or removed. */
        screen->focus += panel_next_active(panel, NO_ITEM, 1) - first_before;
    }
    if (screen->focus == NO_ITEM || screen->focus >= panel->count ||
        !panel_item_is_active(&panel->items[screen->focus])) {
        screen->focus = panel_first_focus(panel);
        fill(stack, situation); /* the help line may depend on the focus */
    }
    panel->focus = screen->focus;
    bool has_card = panel->count > 0 && panel->kind != PANEL_HINT;
    snprintf(has_card ? panel->notice : stack->form.note.notice, NOTICE_SIZE, "%s", notice);
}

const Panel *stack_note(const ScreenStack *stack) {
    const Panel *note = &stack->form.note;
    return note->count > 0 || note->notice[0] != '\0' ? note : NULL;
}

const Panel *stack_panel(const ScreenStack *stack) {
    return stack->depth > 0 && stack_top(stack)->type->fill != NULL ? &stack->form.panel : NULL;
}

void stack_free(ScreenStack *stack) {
    for (int32_t place = 0; place < MAX_SCREEN_STATES; place++) {
        free(stack->states[place].state);
    }
}
