/* What the screens that bind keys share: rows of slots, each of which waits for a key once it is
 * pressed. */
#ifndef SNAKE_CONTROLLER_SCREENS_KEY_SLOTS_H
#define SNAKE_CONTROLLER_SCREENS_KEY_SLOTS_H

#include "controller/screens/screen.h"

/* A slot gives COMMAND_LOCAL with this action, and the number direction * columns + column. */
enum { ACTION_CHANGE_SLOT = 100 };

/* Appends a row for each direction. `keys` holds each slot's key, by its number. A screen reader
 * names a slot by `spoken_format`, which takes its direction, its column from 1, and its key. */
void key_slots_add(const Screen *screen, const Situation *situation, const Key *keys,
                   int32_t columns, const char *spoken_format, Form *form);

/* Appends the help for a screen that waits for a key: why the last was refused, or
 * else `advice`. */
void key_slots_add_help(const Problem *refusal, const char *advice, Panel *panel);

/* As form_command, but a slot starts the wait for a key, and any input that is no key ends it. */
Command key_slots_command(Screen *screen, const Form *form, Input input, Problem *refusal);

/* Checks that a key has a name, without which it could not be saved. */
bool key_slots_check(Key key, Problem *refusal);

#endif
