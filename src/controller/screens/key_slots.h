/* Helpers for the screens that bind keys. They show rows of buttons called slots. Pressing a slot
 * makes it wait for its new key. */
#ifndef SNAKE_CONTROLLER_SCREENS_KEY_SLOTS_H
#define SNAKE_CONTROLLER_SCREENS_KEY_SLOTS_H

#include "controller/screens/screen.h"

/* Pressing a slot gives COMMAND_LOCAL with this action. The command's number is the slot's index,
 * which is direction * columns + column. */
enum { ACTION_CHANGE_SLOT = 100 };

/* Appends a row of slots for each direction. `keys` holds the key of each slot, by index.
 * `spoken_format` names a slot for a screen reader, and takes the direction, the column (counted
 * from 1) and the key. */
void key_slots_add(const Screen *screen, const Situation *situation, const Key *keys,
                   int32_t columns, const char *spoken_format, Form *form);

/* Appends the help line that is shown while a slot waits. It says why the last key was refused, or
 * shows `advice` if none was. */
void key_slots_add_help(const Problem *refusal, const char *advice, Panel *panel);

/* Like form_command, except that pressing a slot starts the wait for a key. Any input other than a
 * key cancels the wait. */
Command key_slots_command(Screen *screen, const Form *form, Input input, Problem *refusal);

/* Checks that a key has a name. A key without one cannot be saved in the settings. */
bool key_slots_check(Key key, Problem *refusal);

#endif
