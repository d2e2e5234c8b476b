/* The small line drawings on buttons. */
#ifndef SNAKE_VIEW_BUTTON_ICONS_H
#define SNAKE_VIEW_BUTTON_ICONS_H

#include "view/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_PAUSE,
    ICON_SPEED,
    ICON_STEP_BACK,
    ICON_STEP_ON,
    ICON_MENU,
    ICON_SAVE,
    ICON_GAMES,
    ICON_GARDEN,
    ICON_WATCH,
    ICON_NEW,
    ICON_SCORES,
    ICON_OPTIONS,
    ICON_HELP,
    ICON_QUIT,
    /* The icons below are shown even beside a long label, for children who cannot read. */
    ICON_PLAY,
    ICON_AGAIN,
    ICON_NEXT,
    ICON_BACK,
    ICON_CLOSE,
    ICON_COUNT
} Icon;

enum { ICON_ROOM = 26 }; /* the width that an icon adds to a label */

/* Paints an icon, which is about 20 units across. */
void button_icon_paint(Canvas *canvas, Point centre, Icon icon, Colour ink);

/* Paints an icon followed by a label, with the pair centred in the box. */
void button_icon_paint_with_label(Canvas *canvas, Icon icon, const char *label, Box box,
                                  Colour ink);

#endif
