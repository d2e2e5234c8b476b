#include "records/match.h"

Match match_after(Match before, const SnakeModel *round) {
    return (Match){{before.wins[SEAT_FIRST] + seat_has_won(round, SEAT_FIRST),
                    before.wins[SEAT_SECOND] + seat_has_won(round, SEAT_SECOND)}};
}

bool match_is_won_by(Match match, Seat seat) {
    return match.wins[seat] >= MATCH_WINS;
}

bool match_is_over(Match match) {
    return match_is_won_by(match, SEAT_FIRST) || match_is_won_by(match, SEAT_SECOND);
}

Match match_for_next_round(Match before, const SnakeModel *round) {
    Match after = match_after(before, round);
    return match_is_over(after) ? (Match){0} : after;
}
