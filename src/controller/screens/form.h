/* What screens with a panel share: adding buttons, and moving among them. Each text that is given
 * to these functions is English, and is translated. */
#ifndef SNAKE_CONTROLLER_SCREENS_FORM_H
#define SNAKE_CONTROLLER_SCREENS_FORM_H

#include "controller/screens/screen.h"

/* The command that opens a screen over the current one. */
Command command_to_open(const ScreenType *screen);

/* The command for an action of the maze editor. */
Command command_to_edit(EditAction action);

/* Appends an item that gives a command when it is pressed. */
PanelItem *form_add(Form *form, ItemKind kind, const char *text, Command command);

/* Appends a button on a row of its own. */
PanelItem *form_add_button(Form *form, const char *text, Command command);

/* Appends a button to the last row. */
PanelItem *form_add_beside(Form *form, const char *text, Command command);

/* Appends the button that has the focus at first, on a row of its own. */
void form_add_main_button(Form *form, const char *text, Command command);

/* Makes the panel a wide one, with as many columns of cards or records as the window has
 * room for. */
void form_begin_columns(Form *form, Viewport viewport, ItemKind kind);

/* Appends an item with a sentence, on the last row if that is of its kind and has room. */
PanelItem *form_add_in_columns(Form *form, ItemKind kind, const char *name, const char *sentence,
                               Command command);

/* Appends a card in that way. */
PanelItem *form_add_card(Form *form, const char *name, const char *sentence, Command command);

/* Appends a warning if any score, game, star or streak is still waiting to be saved. */
void form_warn_of_unsaved(Form *form, const Situation *situation);

/* The usual answer to an input: moves the focus, presses an item, or goes back. */
Command form_command(Screen *screen, const Form *form, Input input);

/* A key, labelled as the player's keyboard has it. */
KeyCap form_key_cap(const Situation *situation, Key key);

#endif
