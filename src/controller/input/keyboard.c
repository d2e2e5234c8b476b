#include "controller/input/keyboard.h"

enum { SCROLL_STEP = 60 }; /* in ordinary pixels; less than the shortest panel's height */

/* Shortcuts are matched by character. On a non-Latin layout, such as Russian, they are matched by
 * the key's position on a US keyboard. */
static bool types(KeyPress press, char character) {
    return press.character != 0 ? press.character == character
                                : key_us_character(press.key) == character;
}

static InputKind kind_of_character(KeyPress press, InputUse use) {
    static const struct {
        char character;
        InputKind kind;
    } SHORTCUTS[] = {{'?', INPUT_HELP},  {'r', INPUT_RESTART},     {'g', INPUT_MORE_GAMES},
                     {'p', INPUT_PAUSE}, {'c', INPUT_COORDINATES}, {'m', INPUT_MUTE}};
    for (size_t i = 0; i < sizeof SHORTCUTS / sizeof *SHORTCUTS; i++) {
        if (types(press, SHORTCUTS[i].character)) {
            return SHORTCUTS[i].kind;
        }
    }
    if (press.has_shift && types(press, '/')) {
        return INPUT_HELP;
    }
    if (use == INPUT_NAVIGATES) {
        return INPUT_NONE;
    }
    return types(press, ',') || types(press, '.') ? INPUT_STEP : INPUT_NONE;
}

static InputKind kind_of_plain_key(KeyPress press, InputUse use) {
    switch (press.key) {
    case KEY_SPACE:
        return use == INPUT_NAVIGATES ? INPUT_SPACE : INPUT_PAUSE;
    case KEY_PAUSE:
        return INPUT_PAUSE;
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
        return INPUT_CONFIRM;
    case KEY_ESCAPE:
        return INPUT_BACK;
    case KEY_BACKSPACE:
        return use == INPUT_NAVIGATES ? INPUT_BACK : INPUT_NONE;
    case KEY_TAB:
        return INPUT_TAB;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        return INPUT_SCROLL;
    case KEY_HOME:
    case KEY_END:
        return use != INPUT_STEERS ? INPUT_SEEK : INPUT_NONE;
    case KEY_F1:
        return INPUT_HELP;
    case KEY_F11:
        return INPUT_FULLSCREEN;
    default:
        return kind_of_character(press, use);
    }
}

/* In menus and replays the arrow keys always act as arrows, whatever they are bound to. The number
 * pad's arrows act as arrows unless they are bound. */
static bool find_direction(Key key, const Bindings *bindings, InputUse use, Direction *direction) {
    return (use != INPUT_STEERS && key_is_arrow(key, direction)) ||
           bindings_find(bindings, key, direction) || key_is_keypad_arrow(key, direction);
}

static bool is_for_text(KeyPress press) {
    Direction arrow = DIRECTION_UP;
    return key_is_keypad_arrow(press.key, &arrow) || press.key == KEY_SPACE ||
           key_us_character(press.key) != 0 || press.character != 0;
}

Input keyboard_read(KeyPress press, const Bindings *bindings, InputUse use) {
    Input input = {
        .key = press.key, .step = press.has_shift ? -1 : 1, .is_repeat = press.is_repeat};
    bool is_direction = find_direction(press.key, bindings, use, &input.direction);
    if (press.has_alt) {
        bool is_enter = press.key == KEY_ENTER || press.key == KEY_KEYPAD_ENTER;
        input.kind = is_enter ? INPUT_FULLSCREEN : INPUT_NONE;
    } else if (press.has_control) {
        input.kind = types(press, 'q') ? INPUT_QUIT : INPUT_NONE;
    } else if (use == INPUT_TYPES && (press.key == KEY_BACKSPACE || is_for_text(press))) {
        input.kind = press.key == KEY_BACKSPACE ? INPUT_ERASE : INPUT_NONE;
    } else if (use == INPUT_NAMES_KEY && press.key != KEY_ESCAPE) {
        input.kind = INPUT_KEY;
    } else {
        input.kind = is_direction ? INPUT_DIRECTION : kind_of_plain_key(press, use);
    }
    input.share = press.key == KEY_END;
    if (input.kind == INPUT_STEP) {
        input.step = types(press, ',') ? -1 : 1;
    } else if (input.kind == INPUT_SCROLL) {
        input.step = press.key == KEY_PAGE_UP ? -SCROLL_STEP : SCROLL_STEP;
    }
    return input;
}

Input keyboard_read_players(KeyPress press, const PlayerKeys *keys) {
    Input input = keyboard_read(press, &(Bindings){0}, INPUT_STEERS);
    input.player = PLAYER_TWO; /* the number pad's arrows steer player two */
    if (!press.has_alt && !press.has_control &&
        player_keys_find(keys, press.key, &input.player, &input.direction)) {
        input.kind = INPUT_DIRECTION;
    }
    return input;
}
