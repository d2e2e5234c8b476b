#include "view/repaint/damage.h"

void damage_add(Damage *damage, Cell cell) {
    uint16_t index = cell_index(cell);
    if (!damage->is_listed[index]) {
        damage->is_listed[index] = true;
        damage->cells[damage->count++] = index;
    }
}

static int32_t wrapped(int32_t place, int32_t size) {
    return (place % size + size) % size;
}

void damage_add_box(Damage *damage, const Rules *rules, Box box) {
    const Maze *maze = &rules->maze;
    for (int32_t y = (int32_t)floor(box.y); y < box.y + box.height; y++) {
        for (int32_t x = (int32_t)floor(box.x); x < box.x + box.width; x++) {
            if (rules->walls == WALLS_WRAP || maze_contains(maze, (Cell){x, y})) {
                damage_add(damage, (Cell){wrapped(x, maze->width), wrapped(y, maze->height)});
            }
        }
    }
}

void damage_add_event(Damage *damage, const SnakeModel *model, ModelEvent event) {
    const Serpent *snake = &model->players[event.player];
    if (event.kind == EVENT_MOVED || event.kind == EVENT_PORTAL_PASSED ||
        event.kind == EVENT_STONE_DROPPED || event.kind == EVENT_SHED) {
        damage_add(damage, event.cell);
    }
    if (event.kind == EVENT_MOVED && snake->tail_moved) {
        damage_add(damage, body_segment(&snake->body, snake->body.length).cell);
    }
}

void damage_add_body(Damage *damage, const Body *body) {
    for (int32_t age = 0; age < body->length; age++) {
        damage_add(damage, body_segment(body, age).cell);
    }
}

void damage_clear(Damage *damage) {
    while (damage->count > 0) {
        damage->is_listed[damage->cells[--damage->count]] = false;
    }
}
