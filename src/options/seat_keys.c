#include "options/seat_keys.h"

SeatKeys seat_keys_default(void) {
    return (SeatKeys){{[PLAYER_ONE] = {KEY_OF('w'), KEY_OF('d'), KEY_OF('s'), KEY_OF('a')},
                       [PLAYER_TWO] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT}}};
}

bool seat_keys_find(const SeatKeys *keys, Key key, int *seat, Direction *direction) {
    for (int place = 0; place < MAX_PLAYERS * DIRECTION_COUNT; place++) {
        if (keys->keys[place / DIRECTION_COUNT][place % DIRECTION_COUNT] == key) {
            *seat = place / DIRECTION_COUNT;
            *direction = (Direction)(place % DIRECTION_COUNT);
            return true;
        }
    }
    return false;
}

bool seat_keys_set(SeatKeys *keys, int seat, Direction direction, Key key, const char *label,
                   Problem *problem) {
    if (!key_check_can_steer(key, label, problem)) {
        return false;
    }
    int owner = seat;
    Direction owned = direction;
    seat_keys_find(keys, key, &owner, &owned);
    keys->keys[owner][owned] = keys->keys[seat][direction];
    keys->keys[seat][direction] = key;
    return true;
}
