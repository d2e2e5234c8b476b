/* A mode is a table of hooks, which the plain game calls at a few moments. A hook that the mode
 * does not need is NULL. Replays depend on everything that a mode does, so a released mode must
 * never change. */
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
    int32_t last_frame; /* time is up after this frame; 0 means no time limit */
    bool changes_speed;
    bool lets_player_retire;

    /* Called when a fly has landed. It is the newest in the swarm. */
    void (*after_landing)(const Playfield *field, Fly *fly);

    /* Called when the head has entered a fly's cell. `meal` is no longer in the swarm. */
    void (*after_meal)(const Playfield *field, const Fly *meal);

    /* Called after each move that was due, whether the snake moved or waited. */
    void (*after_move)(const Playfield *field);

    /* Called at the end of each frame, unless the game has ended. */
    void (*after_frame)(const Playfield *field);

    /* Whether a snake that is about to crash waits instead. */
    bool (*spares_snake)(const Playfield *field);
} ModeType;

#define MODE(id, ...) extern const ModeType id##_MODE;
#include "model/modes/mode_rows.h"
#undef MODE

#endif
