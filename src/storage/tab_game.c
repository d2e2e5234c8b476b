#include "storage/tab_game.h"

#include "formats/replay_text.h"

/* The file is a line with the game's identity, and then its replay. */
void tab_game_write(Host *host, const GameId *id, const Replay *replay) {
    Text text = {0};
    Problem ignored;
    text_print(&text, "%s\n", id->name);
    bool is_written = replay_text_write(replay, &text, &ignored) &&
                      host_write(host, (File){FILE_TAB_GAME}, text_span(&text), &ignored);
    if (!is_written) {
        host_remove(host, (File){FILE_TAB_GAME});
    }
    text_free(&text);
}

bool tab_game_read(Host *host, SavedGame *game) {
    Text text = {0};
    Problem ignored;
    *game = (SavedGame){0};
    host_read(host, (File){FILE_TAB_GAME}, REPLAY_FILE_LIMIT, &text, &ignored);
    Span rest = text_span(&text);
    Span heading = span_take_until(&rest, '\n');
    bool is_read = game_id_parse(span_take_word(&heading), &game->id) &&
                   replay_text_parse(rest, &game->replay, &ignored);
    text_free(&text);
    return is_read;
}
