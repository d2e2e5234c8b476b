#include "view/event_sounds.h"

#include "model/snake_model.h"

static Sound sound_of_ending(const SnakeModel *model) {
    bool is_round = rules_are_for_round(&model->rules);
    if (state_is_crash(model->players[PLAYER_ONE].state) ||
        (is_round && state_is_crash(model->players[PLAYER_TWO].state))) {
        return SOUND_CRASH;
    }
    if (is_round) {
        bool is_defeat = rules_have_rival(&model->rules) && snake_model_has_won(model, PLAYER_TWO);
        return is_defeat ? SOUND_TIME_UP : SOUND_RECORD;
    }
    return model->players[PLAYER_ONE].state == STATE_FILLED ||
                   model->players[PLAYER_ONE].state == STATE_GOAL_REACHED
               ? SOUND_RECORD
               : SOUND_TIME_UP;
}

uint32_t sound_for_event(const SnakeModel *model, ModelEvent event) {
    static const uint32_t SOUNDS[EVENT_KIND_COUNT] = {
        [EVENT_ATE] = 1U << SOUND_EAT,
        [EVENT_FLY_LEFT] = 1U << SOUND_FLY_LEFT,
        [EVENT_GOLDEN_CAME] = 1U << SOUND_GOLDEN_CAME,
        [EVENT_GOLDEN_EATEN] = 1U << SOUND_GOLDEN_EATEN,
        [EVENT_COUNTDOWN] = 1U << SOUND_TICK,
        [EVENT_SPEED_ROSE] = 1U << SOUND_FASTER,
        [EVENT_STONE_DROPPED] = 1U << SOUND_STONE,
        [EVENT_PORTAL_PASSED] = 1U << SOUND_PORTAL,
        [EVENT_FLY_HOPPED] = 1U << SOUND_HOP,
        [EVENT_BLOCKED] = 1U << SOUND_BUMP,
        [EVENT_SHED] = 1U << SOUND_SHED,
    };
    if (event.kind == EVENT_ENDED) {
        return 1U << sound_of_ending(model);
    }
    if (event.kind == EVENT_ATE && event.player == PLAYER_TWO) {
        return 1U << SOUND_SECOND_EATS;
    }
    /* A sound for every segment, one a frame, would be a buzz. */
    bool is_skipped = event.kind == EVENT_SHED && model->players[PLAYER_ONE].body.length % 3 != 1;
    return is_skipped ? 0 : SOUNDS[event.kind];
}
