/* The parts of the window that a frame changed, so that the host need update only those. */
#ifndef SNAKE_VIEW_REPAINT_PATCHES_H
#define SNAKE_VIEW_REPAINT_PATCHES_H

#include "view/geometry.h"

enum { MAX_PATCHES = 16 };

typedef struct {
    bool is_everything;
    int32_t count;
    Box boxes[MAX_PATCHES]; /* in real pixels */
} Patches;

/* Adds a box. It is merged with an earlier one if that adds little extra area. */
void patches_add(Patches *patches, Box box);

#endif
