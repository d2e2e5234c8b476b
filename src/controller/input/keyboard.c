#include "controller/input/keyboard.h"

static bool is_letter(KeyPress press, char letter) {
    return press.letter == letter || press.key == KEY_OF(letter);
}

/* Quitting goes by the letter alone, because a French keyboard has its Q where others have A. */
static InputKind kind_with_control(KeyPress press) {
    bool is_q = press.letter != 0 ? press.letter == 'q' : press.key == KEY_OF('q');
    return is_q ? INPUT_QUIT : INPUT_NONE;
}

static InputKind kind_of_plain_key(KeyPress press, InputUse use) {
    switch (press.key) {
    case KEY_SPACE:
        return use == INPUT_NAVIGATES ? INPUT_SPACE : INPUT_PAUSE;
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
        return INPUT_CONFIRM;
    case KEY_ESCAPE:
        return INPUT_BACK;
    case KEY_TAB:
        return INPUT_TAB;
    case KEY_F11:
        return INPUT_FULLSCREEN;
    default:
        if (is_letter(press, 'p')) {
            return INPUT_PAUSE;
        }
        return is_letter(press, 'm') ? INPUT_MUTE : INPUT_NONE;
    }
}

Input keyboard_read(KeyPress press, const Bindings *bindings, InputUse use) {
    Input input = {
        .key = press.key, .step = press.has_shift ? -1 : 1, .is_repeat = press.is_repeat};
    /* Except in steering, the arrows are always arrows, whatever they are bound to. */
    bool is_direction = (use != INPUT_STEERS && key_is_arrow(press.key, &input.direction)) ||
                        bindings_find(bindings, press.key, &input.direction);
    if (press.has_control) {
        input.kind = kind_with_control(press);
    } else if (use == INPUT_NAMES_KEY && press.key != KEY_ESCAPE) {
        input.kind = INPUT_KEY;
    } else {
        input.kind = is_direction ? INPUT_DIRECTION : kind_of_plain_key(press, use);
    }
    return input;
}
