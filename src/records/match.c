#include "records/match.h"

Match match_after(Match before, GameState first, GameState second) {
    return (Match){{before.wins[PLAYER_ONE] + state_beats(first, second),
                    before.wins[PLAYER_TWO] + state_beats(second, first)}};
}

bool match_is_over(Match match) {
    return match.wins[PLAYER_ONE] >= MATCH_WINS || match.wins[PLAYER_TWO] >= MATCH_WINS;
}
