/* The cells whose pixels are out of date, so that a frame repaints only those. */
#ifndef SNAKE_VIEW_REPAINT_DAMAGE_H
#define SNAKE_VIEW_REPAINT_DAMAGE_H

#include "model/snake_model.h"
#include "view/board/sprites.h"
#include "view/geometry.h"

/* Starts as all zeroes. */
typedef struct {
    int32_t count;
    uint16_t cells[MAX_CELLS];
    bool is_listed[MAX_CELLS];
} Damage;

/* Marks every cell that a box touches. On a board that wraps, the box wraps too. */
void damage_add_box(Damage *damage, const Rules *rules, Box box);

/* Marks the cells whose contents an event changes. */
void damage_add_event(Damage *damage, const SnakeModel *model, ModelEvent event);

/* Marks every cell of a snake. */
void damage_add_body(Damage *damage, const Body *body);

/* Empties the list. */
void damage_clear(Damage *damage);

/* A sprite that lies still in a cell, as a fly mostly does. It needs painting only when its look
 * changes or something passes over it. */
typedef struct {
    uint16_t cell; /* by cell_index */
    int32_t look;
} Still;

typedef struct {
    int32_t count;
    Still list[MAX_SPRITES];
} Stills;

/* Replaces the last frame's stills with those among these sprites, and damages the cells that
 * differ. */
void stills_update(Stills *stills, const Sprites *sprites, Damage *damage);

/* Marks the still sprites whose cells are not damaged, which are on the canvas already. */
void stills_skip_undamaged(Sprites *sprites, const Damage *damage);

#endif
