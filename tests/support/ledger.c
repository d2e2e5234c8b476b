#include "support/ledger.h"

#include "support/check.h"

static LedgerEntry *entry_for(Ledger *ledger, const Player *window, GameId id) {
    for (LedgerEntry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        if (entry->window == window && game_id_equals(&entry->reached.id, &id)) {
            return entry;
        }
    }
    assert_true(ledger->count < MAX_LEDGER_ENTRIES);
    ledger->entries[ledger->count] = (LedgerEntry){.window = window};
    return &ledger->entries[ledger->count++];
}

/* Points for length come between two saves, and a peaceful snake may shed them again. Of such
 * a score only the row is due. */
static bool is_settled(const Player *window, const Rules *rules) {
    return rules->scoring != SCORING_LENGTH_SQUARED ||
           (rules->mode != MODE_PEACEFUL && !player_is_on(window, "playing"));
}

void ledger_note(Ledger *ledger, const Player *window) {
    const Replay *game = player_recording(window);
    if (game->outcome.players[PLAYER_ONE].eaten > 0 && !rules_are_for_round(&game->rules)) {
        Score score = score_new(game, (Date){0}, player_game_id(window));
        score.score = is_settled(window, &game->rules) ? score.score : 1;
        LedgerEntry *entry = entry_for(ledger, window, score.id);
        entry->reached = score.score > entry->reached.score ? score : entry->reached;
    }
}

void ledger_call_in(Ledger *ledger, const Player *window) {
    for (LedgerEntry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        entry->due = entry->window == window ? entry->reached.score : entry->due;
    }
}

static bool is_kept(const ScoreList *stored, const Score *game, int32_t score) {
    const Score *row = scores_row_of(stored, game);
    ScoreTable table = scores_for(stored, &game->rules);
    bool is_displaced = table.count == TOP_SCORES && table.scores[TOP_SCORES - 1].score >= score;
    return score == 0 || is_displaced || (row != NULL && row->score >= score);
}

bool ledger_write_off(Ledger *ledger, const Player *window, const ScoreList *stored) {
    bool is_any_lost = false;
    for (LedgerEntry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        if (entry->window == window && !is_kept(stored, &entry->reached, entry->reached.score)) {
            entry->reached.score = entry->due;
            is_any_lost = true;
        }
    }
    return is_any_lost;
}

void ledger_check(const Ledger *ledger, const ScoreList *stored) {
    for (int32_t i = 0; i < ledger->count; i++) {
        const LedgerEntry *entry = &ledger->entries[i];
        if (!is_kept(stored, &entry->reached, entry->due)) {
            fail_msg("%s scored %d, and no row shows it", entry->reached.id.name, entry->due);
        }
    }
}
