#include "formats/challenge_code.h"

#include "base/unicode.h"
#include "formats/packed_game.h"
#include "formats/range_coder.h"
#include "formats/replay_text.h"

#include <string.h>

/* A code is its mark, version, length, game and check. Only the game may differ by version. */
#define MARK "Snk"
#define VERSION "1"
enum {
    VERSION_AT = sizeof MARK - 1,
    LENGTH_AT = VERSION_AT + 1,
    LENGTH_DIGITS = 3,
    GAME_AT = LENGTH_AT + LENGTH_DIGITS,
    CHECK_DIGITS = 5,
    OVERHEAD = GAME_AT + CHECK_DIGITS
};

static void write_check(Span checked, Text *text) {
    digits_write(span_hash(checked), CHECK_DIGITS, text);
}

bool challenge_code_write(const Replay *game, Text *text, Problem *problem) {
    Text packed = {0};
    bool is_written = packed_game_write(game, &packed, problem) &&
                      (OVERHEAD + packed.length <= CHALLENGE_CODE_LIMIT ||
                       problem_set(problem, "the game is too long for a code (over %d characters)",
                                   CHALLENGE_CODE_LIMIT));
    if (is_written) {
        size_t start = text->length;
        text_add(text, span_of(MARK VERSION));
        digits_write((uint32_t)(OVERHEAD + packed.length), LENGTH_DIGITS, text);
        text_add(text, text_span(&packed));
        write_check((Span){text->bytes + start, text->length - start}, text);
    }
    text_free(&packed);
    return is_written;
}

static bool has_digit_at(Span text, size_t at) {
    return at < text.length && digit_value(text.start[at]) != NO_DIGIT;
}

/* How many bytes at the front may have come from wrapping: a blank, a quote mark, one of those as
 * a link has it ("%20"), or anything outside ASCII, such as a soft hyphen. */
static size_t filler_length(Span text) {
    unsigned char first = (unsigned char)text.start[0];
    if (first == '%' && text.length >= 3) {
        return 3;
    }
    return first <= ' ' || first == '>' || first > '~';
}

/* Moves digits from the front of `rest` until the code has `length`. Fails if they stop short. */
static bool gather(Span *rest, size_t length, Text *code) {
    while (code->length < length && rest->length > 0) {
        if (has_digit_at(*rest, 0)) {
            text_add(code, span_take(rest, 1));
        } else if (filler_length(*rest) > 0) {
            span_take(rest, filler_length(*rest));
        } else {
            break;
        }
    }
    return code->length == length;
}

static bool begins_with_mark(Span text) {
    Text mark = {0};
    bool has_mark = text.start[0] == MARK[0] && gather(&text, VERSION_AT, &mark) &&
                    strcmp(mark.bytes, MARK) == 0;
    text_free(&mark);
    return has_mark;
}

static size_t stated_length(const Text *code) {
    size_t length = 0;
    for (size_t at = LENGTH_AT; at < GAME_AT; at++) {
        length = length * DIGIT_BASE + (size_t)digit_value(code->bytes[at]);
    }
    return length;
}

static bool has_true_check(const Text *code) {
    Span checked = {code->bytes, code->length - CHECK_DIGITS};
    Text check = {0};
    write_check(checked, &check);
    bool is_true = strcmp(check.bytes, code->bytes + checked.length) == 0;
    text_free(&check);
    return is_true;
}

/* Takes out the code that `rest` begins with. It states its length, as words may follow it. */
static bool take_code(Span rest, Text *code, Problem *problem) {
    code->length = 0;
    size_t length = gather(&rest, GAME_AT, code) ? stated_length(code) : OVERHEAD;
    if (length < OVERHEAD || length > CHALLENGE_CODE_LIMIT) {
        return problem_set(problem, "the code is damaged: it cannot have %zu characters", length);
    }
    if (!gather(&rest, length, code)) {
        return has_digit_at(rest, 1)
                   ? problem_set(problem, "the code is damaged: '%c' is no part of one",
                                 rest.start[0])
                   : problem_set(problem, "the code is cut off after %zu characters", code->length);
    }
    if (has_digit_at(rest, 0) || !has_true_check(code)) {
        return problem_set(problem, "the code is damaged: its check does not match");
    }
    return true;
}

/* If none is sound, the problem is that of the last. */
static bool find_code(Span text, Text *code, Problem *problem) {
    if (text.length > CHALLENGE_TEXT_LIMIT) {
        return problem_set(problem, "the text is too long to be a challenge");
    }
    problem_set(problem, "there is no challenge code, or its start is damaged or cut off");
    for (; text.length > 0; span_take(&text, 1)) {
        if (begins_with_mark(text) && take_code(text, code, problem)) {
            return true;
        }
    }
    return false;
}

/* The check has matched, so the code is as it was written, whatever else is wrong with it. */
static bool read_game(const Text *code, bool plays, Replay *game, Problem *problem) {
    if (text_string(code)[VERSION_AT] != VERSION[0]) {
        problem_set(problem, "a newer Snake wrote the code");
        problem->is_newer_format = true;
        return false;
    }
    Span packed = {code->bytes + GAME_AT, code->length - OVERHEAD};
    return (packed_game_read(packed, game, problem) && (!plays || replay_verify(game, problem))) ||
           problem_locate(problem, "a newer or changed Snake wrote the code");
}

static bool read_code(Span text, bool plays, Replay *game, Problem *problem) {
    Text code = {0};
    Replay read = {0};
    bool is_read = find_code(text, &code, problem) && read_game(&code, plays, &read, problem);
    text_free(&code);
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
    return file.length > 0 && begins_with_mark(file) ? read_code(file, false, game, problem)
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
