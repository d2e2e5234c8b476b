/* Records that move with the player: saving them all as one file, and merging such a file. */
#ifndef SNAKE_CONTROLLER_RECORDS_FILE_H
#define SNAKE_CONTROLLER_RECORDS_FILE_H

#include "controller/preferences.h"
#include "controller/session.h"

/* Saves the records file, and says where it went or why it could not. */
void records_file_save(Session *session, const Preferences *preferences);

/* Merges a records file, brings the game on show up to date with it, and says what came of it. */
void records_file_merge(Session *session, Preferences *preferences, const char *name, Span file);

#endif
