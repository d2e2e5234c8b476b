#include "options/keys.h"

const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {[DIRECTION_UP] = "up",
                                                      [DIRECTION_RIGHT] = "right",
                                                      [DIRECTION_DOWN] = "down",
                                                      [DIRECTION_LEFT] = "left"};

/* clang-format off */
static const char *const KEY_NAMES[] = {
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q",
    "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_ENTER] = "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft",
    "BracketRight", "Backslash",
    [51] = "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash",
    [KEY_F1] = "F1", [KEY_F11] = "F11", [KEY_PAUSE] = "Pause",
    [KEY_INSERT] = "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up",
    [KEY_KEYPAD_ENTER] = "NumpadEnter", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5",
    "Numpad6", "Numpad7", "Numpad8", "Numpad9", "Numpad0",
};
/* clang-format on */
enum { KEY_COUNT = sizeof KEY_NAMES / sizeof *KEY_NAMES };

/* These keys cannot steer, so that no binding can lock the player out of the menus. */
static const struct {
    Key key;
    const char *refusal; /* the error message; %s is the key's label */
} RESERVED[] = {
    /* Translators: in these messages %s is the name of a key. */
    {KEY_ESCAPE, N_("%s already opens the menu")},
    {KEY_ENTER, N_("%s already presses buttons")},
    {KEY_KEYPAD_ENTER, N_("%s already presses buttons")},
    {KEY_TAB, N_("%s already moves through menus")},
    {KEY_SPACE, N_("%s already pauses")},
    {KEY_OF('p'), N_("%s already pauses")},
    {KEY_OF('m'), N_("%s already mutes")},
    {KEY_PAUSE, N_("%s already pauses")},
    {KEY_F1, N_("%s already opens the help")},
    {KEY_F11, N_("%s already fills the screen")},
    {KEY_BACKSPACE, N_("%s already clears a key")},
    {KEY_DELETE, N_("%s already clears a key")},
};

bool direction_from_name(Span name, Direction *direction) {
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        if (span_is(name, DIRECTION_NAMES[way])) {
            *direction = (Direction)way;
            return true;
        }
    }
    return false;
}

const char *key_name(Key key) {
    return key < KEY_COUNT ? KEY_NAMES[key] : NULL;
}

char key_us_character(Key key) {
    /* In the order of the keys from KEY_A, with a zero for each that has no character. */
    static const char CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    return (char)(key >= KEY_A && key <= KEY_SLASH ? CHARACTERS[key - KEY_A] : 0);
}

Key key_from_name(Span name) {
    for (int key = 0; key < KEY_COUNT; key++) {
        if (KEY_NAMES[key] != NULL && span_is(name, KEY_NAMES[key])) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}

bool key_is_arrow(Key key, Direction *direction) {
    static const Bindings ARROWS = {{[DIRECTION_UP] = {KEY_UP},
                                     [DIRECTION_RIGHT] = {KEY_RIGHT},
                                     [DIRECTION_DOWN] = {KEY_DOWN},
                                     [DIRECTION_LEFT] = {KEY_LEFT}}};
    return bindings_find(&ARROWS, key, direction);
}

bool key_is_keypad_arrow(Key key, Direction *direction) {
    enum { ZERO = KEY_KEYPAD_1 - 1 };
    static const Bindings ARROWS = {{[DIRECTION_UP] = {ZERO + 8},
                                     [DIRECTION_RIGHT] = {ZERO + 6},
                                     [DIRECTION_DOWN] = {ZERO + 2},
                                     [DIRECTION_LEFT] = {ZERO + 4}}};
    return bindings_find(&ARROWS, key, direction);
}

Bindings bindings_default(void) {
    return (Bindings){{
        [DIRECTION_UP] = {KEY_UP, KEY_OF('w'), KEY_OF('i')},
        [DIRECTION_RIGHT] = {KEY_RIGHT, KEY_OF('d'), KEY_OF('l')},
        [DIRECTION_DOWN] = {KEY_DOWN, KEY_OF('s'), KEY_OF('k')},
        [DIRECTION_LEFT] = {KEY_LEFT, KEY_OF('a'), KEY_OF('j')},
    }};
}

bool bindings_find(const Bindings *bindings, Key key, Direction *direction) {
    for (int way = 0; key != KEY_NONE && way < DIRECTION_COUNT; way++) {
        for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
            if (bindings->keys[way][slot] == key) {
                *direction = (Direction)way;
                return true;
            }
        }
    }
    return false;
}

static const char *refusal_for(Key key) {
    for (size_t i = 0; i < sizeof RESERVED / sizeof *RESERVED; i++) {
        if (RESERVED[i].key == key) {
            return RESERVED[i].refusal;
        }
    }
    return NULL;
}

bool key_check_can_steer(Key key, const char *label, Problem *problem) {
    if (key_name(key) == NULL) {
        return problem_set(problem, "That key cannot steer");
    }
    /* P and M are reserved wherever the keyboard layout puts them. Their US positions are reserved
     * too, because the settings file names keys by position and does not know the layout. */
    const char *refusal = refusal_for(key == KEY_SPACE ? key : key_from_name(span_of(label)));
    if (refusal != NULL) {
        return problem_set(problem, refusal, label);
    }
    return refusal_for(key) == NULL || problem_set(problem, "That key cannot steer");
}

static bool check_key_is_free(const Bindings *bindings, Key key, const char *label,
                              Problem *problem) {
    static const char *const TAKEN[] = {[DIRECTION_UP] = N_("%s already steers up"),
                                        [DIRECTION_RIGHT] = N_("%s already steers right"),
                                        [DIRECTION_DOWN] = N_("%s already steers down"),
                                        [DIRECTION_LEFT] = N_("%s already steers left")};
    Direction taken = DIRECTION_UP;
    if (bindings_find(bindings, key, &taken)) {
        return problem_set(problem, TAKEN[taken], label);
    }
    return key_check_can_steer(key, label, problem);
}

static bool has_other_key(const Bindings *bindings, Direction direction, int32_t slot) {
    for (int32_t other = 0; other < KEYS_PER_DIRECTION; other++) {
        if (other != slot && bindings->keys[direction][other] != KEY_NONE) {
            return true;
        }
    }
    return false;
}

bool bindings_set(Bindings *bindings, Direction direction, int32_t slot, Key key, const char *label,
                  Problem *problem) {
    static const char *const LAST_KEY[] = {
        [DIRECTION_UP] = N_("%s cannot clear the last key that steers up"),
        [DIRECTION_RIGHT] = N_("%s cannot clear the last key that steers right"),
        [DIRECTION_DOWN] = N_("%s cannot clear the last key that steers down"),
        [DIRECTION_LEFT] = N_("%s cannot clear the last key that steers left")};
    if (key == KEY_NONE && !has_other_key(bindings, direction, slot)) {
        return problem_set(problem, LAST_KEY[direction], label);
    }
    if (key != KEY_NONE && key != bindings->keys[direction][slot] &&
        !check_key_is_free(bindings, key, label, problem)) {
        return false;
    }
    bindings->keys[direction][slot] = key;
    return true;
}

bool bindings_have_key(const Bindings *bindings, Direction direction) {
    return bindings->keys[direction][0] != KEY_NONE || has_other_key(bindings, direction, 0);
}

void bindings_fill_if_empty(Bindings *bindings, Direction direction, const Bindings *source) {
    Problem taken;
    bool is_empty = !bindings_have_key(bindings, direction);
    for (int32_t slot = 0; is_empty && slot < KEYS_PER_DIRECTION; slot++) {
        bindings_set(bindings, direction, slot, source->keys[direction][slot], "", &taken);
    }
}

PlayerKeys player_keys_default(void) {
    return (PlayerKeys){{[PLAYER_ONE] = {KEY_OF('w'), KEY_OF('d'), KEY_OF('s'), KEY_OF('a')},
                         [PLAYER_TWO] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT}}};
}

bool player_keys_find(const PlayerKeys *keys, Key key, int *player, Direction *direction) {
    for (int place = 0; place < MAX_PLAYERS * DIRECTION_COUNT; place++) {
        if (keys->keys[place / DIRECTION_COUNT][place % DIRECTION_COUNT] == key) {
            *player = place / DIRECTION_COUNT;
            *direction = (Direction)(place % DIRECTION_COUNT);
            return true;
        }
    }
    return false;
}

bool player_keys_set(PlayerKeys *keys, int player, Direction direction, Key key, const char *label,
                     Problem *problem) {
    if (!key_check_can_steer(key, label, problem)) {
        return false;
    }
    int owner = player;
    Direction owned = direction;
    player_keys_find(keys, key, &owner, &owned);
    keys->keys[owner][owned] = keys->keys[player][direction];
    keys->keys[player][direction] = key;
    return true;
}
