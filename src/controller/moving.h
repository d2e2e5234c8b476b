/* Records that move with the player: saving them all as one file, and merging such a file. */
#ifndef SNAKE_CONTROLLER_MOVING_H
#define SNAKE_CONTROLLER_MOVING_H

#include "controller/preferences.h"
#include "controller/session.h"

/* Saves the records file, and says where it went or why it could not. */
void moving_save_records(Session *session, const Preferences *preferences);

/* Merges a records file, brings the game on show up to date with it, and says what came of it. */
void moving_open_records(Session *session, Preferences *preferences, const char *name, Span file);

#endif
