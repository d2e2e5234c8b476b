#include "view/repaint/stills.h"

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
            damage_add(damage, cell_from_index(stills->list[i].cell));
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
