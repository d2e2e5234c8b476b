#include "formats/code.h"

#include "formats/range_coder.h"

#include <string.h>

/* A code is its mark, version, length, body and check. Only the body differs by version. */
#define MARK "Snk"
enum {
    VERSION_AT = sizeof MARK - 1,
    LENGTH_AT = VERSION_AT + 1,
    LENGTH_DIGITS = 3,
    BODY_AT = LENGTH_AT + LENGTH_DIGITS,
    CHECK_DIGITS = 5,
    OVERHEAD = BODY_AT + CHECK_DIGITS
};

static void write_check(Span checked, Text *text) {
    digits_write(span_hash(checked), CHECK_DIGITS, text);
}

bool code_write(CodeVersion version, Span body, Text *text) {
    if (OVERHEAD + body.length > CHALLENGE_CODE_LIMIT) {
        return false;
    }
    size_t start = text->length;
    text_print(text, MARK "%c", version);
    digits_write((uint32_t)(OVERHEAD + body.length), LENGTH_DIGITS, text);
    text_add(text, body);
    write_check((Span){text->bytes + start, text->length - start}, text);
    return true;
}

static bool has_digit_at(Span text, size_t at) {
    return at < text.length && digit_value(text.start[at]) != NO_DIGIT;
}

/* Mail and chat programs insert filler when they wrap a long line: white space, a '>', an escape
 * such as "%20", or a character outside ASCII such as a soft hyphen. Returns the length of the
 * filler at the front, or 0. */
static size_t filler_length(Span text) {
    unsigned char first = (unsigned char)text.start[0];
    if (first == '%' && text.length >= 3) {
        return 3;
    }
    return first <= ' ' || first == '>' || first > '~';
}

/* Moves digits from the front of `rest` to `code`, skipping filler, until the code is `length`
 * long. Fails if there are too few. */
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

bool code_begins(Span text) {
    Text mark = {0};
    bool has_mark = text.length > 0 && text.start[0] == MARK[0] &&
                    gather(&text, VERSION_AT, &mark) && strcmp(mark.bytes, MARK) == 0;
    text_free(&mark);
    return has_mark;
}

static size_t stated_length(const Text *code) {
    size_t length = 0;
    for (size_t at = LENGTH_AT; at < BODY_AT; at++) {
        length = length * DIGIT_BASE + (size_t)digit_value(code->bytes[at]);
    }
    return length;
}

static bool has_valid_check(const Text *code) {
    Span checked = {code->bytes, code->length - CHECK_DIGITS};
    Text check = {0};
    write_check(checked, &check);
    bool is_valid = strcmp(check.bytes, code->bytes + checked.length) == 0;
    text_free(&check);
    return is_valid;
}

/* Extracts the code at the front of `rest`. A code states its own length, because other words may
 * follow it. */
static bool take_code(Span rest, Text *code, Problem *problem) {
    code->length = 0;
    size_t length = gather(&rest, BODY_AT, code) ? stated_length(code) : OVERHEAD;
    if (length < OVERHEAD || length > CHALLENGE_CODE_LIMIT) {
        return problem_set(problem, "the code is damaged: it cannot have %zu characters", length);
    }
    if (!gather(&rest, length, code)) {
        return has_digit_at(rest, 1)
                   ? problem_set(problem, "the code is damaged: '%c' is no part of one",
                                 rest.start[0])
                   : problem_set(problem, "the code is cut off after %zu characters", code->length);
    }
    if (has_digit_at(rest, 0) || !has_valid_check(code)) {
        return problem_set(problem, "the code is damaged: its check does not match");
    }
    return true;
}

/* If no code is valid, the error is the one for the last code that was tried. */
static bool find_code(Span text, Text *code, Problem *problem) {
    if (text.length > CHALLENGE_TEXT_LIMIT) {
        return problem_set(problem, "the text is too long to be a challenge");
    }
    problem_set(problem, "there is no challenge code, or its start is damaged or cut off");
    for (; text.length > 0; span_take(&text, 1)) {
        if (code_begins(text) && take_code(text, code, problem)) {
            return true;
        }
    }
    return false;
}

static bool read_version(const Text *code, CodeVersion *version, Problem *problem) {
    *version = (CodeVersion)text_string(code)[VERSION_AT];
    if (*version == CODE_GAME || *version == CODE_GAME_WITH_NOTES || *version == CODE_MAZE) {
        return true;
    }
    problem_set(problem, "a newer Snake wrote the code");
    problem->is_newer_format = true;
    return false;
}

bool code_find(Span text, CodeVersion *version, Text *body, Problem *problem) {
    Text code = {0};
    bool is_found = find_code(text, &code, problem) && read_version(&code, version, problem);
    if (is_found) {
        text_add(body, (Span){code.bytes + BODY_AT, code.length - OVERHEAD});
    }
    text_free(&code);
    return is_found;
}

void code_write_link(const char *code, const char *address, Text *text) {
    text_print(text, "%.*s%s%s", (int)strcspn(address, "#"), address, address[0] != '\0' ? "#" : "",
               code);
}

void code_write_invitation(const char *code, const char *address, const char *flag,
                           const Language *language, Text *text) {
    if (address[0] != '\0') {
        code_write_link(code, address, text);
    } else {
        /* Translators: a command follows. */
        text_print(text, "%s snake-game --%s %s",
                   tr(language, "Paste this line into Snake, or run:"), flag, code);
    }
}
