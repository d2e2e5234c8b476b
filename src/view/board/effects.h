/* The short animations that follow an event, such as a fly being swallowed or buzzing off. */
#ifndef SNAKE_VIEW_BOARD_EFFECTS_H
#define SNAKE_VIEW_BOARD_EFFECTS_H

#include "view/board/sprites.h"

enum { MAX_EFFECTS = 16 };

typedef struct {
    EventKind cause;
    Cell cell;
    int32_t frame;  /* the frame at which it began */
    bool is_golden; /* whether its fly is golden */
} Effect;

/* Starts as all zeroes. A new effect takes the place of the oldest. */
typedef struct {
    Effect latest[MAX_EFFECTS];
    uint32_t count;
} Effects;

/* Starts an effect, if the event has one. */
void effects_notice(Effects *effects, const SnakeModel *model, ModelEvent event);

/* Adds the effects that are running. */
void effects_add_sprites(const Effects *effects, const BoardPainter *painter, Sprites *sprites);

#endif
