/* A mode is the plain game, and what it adds at a few moments. It leaves out the moments that it
 * does not need. Replays depend on all that a mode does, so a released one may never change. */
#ifndef SNAKE_MODEL_MODES_MODE_TYPE_H
#define SNAKE_MODEL_MODES_MODE_TYPE_H

#include "model/event.h"
#include "model/pace.h"
#include "model/serpent.h"

/* The parts of a SnakeModel that a mode may work on. Only Classic can have two players, so a mode
 * sees one snake. */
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

typedef struct {
    int32_t last_frame; /* after which time is up, or 0 */
    bool changes_speed;
    bool lets_player_retire;

    /* A fly has landed, and is the swarm's newest. */
    void (*after_landing)(const Playfield *field, Fly *fly);

    /* The head has entered a fly's cell, and `meal` has left the swarm. */
    void (*after_meal)(const Playfield *field, const Fly *meal);

    /* A move fell due, and the snake made it or waited. */
    void (*after_move)(const Playfield *field);

    /* A frame is over, and the game is not. */
    void (*after_frame)(const Playfield *field);

    /* Whether a snake that is about to crash waits instead. */
    bool (*spares_snake)(const Playfield *field);
} ModeType;

#define MODE(id, ...) extern const ModeType id##_MODE;
#include "model/modes/mode_rows.h"
#undef MODE

#endif
