/* snake scores */
#include "controller/loading.h"
#include "desktop/commands.h"
#include "desktop/desktop_host.h"
#include "desktop/places.h"
#include "records/unicode.h"

#include <stdio.h>

static void write_json_string(Span rest, Text *text) {
    text_add(text, span_of("\""));
    while (rest.length > 0) {
        size_t length = unicode_character_length(rest);
        unsigned char first = (unsigned char)rest.start[0];
        if (length == 0 || first < ' ' || first == '"' || first == '\\') {
            text_print(text, "\\u%04x", length == 0 ? 0xFFFD : first);
            length = 1;
        } else {
            text_add(text, (Span){rest.start, length});
        }
        rest = (Span){rest.start + length, rest.length - length};
    }
    text_add(text, span_of("\""));
}

static void write_json_rules(const RuleSet *rules, Text *text) {
    const char *before = "{";
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (rule_set_has(id)) {
            const char *quote = OPTION_TABLE[id].choices != NULL ? "\"" : "";
            text_print(text, "%s\"%s\":%s", before, OPTION_TABLE[id].name, quote);
            rule_set_write_value(rules, id, text);
            text_add(text, span_of(quote));
            before = ",";
        }
    }
    text_add(text, span_of("}"));
}

static void write_score(const Score *score, size_t rank, bool as_json, Text *text) {
    Text path = {0};
    place_of((File){FILE_REPLAY, score->replay}, &path);
    if (as_json) {
        text_print(text, "%s\n{\"rank\":%zu,\"score\":%d,\"date\":\"%s\",\"replay\":",
                   text->length > 0 ? "," : "", rank, score->score, score->date);
        write_json_string(text_span(&path), text);
        text_add(text, span_of(",\"rules\":"));
        write_json_rules(&score->rules, text);
        text_add(text, span_of("}"));
    } else {
        text_print(text, "%4zu. %8d  %s  %s\n", rank, score->score, score->date, path.bytes);
    }
    text_free(&path);
}

static void write_table(ScoreTable table, bool as_json, Text *text) {
    if (!as_json) {
        text_add(text, span_of(text->length > 0 ? "\n" : ""));
        rule_set_describe(&table.scores->rules, text);
        text_add(text, span_of("\n"));
    }
    for (size_t i = 0; i < table.count; i++) {
        write_score(&table.scores[i], i + 1, as_json, text);
    }
}

Status command_scores(const CommandLine *line, Problem *problem) {
    ScoreList list = {0};
    Text text = {0};
    ReadResult result = stored_file_read(&(Host){0}, reading_of_scores(&list), problem);
    for (size_t place = 0; place < list.count; place += scores_table_at(&list, place).count) {
        write_table(scores_table_at(&list, place), line->wants_json, &text);
    }
    if (line->wants_json) {
        printf("[%s%s]\n", text_string(&text), list.count > 0 ? "\n" : "");
    } else {
        fputs(list.count > 0 || result == READ_FAILED ? text_string(&text) : "No scores yet.\n",
              stdout);
    }
    text_free(&text);
    scores_free(&list);
    return result == READ_FAILED ? STATUS_FAILED : STATUS_DONE;
}
