/* snake scores */
#include "formats/json.h"
#include "platform/cli/commands.h"
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/paths.h"
#include "storage/scores_file.h"

#include <stdio.h>

static void write_score(const Score *score, size_t rank, bool as_json, Text *text) {
    Text path = {0};
    path_of((File){FILE_REPLAY, score->id.name}, &path);
    if (as_json) {
        text_add(text, span_of(text->length > 0 ? ",\n" : "\n"));
        json_write_score(score, rank, text_span(&path), text);
    } else {
        text_print(text, "%4zu. %8s  %s  %s\n", rank, score_label(score->score, score->time).text,
                   score->date, path.bytes);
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
    bool is_read = scores_file_read(&(Store){&(Host){0}}, &list, problem);
    for (size_t place = 0; place < list.count; place += scores_table_at(&list, place).count) {
        write_table(scores_table_at(&list, place), line->wants_json, &text);
    }
    if (line->wants_json) {
        printf("[%s%s]\n", text_string(&text), list.count > 0 ? "\n" : "");
    } else {
        fputs(list.count > 0 || !is_read ? text_string(&text) : "No scores yet.\n", stdout);
    }
    text_free(&text);
    scores_free(&list);
    return is_read ? STATUS_DONE : STATUS_FAILED;
}
