#include "options/option_table.h"

#include "options/mazes.h"

#include <string.h>

#define CHOICES(...) .choices = ((const Choice[]){__VA_ARGS__, {NULL, NULL}})
#define RULE(member, version)                                                                      \
    .is_rule = true, .has_field = true, .field = offsetof(Rules, member), .since = (version)

static const Choice MODE_CHOICES[] = {
#define MODE(id, token, label, sentence) {token, label, sentence},
#include "model/modes/mode_rows.h"
#undef MODE
    {NULL, NULL}};

const OptionSpec OPTION_TABLE[OPTION_COUNT] = {
#define OPTION(id, ...) {__VA_ARGS__},
#include "options/option_rows.h"
#undef OPTION
};

bool option_find(Span name, OptionId *option) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (span_is(name, OPTION_TABLE[id].name)) {
            *option = id;
            return true;
        }
    }
    return false;
}

int32_t option_choice_count(OptionId option) {
    const Choice *choices = OPTION_TABLE[option].choices;
    int32_t count = 0;
    while (choices != NULL && choices[count].token != NULL) {
        count++;
    }
    return count;
}

/* An empty address means none. A blank in one would cut a link short. */
static bool is_address(Span text) {
    bool has_scheme = false;
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.start[i] <= ' ') {
            return false;
        }
        has_scheme |= i > 0 && i + 3 < text.length && memcmp(text.start + i, "://", 3) == 0;
    }
    return text.length == 0 || (has_scheme && text.length < SITE_SIZE);
}

static bool read_value(const OptionSpec *spec, Span text, int32_t *value) {
    if (spec->is_text) {
        return is_address(text);
    }
    for (int32_t i = 0; spec->choices != NULL && spec->choices[i].token != NULL; i++) {
        if (span_is(text, spec->choices[i].token)) {
            *value = i;
            return true;
        }
    }
    uint32_t number = OPTION_AUTO;
    bool is_auto = spec->allows_auto && span_is(text, "auto");
    if (is_auto || (spec->choices == NULL &&
                    span_to_number(text, (uint32_t)spec->low, (uint32_t)spec->high, &number))) {
        *value = (int32_t)number;
        return true;
    }
    return false;
}

bool option_parse(OptionId option, Span text, int32_t *value, Problem *problem) {
    if (read_value(&OPTION_TABLE[option], text, value)) {
        return true;
    }
    Text accepted = {0};
    option_write_accepted(option, &accepted);
    problem_set(problem, "%s accepts %s, not '%.*s'", OPTION_TABLE[option].name,
                text_string(&accepted), SPAN_QUOTE(text));
    text_free(&accepted);
    return false;
}

void option_write(OptionId option, int32_t value, Text *text) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    if (spec->choices != NULL) {
        text_add(text, span_of(spec->choices[value].token));
    } else if (spec->allows_auto && value == OPTION_AUTO) {
        text_add(text, span_of("auto"));
    } else {
        text_print(text, "%d", value);
    }
}

void option_write_label(OptionId option, int32_t value, Text *text) {
    const Choice *choices = OPTION_TABLE[option].choices;
    if (value == 0 && OPTION_TABLE[option].zero_label != NULL) {
        text_add(text, span_of(OPTION_TABLE[option].zero_label));
    } else if (choices == NULL) {
        option_write(option, value, text);
    } else {
        text_add(text, span_of(choices[value].token != NULL ? choices[value].label : "Your file"));
    }
}

void option_write_accepted(OptionId option, Text *text) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    if (spec->accepts != NULL) {
        text_add(text, span_of(spec->accepts));
    } else if (spec->choices == NULL) {
        text_print(text, "a whole number from %d to %d%s", spec->low, spec->high,
                   spec->allows_auto ? ", or auto" : "");
    } else {
        text_add(text, span_of(spec->choices[0].token));
        for (const Choice *choice = spec->choices + 1; choice->token != NULL; choice++) {
            bool is_last = choice[1].token == NULL && !spec->takes_file;
            text_print(text, "%s%s", is_last ? " or " : ", ", choice->token);
        }
        if (spec->takes_file) {
            text_print(text, " or a %s file", spec->name);
        }
    }
}

uint32_t option_version_for(OptionId option, int32_t value) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    return spec->since > 1 && value != spec->default_value ? spec->since : 1;
}

bool option_is_recorded(OptionId option, int32_t value) {
    return OPTION_TABLE[option].since == option_version_for(option, value);
}

uint32_t option_newest_version(void) {
    uint32_t newest = 1;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        newest = OPTION_TABLE[id].since > newest ? OPTION_TABLE[id].since : newest;
    }
    return newest;
}
