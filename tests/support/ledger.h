/* The monkey's own account of every game that ate a fly, against which the files are checked. */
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

/* Takes note of the window's game as it stands. */
void ledger_note(Ledger *ledger, const Player *window);

/* From now on, all that the window has scored must be in the files. */
void ledger_call_in(Ledger *ledger, const Player *window);

/* Forgets what a window that is gone could not save. Returns whether a score was lost. */
bool ledger_write_off(Ledger *ledger, const Player *window, const ScoreList *stored);

/* Fails unless each score that is due has its row, or ten that are no worse have displaced it. */
void ledger_check(const Ledger *ledger, const ScoreList *stored);

#endif
