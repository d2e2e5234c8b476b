/* Opens a recorded game in a session: a saved one, a replay, a best score or a challenge. Each is
 * played through first, and a long one shows its progress meanwhile. */
#ifndef SNAKE_CONTROLLER_OPENING_H
#define SNAKE_CONTROLLER_OPENING_H

#include "controller/session.h"

/* Shows the saved game that a run goes on with, or a new one. */
void opening_first_game(Session *session);

/* Goes on with a saved game. One that does not play out as recorded is set aside. */
void opening_saved_game(Session *session, const SavedGame *saved);

/* Shows a replay from that frame, or says what is wrong with it. */
void opening_replay(Session *session, const Replay *replay, int32_t frame);

/* Shows a replay file, or says what is wrong with it. */
void opening_replay_file(Session *session, Span contents);

/* Shows the replay of a best score or `races` it, or says what is wrong with it. */
void opening_score(Session *session, const Score *score, bool races);

/* Races the game whose code is in a text, or says what is wrong with it. */
void opening_challenge(Session *session, Span text);

/* Goes on loading a long game, and shows it once it is ready. */
void opening_go_on(Session *session, int64_t elapsed);

/* Gives up loading, if there is another game to show. A saved game stays saved. */
void opening_stop(Session *session);

#endif
