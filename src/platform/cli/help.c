#include "platform/cli/help.h"

#include "options/options.h"
#include "platform/cli/flags.h"

enum { LINE_WIDTH = 79, INDENT = 6 };

static void write_description(Span words, Text *text) {
    size_t column = 0;
    for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words)) {
        bool starts_line = column == 0 || column + 1 + word.length > LINE_WIDTH;
        text_print(text, "%s%*s%.*s", starts_line ? "\n" : "", starts_line ? INDENT : 1, "",
                   (int)word.length, word.start);
        column = (starts_line ? INDENT : column + 1) + word.length;
    }
    text_add(text, span_of("\n"));
}

static void write_option(OptionId option, Text *text) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    Text description = {0};
    Problem accepted;
    option_describe_values(option, &accepted);
    text_print(&description, "%s Accepts %s%s. Default: ", spec->help, accepted.text,
               option == OPTION_MAZE ? ", or a maze's code or link" : "");
    Options defaults = options_default();
    options_write(&defaults, option, &description);
    text_add(&description, span_of(spec->is_text && defaults.site[0] == '\0' ? "none." : "."));
    const char *value = spec->choices != NULL ? "NAME" : "N";
    text_print(text, "  --%s %s", spec->name, spec->is_text ? "URL" : value);
    write_description(text_span(&description), text);
    text_free(&description);
}

static void write_flag(const FlagSpec *spec, Text *text) {
    text_print(text, "  --%s%s%s", spec->name, spec->value != NULL ? " " : "",
               spec->value != NULL ? spec->value : "");
    const char *before = " (";
    for (int command = 0; command < SUBCOMMAND_COUNT && spec->commands != FOR_ALL; command++) {
        if ((spec->commands & 1 << command) != 0) {
            text_print(text, "%s%s", before, SUBCOMMAND_TABLE[command].name);
            before = ", ";
        }
    }
    text_add(text, span_of(spec->commands != FOR_ALL ? ")" : ""));
    write_description(span_of(spec->help), text);
}

void help_write(const char *program, Text *text) {
    text_add(text, span_of("Usage:\n"));
    for (int command = 0; command < SUBCOMMAND_COUNT; command++) {
        const SubcommandSpec *spec = &SUBCOMMAND_TABLE[command];
        bool is_named = command != SUBCOMMAND_PLAY;
        text_print(text, "  %s %s%s%s", program, is_named ? spec->name : "", is_named ? " " : "",
                   spec->arguments);
        write_description(span_of(spec->help), text);
    }
    text_add(text, span_of("\nOptions:\n"));
    for (int option = 0; option < OPTION_COUNT; option++) {
        write_option((OptionId)option, text);
    }
    text_add(text, span_of("\nOther flags:\n"));
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        write_flag(&FLAG_TABLE[flag], text);
    }
}
