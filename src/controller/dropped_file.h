/* What comes of a file that the player drops on the game or picks: a replay is shown, records
 * are merged, and a maze joins the player's own, is chosen, and gets a new game. */
#ifndef SNAKE_CONTROLLER_DROPPED_FILE_H
#define SNAKE_CONTROLLER_DROPPED_FILE_H

#include "controller/preferences.h"
#include "controller/session.h"

/* Opens a file by what it holds, or says what is wrong with it. */
void dropped_file_open(Session *session, Preferences *preferences, const char *name, Span file);

#endif
