/* Places a note, which is a card with a lesson or a notice. A note must not hide a wall, a fly or a
 * snake. */
#ifndef SNAKE_VIEW_PANELS_NOTE_LAYOUT_H
#define SNAKE_VIEW_PANELS_NOTE_LAYOUT_H

#include "view/panels/panel_layout.h"

/* Puts the note beside the board, or over empty floor if the game is not moving. If neither fits,
 * moves the board in `layout` out of the way and shrinks it as little as possible. */
PanelLayout note_layout(const Panel *note, Canvas *canvas, Layout *layout, const SnakeModel *model,
                        bool is_game_still);

#endif
