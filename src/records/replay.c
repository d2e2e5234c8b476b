#include "records/replay.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUICK_GAME = 70 * 60 * FRAMES_PER_SECOND };

const char *const STATE_NAMES[] = {
    [STATE_PLAYING] = "playing",   [STATE_HIT_WALL] = "hit-wall",
    [STATE_HIT_SELF] = "hit-self", [STATE_FILLED] = "filled",
    [STATE_TIME_UP] = "time-up",   [STATE_GOAL_REACHED] = "goal-reached",
    [STATE_RETIRED] = "retired",   [STATE_HIT_OTHER] = "hit-other",
    [STATE_SURVIVED] = "survived"};

static SecondOutcome second_outcome_of(const SnakeModel *model) {
    const SecondSeat *second = &model->second;
    return rules_are_for_round(&model->rules)
               ? (SecondOutcome){second->snake.eaten, second->snake.body.length, second->state}
               : (SecondOutcome){0};
}

Outcome outcome_of(const SnakeModel *model) {
    return (Outcome){.frames = model->frame,
                     .eaten = model->snake.eaten,
                     .missed = model->missed,
                     .length = model->snake.body.length,
                     .score = snake_model_score(model),
                     .state = model->state,
                     .second = second_outcome_of(model)};
}

/* Without a fly there is no score to speak of, even where length alone gives points. */
bool replay_has_score(const Replay *replay) {
    return replay->outcome.eaten > 0 && !rules_are_for_round(&replay->rules);
}

Match replay_match_after(const Replay *replay) {
    return rules_are_for_round(&replay->rules)
               ? match_after(replay->match, replay->outcome.state, replay->outcome.second.state)
               : (Match){0};
}

bool replay_is_unfinished(const Replay *replay) {
    return replay->outcome.state == STATE_PLAYING ||
           (rules_are_for_round(&replay->rules) && !match_is_over(replay_match_after(replay)));
}

bool replay_is_worth_keeping(const Replay *replay) {
    Match match = replay_match_after(replay);
    return replay->outcome.eaten + replay->outcome.second.eaten > 0 ||
           match.wins[SEAT_FIRST] + match.wins[SEAT_SECOND] > 0;
}

int32_t outcome_share_caught(const Outcome *outcome) {
    int64_t flies = (int64_t)outcome->eaten + outcome->missed;
    return flies > 0 ? (int32_t)((200 * (int64_t)outcome->eaten + flies) / (2 * flies)) : 0;
}

/* A mode may have placed a stone or a portal clear of the waiting turns, so its replay needs them.
 * In the classic game they leave no mark, and taking them back keeps its replay at version 1. */
static void record_cancelling(KeyScript *turns, const SnakeModel *model, Seat seat) {
    if (model->rules.mode == MODE_CLASSIC) {
        key_script_drop_last(turns, (size_t)seat_snake(model, seat)->turns.count);
    } else {
        key_script_add(turns, model->frame + 1, CANCEL_KEY);
    }
}

static void record(void *context, const SnakeModel *model, ModelEvent event) {
    Replay *replay = context;
    KeyScript *turns = event.seat == SEAT_FIRST ? &replay->turns : &replay->second_turns;
    if (event.kind == EVENT_STARTED) {
        replay->rules = model->rules;
        replay->seed = model->seed;
        replay->turns.count = replay->second_turns.count = 0;
    } else if (event.kind == EVENT_STEERED) {
        key_script_add(turns, model->frame + 1, event.key);
    } else if (event.kind == EVENT_CANCELLING) {
        record_cancelling(turns, model, event.seat);
    }
    replay->outcome = outcome_of(model);
}

Observer replay_recorder(Replay *replay) {
    return (Observer){record, replay};
}

KeyPlayer replay_key_player(const Replay *replay) {
    bool retires = replay->outcome.state == STATE_RETIRED;
    return (KeyPlayer){.script = &replay->turns,
                       .second_script = &replay->second_turns,
                       .retiring_frame = retires ? replay->outcome.frames : 0};
}

bool replay_is_quick(const Replay *replay) {
    return replay->outcome.frames <= LONGEST_QUICK_GAME;
}

void replay_play_to(KeyPlayer *keys, SnakeModel *model, int32_t frame) {
    snake_model_set_pilot(model, key_script_pilot(keys));
    while (model->state == STATE_PLAYING && model->frame < frame) {
        snake_model_step(model);
    }
}

bool replay_finish(const Replay *replay, SnakeModel *model, Problem *problem) {
    model->pilot.steer(model->pilot.context, model);
    snake_model_set_pilot(model, (Pilot){0});

    Outcome played = outcome_of(model);
    const Outcome *recorded = &replay->outcome;
    if (memcmp(&played.second, &recorded->second, sizeof played.second) != 0) {
        return problem_set(problem, "its second snake does not play out as recorded");
    }
    if (memcmp(&played, recorded, sizeof played) != 0) {
        return problem_set(problem,
                           "it does not play out as recorded: %s with score %d at frame %d, where "
                           "it says %s with score %d at frame %d",
                           STATE_NAMES[played.state], played.score, played.frames,
                           STATE_NAMES[recorded->state], recorded->score, recorded->frames);
    }
    return true;
}

bool replay_run(const Replay *replay, SnakeModel *model, Problem *problem) {
    KeyPlayer keys = replay_key_player(replay);
    snake_model_start(model, &replay->rules, replay->seed);
    replay_play_to(&keys, model, replay->outcome.frames);
    return replay_finish(replay, model, problem);
}

bool replay_verify(const Replay *replay, Problem *problem) {
    SnakeModel *model = memory_new(sizeof *model);
    bool is_true = replay_run(replay, model, problem);
    free(model);
    return is_true;
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    copy.turns = key_script_copy(&replay->turns);
    copy.second_turns = key_script_copy(&replay->second_turns);
    return copy;
}

void replay_free(Replay *replay) {
    key_script_free(&replay->turns);
    key_script_free(&replay->second_turns);
}
