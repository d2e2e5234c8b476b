#include "support/sight.h"

#include "support/check.h"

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

static double luminance(Colour colour) {
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        double value = (colour >> (24 - 8 * channel) & 0xFF) / 255.0;
        sum += weights[channel] *
               (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double sight_contrast(Colour a, Colour b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

void sight_expect_contrast(Colour a, Colour b, double least) {
    if (sight_contrast(a, b) < least) {
        fail_msg("%08x and %08x have a contrast of %.2f", a, b, sight_contrast(a, b));
    }
}
