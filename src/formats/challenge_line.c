#include "formats/challenge_line.h"

#include "base/unicode.h"
#include "formats/challenge_code.h"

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
