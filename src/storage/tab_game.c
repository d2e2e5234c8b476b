/* The file is a line with the game's identity and setup, its replay, and then any ghost's. */
#include "storage/tab_game.h"

#include "formats/replay_text.h"

#include <string.h>

void tab_game_save(Store *store, const SavedGame *game) {
    Text text = {0};
    Problem ignored;
    if (game == NULL) {
        store_put(store, (File){FILE_TAB_GAME}, span_of(""));
        return;
    }
    text_print(&text, "%s ", game->id.name);
    game_setup_write(game->setup, &text);
    text_add(&text, span_of("\n"));
    bool fits = replay_text_write(&game->replay, &text, &ignored) &&
                (game->setup.kind != GAME_RACE || replay_text_write(&game->ghost, &text, &ignored));
    store_put(store, (File){FILE_TAB_GAME}, fits ? text_span(&text) : span_of(""));
    text_free(&text);
}

bool tab_game_read(Store *store, SavedGame *game) {
    Text text = {0};
    Problem ignored;
    *game = (SavedGame){0};
    host_read(store->host, (File){FILE_TAB_GAME}, REPLAY_FILE_LIMIT, &text, &ignored);
    Span rest = span_of(text_string(&text));
    Span heading = span_take_until(&rest, '\n');
    const char *ghost = strstr(rest.start, "\nsnake replay ");
    Span replay = span_take(&rest, ghost != NULL ? (size_t)(ghost - rest.start) : rest.length);
    bool is_read = game_id_parse(span_take_word(&heading), &game->id) &&
                   replay_text_parse(replay, &game->replay, &ignored);
    if (is_read) {
        GameSetup setup;
        bool has_setup = game_setup_parse(heading, &setup) &&
                         (ghost == NULL || replay_text_parse(rest, &game->ghost, &ignored));
        saved_game_set_up(store->host, game, has_setup ? &setup : NULL);
    }
    text_free(&text);
    return is_read;
}
