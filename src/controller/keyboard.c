/* What each key does on each screen. */
#include "controller/actions.h"
#include "controller/options_screen.h"
#include "controller/screens.h"

static bool is_letter(KeyPress press, char letter) {
    return press.letter == letter || press.key == KEY_OF(letter);
}

static bool is_on_board(const Snake *snake) {
    return snake_screen(snake) == SCREEN_READY || !screen_has_panel(snake);
}

/* In menus the arrows are always arrows, whatever they are bound to. */
static bool find_direction(const Snake *snake, Key key, Direction *direction) {
    if ((!is_on_board(snake) || snake->playback.is_active) && key_is_arrow(key, direction)) {
        return true;
    }
    return bindings_find(&snake->options.bindings, key, direction);
}

static void press_direction(Snake *snake, KeyPress press, Direction direction) {
    Screen screen = snake_screen(snake);
    bool may_repeat = !is_on_board(snake) && screen != SCREEN_RESULT;
    /* A player who is still steering must not wander off Play again. */
    bool is_on_first = snake->panel.focus == panel_next_active(&snake->panel, NO_ITEM, 1);
    bool is_stray = screen == SCREEN_RESULT && (!key_is_arrow(press.key, &direction) ||
                                                (is_on_first && direction == DIRECTION_UP));
    if ((!press.is_repeat || may_repeat) && !is_stray) {
        action_direction(snake, direction);
    }
}

static void press_space(Snake *snake) {
    if (is_on_board(snake)) {
        action_toggle_pause(snake);
        return;
    }
    if (snake_screen(snake) == SCREEN_RESULT) {
        screen_focus(snake, panel_next_active(&snake->panel, NO_ITEM, 1));
    }
    action_press_focus(snake, 1);
}

static void press_command(Snake *snake, KeyPress press) {
    if (press.key == KEY_SPACE) {
        press_space(snake);
    } else if (press.key == KEY_ENTER || press.key == KEY_KEYPAD_ENTER) {
        action_press_focus(snake, 1);
    } else if (press.key == KEY_ESCAPE) {
        action_back(snake);
    } else if (press.key == KEY_TAB && screen_has_panel(snake)) {
        int32_t step = press.has_shift ? -1 : 1;
        screen_focus(snake, panel_next_active(&snake->panel, snake->panel.focus, step));
    } else if (is_letter(press, 'p')) {
        action_toggle_pause(snake);
    }
}

static bool is_command(KeyPress press) {
    return press.key == KEY_SPACE || press.key == KEY_ENTER || press.key == KEY_KEYPAD_ENTER ||
           press.key == KEY_ESCAPE || press.key == KEY_TAB || is_letter(press, 'p');
}

/* These work on every screen. */
static bool press_switch(Snake *snake, KeyPress press) {
    if (press.key == KEY_F11 && !press.is_repeat) {
        host_toggle_fullscreen(snake->host);
    } else if (is_letter(press, 'm') && !press.is_repeat) {
        snake->is_muted = !snake->is_muted;
    }
    return press.key == KEY_F11 || is_letter(press, 'm');
}

static bool press_with_control(Snake *snake, KeyPress press) {
    bool is_q = press.letter != 0 ? press.letter == 'q' : press.key == KEY_OF('q');
    if (is_q && snake->traits.can_quit) {
        snake_quit(snake);
    }
    return snake->has_quit;
}

bool snake_press_key(Snake *snake, KeyPress press) {
    Direction direction = DIRECTION_UP;
    if (press.has_control) {
        return press_with_control(snake, press);
    }
    if (snake->options_screen.awaits_key && press.key != KEY_ESCAPE) {
        if (!press.is_repeat) {
            options_screen_take_key(snake, press.key);
        }
        return key_name(press.key) != NULL;
    }
    if (find_direction(snake, press.key, &direction)) {
        if (!screen_is_deaf(snake)) {
            press_direction(snake, press, direction);
        }
        return true;
    }
    if (is_command(press) && !press.is_repeat && !screen_is_deaf(snake)) {
        press_command(snake, press);
    }
    bool is_idle_tab = press.key == KEY_TAB && !screen_has_panel(snake);
    return (is_command(press) && !is_idle_tab) || press_switch(snake, press);
}
