/* The snake's heading and the turns that wait for its next moves, so that quick keys all count. */
#ifndef SNAKE_MODEL_TURN_QUEUE_H
#define SNAKE_MODEL_TURN_QUEUE_H

#include "model/rules.h"

enum { MAX_QUEUED_TURNS = 3 };

typedef struct {
    Direction heading;
    int32_t count;
    Direction turns[MAX_QUEUED_TURNS]; /* headings, oldest first */
} TurnQueue;

/* The heading once every waiting turn is taken. */
Direction turn_queue_last(const TurnQueue *queue);

/* Queues the turn that a steering key means. Returns false if the key is ignored, as is one that
 * would send the snake's very next move `backward`. */
bool turn_queue_press(TurnQueue *queue, Steering steering, Direction key, Direction backward);

/* The key that turns toward `heading`, or one that is ignored if no single turn does. */
Direction turn_queue_key_toward(const TurnQueue *queue, Steering steering, Direction heading);

/* Makes the oldest turn, if there is one, the heading for this move. */
void turn_queue_take(TurnQueue *queue);

#endif
