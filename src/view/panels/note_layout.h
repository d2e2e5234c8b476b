/* Where a note goes: a card with a lesson or a notice, which must hide no wall, fly or snake. */
#ifndef SNAKE_VIEW_PANELS_NOTE_LAYOUT_H
#define SNAKE_VIEW_PANELS_NOTE_LAYOUT_H

#include "view/panels/panel_layout.h"

/* Puts the note beside the board, or over bare floor if the game stands still. Failing both, it
 * moves the board in `layout` out of the way, and shrinks that as little as it can. */
PanelLayout note_layout(const Panel *note, Canvas *canvas, Layout *layout, const SnakeModel *model,
                        bool is_game_still);

#endif
