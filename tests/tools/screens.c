/* Writes a PNG file of each screen in a language, so that a translator can see the words in place.
 * usage: screens LANGUAGE WIDTH HEIGHT, in the folder that is to have the files */
#include "support/tour.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int count;
    GHashTable *seen; /* what each screen so far has said */
} Album;

/* The tour shows a screen again for each place of the focus, and one picture of it is enough. */
static void photograph(Player *player, void *context) {
    Album *album = context;
    if (g_hash_table_add(album->seen, g_strdup(player_read_screen(player)))) {
        char file[80];
        snprintf(file, sizeof file, "%03d %s.png", ++album->count, player_screen(player));
        cairo_surface_write_to_png(player->picture.image, file);
    }
}

int main(int count, char **arguments) {
    guint64 width = 0;
    guint64 height = 0;
    if (count != 4 || !g_ascii_string_to_unsigned(arguments[2], 10, 200, 4000, &width, NULL) ||
        !g_ascii_string_to_unsigned(arguments[3], 10, 200, 4000, &height, NULL)) {
        fputs("usage: screens LANGUAGE WIDTH HEIGHT, with sides from 200 to 4000\n", stderr);
        return 2;
    }
    Player *player = player_new();
    Album album = {0, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    tour_screens(
        player,
        (Tour){{(int32_t)width, (int32_t)height, 1, true}, arguments[1], photograph, &album});
    g_hash_table_destroy(album.seen);
    player_free(player);
    return 0;
}
