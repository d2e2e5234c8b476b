#include "options/option_table.h"

#include "options/languages.h"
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
    option_describe_values(option, problem);
    /* Translators: an option's name; what it accepts, such as "a whole number from 1 to 24"; and
     * what it was given. */
    return problem_extend(problem, "%s accepts %s, not '%s'", OPTION_TABLE[option].name,
                          PROBLEM_SO_FAR, span_quote(text).text);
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

void option_write_label(OptionId option, int32_t value, const Language *language, Text *text) {
    const Choice *choices = OPTION_TABLE[option].choices;
    if (value == 0 && OPTION_TABLE[option].zero_label != NULL) {
        text_add(text, span_of(tr(language, OPTION_TABLE[option].zero_label)));
    } else if (choices == NULL) {
        option_write(option, value, text);
    } else {
        text_add(text, span_of(tr(language, choices[value].label)));
    }
}

static void describe_choices(OptionId option, Problem *accepted) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    int32_t listed = option_choice_count(option) - !spec->takes_file;
    Text list = {0};
    for (int32_t i = 0; i < listed; i++) {
        text_print(&list, "%s%s", i > 0 ? ", " : "", spec->choices[i].token);
    }
    if (spec->takes_file) {
        /* Translators: what an option accepts; %s is a list of names. */
        problem_set(accepted, "%s or a maze file", list.bytes);
    } else {
        /* Translators: what an option accepts: a list of names, and the last name. */
        problem_set(accepted, "%s or %s", list.bytes, spec->choices[listed].token);
    }
    text_free(&list);
}

void option_describe_values(OptionId option, Problem *accepted) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    if (spec->accepts != NULL) {
        problem_set(accepted, spec->accepts, NO_ARGUMENTS);
    } else if (spec->choices != NULL) {
        describe_choices(option, accepted);
    } else if (spec->allows_auto) {
        problem_set(accepted, "a whole number from %d to %d, or auto", spec->low, spec->high);
    } else {
        problem_set(accepted, "a whole number from %d to %d", spec->low, spec->high);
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
