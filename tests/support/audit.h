/* Reads the fake host's files as the next start would, and checks that they agree. */
#ifndef SNAKE_TESTS_AUDIT_H
#define SNAKE_TESTS_AUDIT_H

#include "records/scores.h"
#include "records/unfinished.h"
#include "support/fake_host.h"

/* The rows of both scores files, for the caller to free. Fails if either is damaged or has a game
 * twice. */
ScoreList audit_scores(Host *host);

/* The entries of unfinished.txt. Fails if it is damaged or has a game twice. */
UnfinishedList audit_unfinished(Host *host);

/* The score in a game's row, or 0 if it has none. */
int32_t audit_row(Host *host, GameId id);

/* The outcome of a stored game, or all zeroes if it is missing. Fails if it is damaged. */
Outcome audit_outcome(Host *host, FileKind kind, GameId id);

/* Whether a game is stored as unfinished, and it or its match can be resumed. */
bool audit_can_go_on(Host *host, GameId id);

/* Fails unless each row's replay gives the row's score. */
void audit_rows_have_replays(Host *host);

/* A hash of each of the host's files as it was when last replayed. Starts as all zeroes. */
typedef struct {
    uint32_t hashes[MAX_FAKE_FILES];
} PlayedFiles;

/* Plays each replay that has changed, and fails unless it comes out as recorded. */
void audit_replays_verify(Host *host, PlayedFiles *played);

#endif
