#include "model/seats.h"

int32_t seat_score(const SnakeModel *model, Seat seat) {
    return serpent_score(seat_snake(model, seat), model->rules.scoring);
}

bool seat_has_won(const SnakeModel *model, Seat seat) {
    return rules_are_for_round(&model->rules) &&
           state_beats(seat_state(model, seat), seat_state(model, seat_opposite(seat)));
}

static bool is_second_playing(const SnakeModel *model) {
    return rules_are_for_round(&model->rules) && model->second.state == STATE_PLAYING;
}

void seat_steer(SnakeModel *model, Seat seat, Direction key) {
    if (seat == SEAT_FIRST) {
        snake_model_steer(model, key);
    } else if (is_second_playing(model) &&
               serpent_steer(&model->second.snake, model->rules.steering, key)) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_STEERED, .key = key, .seat = seat});
    }
}

void seat_steer_toward(SnakeModel *model, Seat seat, Direction heading) {
    const TurnQueue *turns = &seat_snake(model, seat)->turns;
    seat_steer(model, seat, turn_queue_key_toward(turns, model->rules.steering, heading));
}

void seat_cancel_turns(SnakeModel *model, Seat seat) {
    if (seat == SEAT_FIRST) {
        snake_model_cancel_turns(model);
    } else if (is_second_playing(model) && model->second.snake.turns.count > 0) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_CANCELLING, .seat = seat});
        model->second.snake.turns.count = 0;
    }
}
