#include "controller/input/keyboard.h"

enum { SCROLL_STEP = 60 }; /* in ordinary pixels; less than the lowest card shows */

static bool is_letter(KeyPress press, char letter) {
    return press.letter == letter || press.key == KEY_OF(letter);
}

/* Quitting goes by the letter alone, because a French keyboard has its Q where others have A. */
static InputKind kind_with_control(KeyPress press) {
    bool is_q = press.letter != 0 ? press.letter == 'q' : press.key == KEY_OF('q');
    return is_q ? INPUT_QUIT : INPUT_NONE;
}

static InputKind kind_of_letter(KeyPress press) {
    if (press.letter == '?' || (press.key == KEY_SLASH && press.has_shift)) {
        return INPUT_HELP;
    }
    if (press.letter == 'r' || (press.letter == 0 && press.key == KEY_OF('r'))) {
        return INPUT_RESTART;
    }
    if (is_letter(press, 'g')) {
        return INPUT_MORE_GAMES;
    }
    if (is_letter(press, 'p')) {
        return INPUT_PAUSE;
    }
    return is_letter(press, 'm') ? INPUT_MUTE : INPUT_NONE;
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
    case KEY_COMMA:
    case KEY_PERIOD:
        return use == INPUT_CONTROLS_REPLAY ? INPUT_STEP : kind_of_letter(press);
    case KEY_F1:
        return INPUT_HELP;
    case KEY_F11:
        return INPUT_FULLSCREEN;
    default:
        return kind_of_letter(press);
    }
}

/* Except in steering, the arrows are always arrows, whatever they are bound to. The number pad's
 * are so unless they are bound. */
static bool find_direction(Key key, const Bindings *bindings, InputUse use, Direction *direction) {
    return (use != INPUT_STEERS && key_is_arrow(key, direction)) ||
           bindings_find(bindings, key, direction) || key_is_keypad_arrow(key, direction);
}

Input keyboard_read(KeyPress press, const Bindings *bindings, InputUse use) {
    Input input = {
        .key = press.key, .step = press.has_shift ? -1 : 1, .is_repeat = press.is_repeat};
    bool is_direction = find_direction(press.key, bindings, use, &input.direction);
    if (press.has_alt) {
        bool is_enter = press.key == KEY_ENTER || press.key == KEY_KEYPAD_ENTER;
        input.kind = is_enter ? INPUT_FULLSCREEN : INPUT_NONE;
    } else if (press.has_control) {
        input.kind = kind_with_control(press);
    } else if (use == INPUT_NAMES_KEY && press.key != KEY_ESCAPE) {
        input.kind = INPUT_KEY;
    } else {
        input.kind = is_direction ? INPUT_DIRECTION : kind_of_plain_key(press, use);
    }
    input.share = press.key == KEY_END;
    input.step = press.key == KEY_COMMA ? -1 : input.step;
    if (input.kind == INPUT_SCROLL) {
        input.step = press.key == KEY_PAGE_UP ? -SCROLL_STEP : SCROLL_STEP;
    }
    return input;
}

Input keyboard_read_players(KeyPress press, const PlayerKeys *keys) {
    Input input = keyboard_read(press, &(Bindings){0}, INPUT_STEERS);
    input.player = PLAYER_TWO; /* the number pad lies on that side */
    if (!press.has_alt && !press.has_control &&
        player_keys_find(keys, press.key, &input.player, &input.direction)) {
        input.kind = INPUT_DIRECTION;
    }
    return input;
}
