/* Portals: flies come in pairs, and eating one brings the head out at the other. */
#include "model/modes/mode_type.h"
#include "model/modes/placing.h"

/* An end should have RUN_OUT free cells each way, and be over CLEAR_OF_HEAD moves from the head. */
enum { RUN_OUT = 2, CLEAR_OF_HEAD = 3 };

/* Whether a snake that comes out on this cell has free cells ahead, whatever its heading. */
static bool is_roomy(const Playfield *field, Cell cell) {
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Cell ahead = cell;
        for (int32_t move = 0; move < RUN_OUT; move++) {
            ahead = rules_neighbour(field->rules, ahead, way);
            if (board_at(field->board, ahead) != CONTENT_FREE) {
                return false;
            }
        }
    }
    return true;
}

/* The test for when no cell is roomy. Such an exit may lead into trouble, but the player can see
 * that and leave the pair alone. */
static bool is_anywhere(const Playfield *field, Cell cell) {
    (void)field;
    (void)cell;
    return true;
}

static bool pick_end(const Playfield *field, Random *luck, Cell *cell) {
    bool is_found = placing_pick(field, luck, CLEAR_OF_HEAD, is_roomy, cell);
    return is_found || placing_pick(field, luck, 1, is_anywhere, cell);
}

static bool pick_both_ends(const Playfield *field, Fly *pair) {
    bool is_found = pick_end(field, &pair->luck, &pair->cell);
    if (is_found) {
        board_put(field->board, pair->cell, CONTENT_FLY); /* to keep the twin off it */
        is_found = pick_end(field, &pair->luck, &pair->twin);
        board_put(field->board, pair->cell, CONTENT_FREE);
    }
    return is_found;
}

static int32_t lowest_unused_mark(const Swarm *swarm) {
    uint32_t used = 0;
    for (int32_t i = 0; i < swarm->count; i++) {
        used |= 1U << swarm->flies[i].mark;
    }
    int32_t mark = 1;
    while ((used >> mark & 1) != 0) {
        mark++;
    }
    return mark;
}

/* Turns a new fly into a pair. If there is no room for a pair, the fly is removed, unless it is the
 * only one on the board. */
static void pair_up(const Playfield *field, Fly *fly) {
    Fly alone = swarm_remove(field->swarm, field->board, fly->cell);
    Fly pair = alone;
    pair.mark = lowest_unused_mark(field->swarm);
    bool has_room = pick_both_ends(field, &pair);
    if (has_room || field->swarm->count == 0) {
        swarm_add(field->swarm, field->board, has_room ? &pair : &alone);
    }
}

static void pass_through(const Playfield *field, const Fly *meal) {
    if (meal->mark != NO_MARK) {
        Cell out = fly_other_end(meal, serpent_head(field->snake));
        serpent_carry_head(field->snake, field->board, out, meal->mark);
        playfield_report(field, EVENT_PORTAL_PASSED, out);
    }
}

/* The body may have moved in front of the exit, so the player gets half a second to turn. */
static bool has_just_come_out(const Playfield *field) {
    return body_segment(&field->snake->body, 0).portal != NO_MARK &&
           2 * field->snake->moves_waited < field->pace->speed;
}

const ModeType PORTALS_MODE = {
    .after_landing = pair_up, .after_meal = pass_through, .spares_snake = has_just_come_out};
