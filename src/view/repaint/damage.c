#include "view/repaint/damage.h"

static void add_cell(Damage *damage, Cell cell) {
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
                add_cell(damage, (Cell){wrapped(x, maze->width), wrapped(y, maze->height)});
            }
        }
    }
}

void damage_add_event(Damage *damage, const SnakeModel *model, ModelEvent event) {
    const Serpent *snake = &model->players[event.player];
    if (event.kind == EVENT_MOVED || event.kind == EVENT_PORTAL_PASSED ||
        event.kind == EVENT_STONE_DROPPED || event.kind == EVENT_SHED) {
        add_cell(damage, event.cell);
    }
    if (event.kind == EVENT_MOVED && snake->tail_moved) {
        add_cell(damage, body_segment(&snake->body, snake->body.length).cell);
    }
}

void damage_add_body(Damage *damage, const Body *body) {
    for (int32_t age = 0; age < body->length; age++) {
        add_cell(damage, body_segment(body, age).cell);
    }
}

void damage_clear(Damage *damage) {
    while (damage->count > 0) {
        damage->is_listed[damage->cells[--damage->count]] = false;
    }
}

static Still still_of(const Sprite *sprite) {
    Cell cell = {(int32_t)sprite->extent.x, (int32_t)sprite->extent.y};
    return (Still){cell_index(cell), sprite->still_look};
}

static bool contains(const Stills *stills, Still still) {
    for (int32_t i = 0; i < stills->count; i++) {
        if (stills->list[i].cell == still.cell && stills->list[i].look == still.look) {
            return true;
        }
    }
    return false;
}

static void damage_missing(const Stills *stills, const Stills *others, Damage *damage) {
    for (int32_t i = 0; i < stills->count; i++) {
        if (!contains(others, stills->list[i])) {
            add_cell(damage, cell_from_index(stills->list[i].cell));
        }
    }
}

void stills_update(Stills *stills, const Sprites *sprites, Damage *damage) {
    Stills now = {0};
    for (int32_t i = 0; i < sprites->count; i++) {
        if (sprites->list[i].still_look != NOT_STILL) {
            now.list[now.count++] = still_of(&sprites->list[i]);
        }
    }
    damage_missing(stills, &now, damage);
    damage_missing(&now, stills, damage);
    *stills = now;
}

void stills_skip_undamaged(Sprites *sprites, const Damage *damage) {
    for (Sprite *sprite = sprites->list; sprite < sprites->list + sprites->count; sprite++) {
        sprite->is_skipped =
            sprite->still_look != NOT_STILL && !damage->is_listed[still_of(sprite).cell];
    }
}
