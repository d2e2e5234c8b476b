/* The snake's heading, and the turns that are queued for its next moves. The queue makes every key
 * count, even if several are pressed between two moves. */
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

/* Queues the turn that a steering key means. Returns false if the key is ignored: the queue is
 * full, or the key would not turn the snake, or would reverse it. `backward` is the direction that
 * the very next move may not take. */
bool turn_queue_press(TurnQueue *queue, Steering steering, Direction key, Direction backward);

/* The key that turns the snake toward `heading`. If no single turn does, turn_queue_press will
 * ignore the key. */
Direction turn_queue_key_toward(const TurnQueue *queue, Steering steering, Direction heading);

/* Makes the oldest turn, if there is one, the heading for this move. */
void turn_queue_take(TurnQueue *queue);

#endif
