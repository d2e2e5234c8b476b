/* Games drawn as text, with rows apart by blanks:
 *
 *   . floor   # wall   * fly   H head   ^ > v < body, pointing toward the head
 *   S the second snake's head, which makes the game a round
 *   o stone   G golden fly   1 to 9 the two flies of the pair with that mark
 *
 * The snake moves once a frame. Drawn flies stay, and no others come while one is left. */
#ifndef SNAKE_TESTS_SCENARIO_H
#define SNAKE_TESTS_SCENARIO_H

#include "model/snake_model.h"

/* A cmocka test that gets a SnakeModel in `*state`. */
#define MODEL_TEST(test) cmocka_unit_test_setup_teardown(test, scenario_setup, scenario_teardown)

/* Makes and releases that model. */
int scenario_setup(void **state);
int scenario_teardown(void **state);

/* The default rules, at one move a frame. */
Rules scenario_rules(void);

/* Small boards and mazes, with every rule but the mode and goal at random. */
Rules scenario_random_rules(Random *random);

/* Sets the model up as drawn. */
void scenario_draw(SnakeModel *model, const char *picture);

/* The same, in a mode. */
void scenario_draw_in(SnakeModel *model, Mode mode, const char *picture);

/* For each of U, R, D and L presses that key, and for each '.' plays a frame. Small letters are the
 * second snake's keys. */
void scenario_play(SnakeModel *model, const char *script);

/* Plays on to that frame, or to the game's end if that comes first. */
void scenario_play_until(SnakeModel *model, int32_t frame);

/* The same, with the autopilot steering. It leaves the model with no pilot. */
void scenario_autoplay_until(SnakeModel *model, int32_t frame);

/* Fails unless the model looks like this. */
void scenario_expect(const SnakeModel *model, const char *picture);

#endif
