#include "formats/challenge_code.h"

#include "base/unicode.h"
#include "formats/replay_text.h"

/* A game without notes keeps version 1, which an earlier Snake can open. */
bool challenge_write(const Replay *game, const ChallengeNotes *notes, Text *text,
                     Problem *problem) {
    bool has_notes = notes->maze_name[0] != '\0' || notes->answer.is_answer;
    Text packed = {0};
    bool is_written =
        packed_game_write(game, has_notes ? notes : NULL, &packed, problem) &&
        (code_write(has_notes ? CODE_GAME_WITH_NOTES : CODE_GAME, text_span(&packed), text) ||
         problem_set(problem, "the game is too long for a code (over %d characters)",
                     CHALLENGE_CODE_LIMIT));
    text_free(&packed);
    return is_written;
}

bool challenge_code_write(const Replay *game, Text *text, Problem *problem) {
    return challenge_write(game, &(ChallengeNotes){0}, text, problem);
}

/* The checksum has matched, so the code is not damaged. Any error here means that a different Snake
 * wrote it. */
static bool read_body(CodeVersion version, Span body, bool plays, Challenge *challenge,
                      Problem *problem) {
    if (version == CODE_MAZE) {
        return problem_set(problem, "the code holds a maze, not a game");
    }
    ChallengeNotes *notes = version == CODE_GAME_WITH_NOTES ? &challenge->notes : NULL;
    return (packed_game_read(body, &challenge->game, notes, problem) &&
            (!plays || replay_verify(&challenge->game, problem))) ||
           problem_locate(problem, "a newer or changed Snake wrote the code");
}

static bool read_code(Span text, bool plays, Replay *game, ChallengeNotes *notes,
                      Problem *problem) {
    CodeVersion version = CODE_GAME;
    Text body = {0};
    Challenge read = {0};
    bool is_read = code_find(text, &version, &body, problem) &&
                   read_body(version, text_span(&body), plays, &read, problem);
    text_free(&body);
    if (is_read) {
        *game = read.game;
        *notes = read.notes;
    } else {
        replay_free(&read.game);
    }
    return is_read;
}

bool challenge_read(Span text, Challenge *challenge, Problem *problem) {
    return read_code(text, true, &challenge->game, &challenge->notes, problem);
}

bool challenge_code_read(Span text, Replay *game, Problem *problem) {
    return read_code(text, true, game, &(ChallengeNotes){0}, problem);
}

bool packed_replay_write(const Replay *game, Text *text, Problem *problem) {
    Problem ignored;
    return challenge_code_write(game, text, &ignored) || replay_text_write(game, text, problem);
}

bool packed_replay_parse(Span file, Replay *game, Problem *problem) {
    return code_begins(file) ? read_code(file, false, game, &(ChallengeNotes){0}, problem)
                             : replay_text_parse(file, game, problem);
}

bool challenge_line_write(const Replay *game, ChallengeWords words, Text *text, Problem *problem) {
    Text code = {0};
    if (!challenge_write(game, &words.notes, &code, problem)) {
        return false;
    }
    size_t start = text->length;
    text_print(text, "%s %s ", words.feat,
               tr(words.language, words.concedes ? N_("You won!") : N_("Can you beat it?")));
    code_write_invitation(code.bytes, words.address != NULL ? words.address : "", "challenge",
                          words.language, text);
    unicode_make_printable(text->bytes + start); /* a maze's name may hold a newline */
    text_free(&code);
    return true;
}
