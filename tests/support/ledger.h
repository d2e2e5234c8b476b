/* The monkey test's own list of every game that ate a fly. The files are checked against it. */
#ifndef SNAKE_TESTS_LEDGER_H
#define SNAKE_TESTS_LEDGER_H

#include "support/audit.h"
#include "support/player.h"

enum { MAX_LEDGER_ENTRIES = 400 };

/* A game, as one window has played it. */
typedef struct {
    const Player *window;
    Score reached;
    int32_t due; /* the score that the window has had the chance to save */
} LedgerEntry;

/* Starts as all zeroes. */
typedef struct {
    int32_t count;
    LedgerEntry entries[MAX_LEDGER_ENTRIES];
} Ledger;

/* Records the current state of the window's game. */
void ledger_note(Ledger *ledger, const Player *window);

/* From now on, all that the window has scored must be in the files. */
void ledger_call_in(Ledger *ledger, const Player *window);

/* Forgets the scores that a closed or killed window could not save. Returns whether any was
 * lost. */
bool ledger_write_off(Ledger *ledger, const Player *window, const ScoreList *stored);

/* Fails unless each score that is due is stored, or ten scores at least as good have displaced
 * it. */
void ledger_check(const Ledger *ledger, const ScoreList *stored);

#endif
