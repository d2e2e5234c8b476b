#include "model/body.h"

#include <assert.h>

void body_reset(Body *body) {
    body->length = 0;
    body->head_slot = 0;
}

void body_push_head(Body *body, Segment head) {
    assert(body->length < MAX_CELLS);
    body->head_slot = (body->head_slot + 1) % BODY_CAPACITY;
    body_replace_head(body, head);
    body->length++;
}

void body_replace_head(Body *body, Segment head) {
    body->cells[body->head_slot] = cell_index(head.cell);
    body->headings[body->head_slot] = (uint8_t)head.heading;
    body->portals[body->head_slot] = (uint8_t)head.portal;
    body->slot_of_cell[cell_index(head.cell)] = (uint16_t)body->head_slot;
}

Cell body_pop_tail(Body *body) {
    body->length--;
    return body_segment(body, body->length).cell;
}

Segment body_segment(const Body *body, int32_t age) {
    assert(age >= 0 && age <= body->length);
    int32_t slot = (body->head_slot - age + BODY_CAPACITY) % BODY_CAPACITY;
    return (Segment){cell_from_index(body->cells[slot]), (Direction)body->headings[slot],
                     body->portals[slot]};
}

int32_t body_age_at(const Body *body, Cell cell) {
    int32_t slot = body->slot_of_cell[cell_index(cell)];
    return (body->head_slot - slot + BODY_CAPACITY) % BODY_CAPACITY;
}

bool body_covers(const Body *body, Cell cell) {
    uint16_t index = cell_index(cell);
    return body->cells[body->slot_of_cell[index]] == index &&
           body_age_at(body, cell) < body->length;
}
