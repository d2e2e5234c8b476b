#include "model/turn_queue.h"

Direction turn_queue_last(const TurnQueue *queue) {
    return queue->count > 0 ? queue->turns[queue->count - 1] : queue->heading;
}

/* Relative keys are absolute keys as the snake sees them: up is ahead and down is behind. */
static Direction heading_for_key(Direction last, Steering steering, Direction key) {
    return steering == STEERING_RELATIVE ? (Direction)((last + key) % DIRECTION_COUNT) : key;
}

bool turn_queue_press(TurnQueue *queue, Steering steering, Direction key, Direction backward) {
    Direction last = turn_queue_last(queue);
    Direction wanted = heading_for_key(last, steering, key);
    Direction barred = queue->count > 0 ? direction_opposite(last) : backward;
    if (wanted == last || wanted == barred || queue->count == MAX_QUEUED_TURNS) {
        return false;
    }
    queue->turns[queue->count++] = wanted;
    return true;
}

Direction turn_queue_key_toward(const TurnQueue *queue, Steering steering, Direction heading) {
    if (steering == STEERING_ABSOLUTE) {
        return heading;
    }
    return (Direction)((heading + DIRECTION_COUNT - turn_queue_last(queue)) % DIRECTION_COUNT);
}

void turn_queue_take(TurnQueue *queue) {
    if (queue->count > 0) {
        queue->heading = queue->turns[0];
        queue->count--;
        for (int32_t i = 0; i < queue->count; i++) {
            queue->turns[i] = queue->turns[i + 1];
        }
    }
}
