/* The parts of a SnakeModel that a mode may work on. Only Classic can have two players, so a mode
 * sees one snake. */
#ifndef SNAKE_MODEL_MODES_PLAYFIELD_H
#define SNAKE_MODEL_MODES_PLAYFIELD_H

#include "model/event.h"
#include "model/pace.h"
#include "model/serpent.h"

typedef struct {
    const Rules *rules;
    int32_t frame; /* the number of the frame that is being played */
    Pace *pace;
    int player;
    Serpent *snake;
    Swarm *swarm;
    Board *board;
    void (*notify)(const void *model, ModelEvent event);
    const void *model;
} Playfield;

/* Tells the model's observers what has happened. */
static inline void playfield_report(const Playfield *field, EventKind kind, Cell cell) {
    field->notify(field->model, (ModelEvent){kind, .player = field->player, .cell = cell});
}

#endif
