#include "records/replay.h"

#include "base/memory.h"
#include "records/rule_set.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUICK_GAME = 70 * 60 * FRAMES_PER_SECOND };

const char *const STATE_NAMES[] = {
    [STATE_PLAYING] = "playing",   [STATE_HIT_WALL] = "hit-wall",
    [STATE_HIT_SELF] = "hit-self", [STATE_FILLED] = "filled",
    [STATE_TIME_UP] = "time-up",   [STATE_GOAL_REACHED] = "goal-reached",
    [STATE_RETIRED] = "retired",   [STATE_HIT_OTHER] = "hit-other",
    [STATE_SURVIVED] = "survived"};

Outcome outcome_of(const SnakeModel *model) {
    Outcome outcome = {.frames = model->frame,
                       .missed = model->missed,
                       .score = snake_model_score(model, PLAYER_ONE)};
    for (int player = 0; player < model->player_count; player++) {
        const Serpent *snake = &model->players[player];
        outcome.players[player] = (PlayerOutcome){snake->eaten, snake->body.length, snake->state};
    }
    return outcome;
}

bool outcome_is_playing(const Outcome *outcome) {
    return outcome->players[PLAYER_ONE].state == STATE_PLAYING;
}

/* A game with no fly eaten has no score, even if its length alone would give points. */
bool replay_has_score(const Replay *replay) {
    return replay->outcome.players[PLAYER_ONE].eaten > 0 && !rules_are_for_round(&replay->rules);
}

Match replay_match_after(const Replay *replay) {
    const PlayerOutcome *players = replay->outcome.players;
    return rules_are_for_round(&replay->rules)
               ? match_after(replay->match, players[PLAYER_ONE].state, players[PLAYER_TWO].state)
               : (Match){0};
}

bool replay_is_unfinished(const Replay *replay) {
    return outcome_is_playing(&replay->outcome) ||
           (rules_are_for_round(&replay->rules) && !match_is_over(replay_match_after(replay)));
}

bool replay_is_worth_keeping(const Replay *replay) {
    Match match = replay_match_after(replay);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (replay->outcome.players[player].eaten > 0 || match.wins[player] > 0) {
            return true;
        }
    }
    return false;
}

bool replay_has_same_course(const Replay *a, const Replay *b) {
    Rules rules = a->rules;
    rules.steering = b->rules.steering;
    return a->seed == b->seed && rules_equal(&rules, &b->rules);
}

static int32_t rounds_won(Match match) {
    return match.wins[PLAYER_ONE] + match.wins[PLAYER_TWO];
}

/* Two copies of a match may be in different rounds, so the wins are compared first. After a drawn
 * round the wins are equal, so a round that has ended is further only if somebody won it. */
bool replay_is_further(const Replay *a, const Replay *b) {
    if (rounds_won(a->match) != rounds_won(b->match)) {
        return rounds_won(a->match) > rounds_won(b->match);
    }
    if (rules_are_for_round(&a->rules) && !outcome_is_playing(&a->outcome)) {
        return replay_points(a) > replay_points(b);
    }
    return a->outcome.frames > b->outcome.frames;
}

int32_t replay_points(const Replay *replay) {
    if (rules_are_for_round(&replay->rules)) {
        return rounds_won(replay_match_after(replay));
    }
    RuleSet rules = rule_set_of(&replay->rules);
    return rule_set_can_lose_points(&rules) ? replay->outcome.players[PLAYER_ONE].eaten
                                            : replay->outcome.score;
}

bool replay_equals(const Replay *a, const Replay *b) {
    bool is_same = a->seed == b->seed && rules_equal(&a->rules, &b->rules) &&
                   memcmp(&a->outcome, &b->outcome, sizeof a->outcome) == 0;
    for (int player = 0; is_same && player < MAX_PLAYERS; player++) {
        const KeyScript *x = &a->turns[player];
        const KeyScript *y = &b->turns[player];
        is_same =
            x->count == y->count &&
            (x->count == 0 || memcmp(x->presses, y->presses, x->count * sizeof *x->presses) == 0);
    }
    return is_same;
}

int32_t outcome_share_caught(const Outcome *outcome) {
    int64_t eaten = outcome->players[PLAYER_ONE].eaten;
    int64_t flies = eaten + outcome->missed;
    return flies > 0 ? (int32_t)((200 * eaten + flies) / (2 * flies)) : 0;
}

/* A mode may have placed a stone or a portal to avoid the queued turns, so its replay must keep the
 * turns and record the cancel. In Classic, cancelled turns have no effect. They are removed from
 * the replay instead, which can then stay at format version 1. */
static void record_cancelling(KeyScript *turns, const SnakeModel *model, int player) {
    if (model->rules.mode == MODE_CLASSIC) {
        key_script_drop_last(turns, (size_t)model->players[player].turns.count);
    } else {
        key_script_add(turns, model->frame + 1, CANCEL_KEY);
    }
}

static void record(void *context, const SnakeModel *model, ModelEvent event) {
    Replay *replay = context;
    KeyScript *turns = &replay->turns[event.player];
    if (event.kind == EVENT_STARTED) {
        replay->rules = model->rules;
        replay->seed = model->seed;
        for (int player = 0; player < MAX_PLAYERS; player++) {
            replay->turns[player].count = 0;
        }
    } else if (event.kind == EVENT_STEERED) {
        key_script_add(turns, model->frame + 1, event.key);
    } else if (event.kind == EVENT_CANCELLING) {
        record_cancelling(turns, model, event.player);
    }
    replay->outcome = outcome_of(model);
}

Observer replay_recorder(Replay *replay) {
    return (Observer){record, replay};
}

KeyPlayer replay_key_player(const Replay *replay) {
    bool retires = replay->outcome.players[PLAYER_ONE].state == STATE_RETIRED;
    return (KeyPlayer){.scripts = replay->turns,
                       .retiring_frame = retires ? replay->outcome.frames : 0};
}

bool replay_is_quick(const Replay *replay) {
    return replay->outcome.frames <= LONGEST_QUICK_GAME;
}

void replay_play_to(KeyPlayer *keys, SnakeModel *model, int32_t frame) {
    snake_model_set_pilot(model, key_script_pilot(keys));
    while (snake_model_is_playing(model) && model->frame < frame) {
        snake_model_step(model);
    }
}

bool replay_finish(const Replay *replay, SnakeModel *model, Problem *problem) {
    /* Keys may have been pressed after the last recorded frame. */
    model->pilot.steer(model->pilot.context, model);
    snake_model_set_pilot(model, (Pilot){0});

    Outcome played = outcome_of(model);
    const Outcome *recorded = &replay->outcome;
    if (memcmp(&played.players[PLAYER_TWO], &recorded->players[PLAYER_TWO],
               sizeof(PlayerOutcome)) != 0) {
        return problem_set(problem, "its second snake does not play out as recorded");
    }
    if (memcmp(&played, recorded, sizeof played) != 0) {
        return problem_set(problem,
                           "it does not play out as recorded: %s with score %d at frame %d, where "
                           "it says %s with score %d at frame %d",
                           STATE_NAMES[played.players[PLAYER_ONE].state], played.score,
                           played.frames, STATE_NAMES[recorded->players[PLAYER_ONE].state],
                           recorded->score, recorded->frames);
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
    bool is_valid = replay_run(replay, model, problem);
    free(model);
    return is_valid;
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        copy.turns[player] = key_script_copy(&replay->turns[player]);
    }
    return copy;
}

void replay_free(Replay *replay) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        key_script_free(&replay->turns[player]);
    }
}
