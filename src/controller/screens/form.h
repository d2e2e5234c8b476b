/* Helpers for screens that have a panel: adding items, and moving the focus among them. These
 * functions take English text and translate it. */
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

/* Appends a button on a row of its own, and gives it the initial focus. */
void form_add_main_button(Form *form, const char *text, Command command);

/* Makes the panel wide, with as many columns of this kind of item as fit in the window. */
void form_begin_columns(Form *form, Viewport viewport, ItemKind kind);

/* Appends an item that has a name and a sentence. It joins the last row if that row holds the same
 * kind of item and has room. */
PanelItem *form_add_in_columns(Form *form, ItemKind kind, const char *name, const char *sentence,
                               Command command);

/* Calls form_add_in_columns for an ITEM_CARD. */
PanelItem *form_add_card(Form *form, const char *name, const char *sentence, Command command);

/* Appends a warning if any score, game, star or streak is still waiting to be saved. */
void form_warn_of_unsaved(Form *form, const Situation *situation);

/* The default input handler. It moves the focus, presses an item, or goes back. */
Command form_command(Screen *screen, const Form *form, Input input);

/* Returns the key with the label that it has on the player's keyboard. */
KeyCap form_key_cap(const Situation *situation, Key key);

#endif
