/* The commands that need neither the view nor an input device: choosing another game, changing a
 * choice, and reading or offering files. */
#ifndef SNAKE_CONTROLLER_ERRANDS_H
#define SNAKE_CONTROLLER_ERRANDS_H

#include "controller/preferences.h"
#include "controller/session.h"

/* Carries one out. */
void errands_carry_out(Session *session, Preferences *preferences, Command command);

#endif
