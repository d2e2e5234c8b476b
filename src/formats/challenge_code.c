#include "formats/challenge_code.h"

#include "base/unicode.h"
#include "formats/packed_game.h"
#include "formats/replay_text.h"

bool challenge_code_write(const Replay *game, Text *text, Problem *problem) {
    Text packed = {0};
    bool is_written = packed_game_write(game, &packed, problem) &&
                      (code_write(CODE_GAME, text_span(&packed), text) ||
                       problem_set(problem, "the game is too long for a code (over %d characters)",
                                   CHALLENGE_CODE_LIMIT));
    text_free(&packed);
    return is_written;
}

/* The check has matched, so the code is as it was written, whatever else is wrong with it. */
static bool read_game(Span packed, bool plays, Replay *game, Problem *problem) {
    return (packed_game_read(packed, game, problem) && (!plays || replay_verify(game, problem))) ||
           problem_locate(problem, "a newer or changed Snake wrote the code");
}

static bool read_code(Span text, bool plays, Replay *game, Problem *problem) {
    CodeVersion version = CODE_GAME;
    Text body = {0};
    Replay read = {0};
    bool is_read =
        code_find(text, &version, &body, problem) &&
        (version != CODE_MAZE || problem_set(problem, "the code holds a maze, not a game")) &&
        read_game(text_span(&body), plays, &read, problem);
    text_free(&body);
    if (is_read) {
        *game = read;
    } else {
        replay_free(&read);
    }
    return is_read;
}

bool challenge_code_read(Span text, Replay *game, Problem *problem) {
    return read_code(text, true, game, problem);
}

bool packed_replay_write(const Replay *game, Text *text, Problem *problem) {
    Problem ignored;
    return challenge_code_write(game, text, &ignored) || replay_text_write(game, text, problem);
}

bool packed_replay_parse(Span file, Replay *game, Problem *problem) {
    return code_begins(file) ? read_code(file, false, game, problem)
                             : replay_text_parse(file, game, problem);
}

bool challenge_line_write(const Replay *game, ChallengeWords words, Text *text, Problem *problem) {
    Text code = {0};
    if (!challenge_code_write(game, &code, problem)) {
        return false;
    }
    size_t start = text->length;
    text_print(text, "%s in Snake (%s). Can you beat it? %s%s%s", words.score, words.name,
               words.address != NULL ? words.address : "snake-game",
               words.address != NULL ? "#" : " --challenge ", code.bytes);
    unicode_make_printable(text->bytes + start); /* a maze's name may hold a newline */
    text_free(&code);
    return true;
}
