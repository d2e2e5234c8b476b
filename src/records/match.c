#include "records/match.h"

Match match_after(Match before, GameState first, GameState second) {
    return (Match){{before.wins[SEAT_FIRST] + state_beats(first, second),
                    before.wins[SEAT_SECOND] + state_beats(second, first)}};
}

bool match_is_over(Match match) {
    return match.wins[SEAT_FIRST] >= MATCH_WINS || match.wins[SEAT_SECOND] >= MATCH_WINS;
}
