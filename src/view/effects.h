/* The short animations that follow a fly's end: being swallowed, or buzzing off. */
#ifndef SNAKE_VIEW_EFFECTS_H
#define SNAKE_VIEW_EFFECTS_H

#include "view/damage.h"
#include "view/stage.h"

enum { MAX_EFFECTS = 12 };

typedef struct {
    bool is_meal;
    Cell cell;
    int32_t frame; /* at which it began */
} Effect;

/* Starts as all zeroes. A new effect takes the place of the oldest. */
typedef struct {
    Effect latest[MAX_EFFECTS];
    uint32_t count;
} Effects;

/* Starts an effect. */
void effects_add(Effects *effects, Effect effect);

/* Lists the cells that running effects touch. */
void effects_mark(const Effects *effects, const Stage *stage, Damage *damage);

/* Paints the running effects. */
void effects_paint(const Effects *effects, const Stage *stage);

#endif
