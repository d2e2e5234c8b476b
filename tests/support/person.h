/* A pilot that plays as people do: it is slow to see a new fly, sometimes turns a cell late, looks
 * only so far ahead, and presses its keys at any frame. It shares nothing with the autopilot. */
#ifndef SNAKE_TESTS_PERSON_H
#define SNAKE_TESTS_PERSON_H

#include "records/replay.h"

typedef struct {
    int32_t reaction;   /* the frames that it takes to react to a new fly or a surprise */
    int32_t late_turns; /* per thousand turns at speed 8; grows with the square of the speed */
    int32_t foresight;  /* the largest dead end that it recognises, in cells */
} Skill;

extern const Skill SKILL_CHILD;
extern const Skill SKILL_CASUAL;
extern const Skill SKILL_GOOD;

/* Plays a game to its end or for `frames`, and returns its recording for the caller to free. Each
 * value of `attempt` gives different mistakes. */
Replay person_play(Skill skill, uint32_t attempt, const Rules *rules, uint32_t seed,
                   int32_t frames);

#endif
