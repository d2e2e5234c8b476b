#include "view/theme.h"

#include "view/shapes.h"

/* clang-format off */
static const Theme THEMES[] = {
    [THEME_GARDEN] = {
        .id = THEME_GARDEN,
        .shows_scenery = true,
        .window = 0x1F3D2BFF, .bar_ink = 0xFFFDF2FF, .bar_soft_ink = 0xBBD9A8FF,
        .bar_button = 0x31573FFF,
        .ground = 0xCDE79EFF, .ground_alternate = 0xC3E191FF, .tuft = 0xABD177FF,
        .wall = 0x2F6B3CFF, .wall_top = 0x4A9150FF, .edge = 0x4A9150FF, .danger = 0xE03A2FFF,
        .stone = 0x8D939CFF, .stone_rim = 0x3D424BFF, .preview_wall = 0x2F6B3CFF,
        .snakes[PLAYER_ONE] = {.head = 0x2F5FD6FF, .body = 0x4F8FF7FF, .outline = 0x1B3A8FFF,
                               .sheen = 0x76ABFAFF, .spots = 0xFFD95AFF, .shadow = 0x2A4D1438},
        .snakes[PLAYER_TWO] = {.head = 0xD9561EFF, .body = 0xFF9D42FF, .outline = 0x7A2A0EFF,
                               .stripes = 0x8F3410FF, .shadow = 0x2A4D1438},
        .ghost = 0xFFFFFFA8, .ghost_outline = 0x1F3D2B60,
        .fly = 0x101114FF, .wing = 0xF0F8FFFF, .time_left = 0x3E8A3EFF,
        .time_short = 0xD9400FFF, .spark = 0xFFB020FF,
        .card = 0xFCFBF1FF, .ink = 0x1F3D2BFF, .soft_ink = 0x4F6355FF,
        .alert_ink = 0xA3400AFF, .button = 0xE5EDD8FF, .primary = 0x2757C9FF,
        .primary_ink = 0xFFFFFFFF, .focus = 0xD06A00FF,
    },
    [THEME_CLASSIC] = {
        .id = THEME_CLASSIC,
        .is_plain = true,
        .window = 0xDDDDDDFF, .bar_ink = 0x111111FF, .bar_soft_ink = 0x4A4A4AFF,
        .bar_button = 0xC4C4C4FF,
        .ground = 0xFFFFFFFF, .ground_alternate = 0xFFFFFFFF,
        .wall = 0x8A8A8AFF, .edge = 0x8A8A8AFF, .danger = 0xE01B1BFF,
        .stone = 0x8A8A8AFF, .stone_rim = 0x4A4A4AFF, .preview_wall = 0x8A8A8AFF,
        .snakes[PLAYER_ONE] = {.head = 0x14782AFF, .body = 0x4CBF56FF, .outline = 0x14782AFF},
        .snakes[PLAYER_TWO] = {.head = 0x6A24B0FF, .body = 0xB07AE8FF, .outline = 0x6A24B0FF,
                               .stripes = 0xFFFFFFFF},
        .ghost = 0xFFFFFF90, .ghost_outline = 0x30405860,
        .fly = 0x000000FF, .wing = 0xFFFFFFFF, .spark = 0xE0A000FF,
        .card = 0xF4F4F4FF, .ink = 0x111111FF, .soft_ink = 0x4A4A4AFF,
        .alert_ink = 0xA31212FF, .button = 0xDDDDDDFF, .primary = 0x14782AFF,
        .primary_ink = 0xFFFFFFFF, .focus = 0x1A56DBFF,
    },
    [THEME_DUSK] = {
        .id = THEME_DUSK,
        .window = 0x16142BFF, .bar_ink = 0xFFF1E0FF, .bar_soft_ink = 0xB3ABDBFF,
        .bar_button = 0x2E2A52FF,
        .ground = 0x373463FF, .ground_alternate = 0x322F5BFF, .tuft = 0x4A4780FF,
        .wall = 0x574E99FF, .wall_top = 0x7A6FC0FF, .edge = 0x7A6FC0FF, .danger = 0xFF4D5EFF,
        .stone = 0x9FA3BDFF, .stone_rim = 0x16142BFF, .preview_wall = 0xA79EE6FF,
        .snakes[PLAYER_ONE] = {.head = 0xFFB46BFF, .body = 0xF2705FFF, .outline = 0x6E2445FF,
                               .sheen = 0xF8937BFF, .spots = 0xFFE3A8FF, .shadow = 0x0A081E55},
        .snakes[PLAYER_TWO] = {.head = 0xB4F5E2FF, .body = 0x35BFAEFF, .outline = 0x0F4450FF,
                               .stripes = 0x0F5560FF, .shadow = 0x0A081E55},
        .ghost = 0x37346378, .ghost_outline = 0xE6E8FF68,
        .fly = 0x101114FF, .wing = 0xFFFFFFFF, .halo = 0xF3E88CD8, .time_left = 0x9FE6B4FF,
        .time_short = 0xFF7A66FF, .spark = 0xFFE98AFF,
        .card_edge = 0x574E99FF,
        .card = 0x262247FF, .ink = 0xFFF1E0FF, .soft_ink = 0xBDB6E3FF,
        .alert_ink = 0xFFCC70FF, .button = 0x3B3668FF, .primary = 0xFF9F70FF,
        .primary_ink = 0x24122BFF, .focus = 0x8FE3FFFF,
    },
    [THEME_HIGH_CONTRAST] = {
        .id = THEME_HIGH_CONTRAST,
        .window = 0x000000FF, .bar_ink = 0xFFFFFFFF, .bar_soft_ink = 0xFFFFFFFF,
        .bar_button = 0x3A3A3AFF,
        .ground = 0x000000FF, .ground_alternate = 0x111111FF,
        .wall = 0xD0D0D0FF, .wall_top = 0xD0D0D0FF, .edge = 0xFFFFFFFF, .danger = 0xFF3B30FF,
        .stone = 0x8C8C8CFF, .stone_rim = 0xFFFFFFFF, .preview_wall = 0xD0D0D0FF,
        .snakes[PLAYER_ONE] = {.head = 0xFFE100FF, .body = 0x1E9BFFFF, .outline = 0xFFFFFFFF},
        .snakes[PLAYER_TWO] = {.head = 0xFFC2EEFF, .body = 0xFF4FB8FF, .outline = 0xFFFFFFFF,
                               .stripes = 0x000000FF},
        .ghost = 0x000000A0, .ghost_outline = 0xFFFFFFA0,
        .fly = 0x000000FF, .wing = 0xFFFFFFFF, .halo = 0xFFFFFFFF, .time_left = 0x2BFF6BFF,
        .time_short = 0xFF5C4DFF, .spark = 0xFFE100FF,
        .card_edge = 0xFFFFFFFF,
        .card = 0x1A1A1AFF, .ink = 0xFFFFFFFF, .soft_ink = 0xFFFFFFFF,
        .alert_ink = 0xFFE100FF, .button = 0x424242FF, .primary = 0xFFE100FF,
        .primary_ink = 0x000000FF, .focus = 0x33E0FFFF,
    },
};
/* clang-format on */

const Theme *theme_get(ThemeId id) {
    return &THEMES[id];
}

SnakeColours theme_ghost_colours(const Theme *theme, double presence) {
    Colour fill = colour_faded(theme->ghost, presence);
    return (SnakeColours){.is_ghost = true,
                          .head = fill,
                          .body = fill,
                          .outline = colour_faded(theme->ghost_outline, presence)};
}
