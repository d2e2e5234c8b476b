#include "records/match.h"

Match match_after(Match before, const SnakeModel *round) {
    return (Match){{before.wins[SEAT_FIRST] + seat_has_won(round, SEAT_FIRST),
                    before.wins[SEAT_SECOND] + seat_has_won(round, SEAT_SECOND)}};
}

bool match_is_over(Match match) {
    return match.wins[SEAT_FIRST] >= MATCH_WINS || match.wins[SEAT_SECOND] >= MATCH_WINS;
}
