#include "support/sight.h"

#include <stdio.h>

const Theme *sight_start_in_theme(Player *player, int theme, const char *flags) {
    char all[160];
    snprintf(all, sizeof all, "%s theme=%s", flags,
             OPTION_TABLE[OPTION_THEME].choices[theme].token);
    player_start(player, all);
    return theme_get((ThemeId)theme);
}

uint32_t sight_look(Player *player) {
    player_look(player);
    return picture_hash(&player->picture);
}

double sight_share_of_cell(const Player *player, Cell cell, Colour colour) {
    Box box = layout_cell_box(player_layout(player), cell);
    return picture_count(&player->picture, box, colour) / (box.width * box.height);
}
