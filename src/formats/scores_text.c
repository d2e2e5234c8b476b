#include "formats/scores_text.h"

#include "formats/lines.h"

#include <string.h>

/* The oldest format version that can hold the list, so that an older Snake can go on using the
 * file. */
static uint32_t version_for(const ScoreList *list) {
    uint32_t version = 1;
    for (size_t place = 0; place < list->count; place += scores_table_at(list, place).count) {
        uint32_t needed = rule_set_version(&list->scores[place].rules);
        version = needed > version ? needed : version;
    }
    return version;
}

void scores_text_write_table(ScoreTable table, Text *text) {
    Text rules = {0};
    rule_set_write(&table.scores->rules, &rules);
    for (const Score *score = table.scores; score < table.scores + table.count; score++) {
        text_print(text, "%d %s %s ", score->score, score->date, score->id.name);
        if (score->time > 0) {
            text_print(text, "frames=%d ", score->time);
        }
        text_add(text, text_span(&rules));
        text_add(text, span_of("\n"));
    }
    text_free(&rules);
}

void scores_text_write(const ScoreList *list, Text *text) {
    text_print(text, "snake scores %u\n", version_for(list));
    for (size_t place = 0; place < list->count; place += scores_table_at(list, place).count) {
        scores_text_write_table(scores_table_at(list, place), text);
    }
    text_add(text, span_of("end\n"));
}

/* This is less strict than calendar_parse, so that a date such as February 30 does not lose a
 * score. */
static bool read_date(Span word, char date[DATE_SIZE]) {
    Span rest = word;
    uint32_t part = 0;
    if (word.length != DATE_SIZE - 1 ||
        !span_to_number(span_take_until(&rest, '-'), 1000, 9999, &part) ||
        !span_to_number(span_take_until(&rest, '-'), 1, 12, &part) ||
        !span_to_number(rest, 1, 31, &part)) {
        return false;
    }
    memcpy(date, word.start, word.length);
    return true;
}

/* Takes "frames=N" off the front, if it is there. */
static bool read_time(Span *line, int32_t *time, Problem *problem) {
    Span rest = *line;
    Span value = span_take_word(&rest);
    uint32_t frames = 0;
    if (!span_is(span_take_until(&value, '='), "frames")) {
        return true;
    }
    if (!span_to_number(value, 1, INT32_MAX, &frames)) {
        return problem_set(problem, "expected a number of frames, not '%s'",
                           span_quote(value).text);
    }
    *line = rest;
    *time = (int32_t)frames;
    return true;
}

typedef struct {
    ScoreList *list;
    Span last_rules; /* the words for the rules of the last row that was added */
} Reader;

/* Parsing the rules is most of the work, and all the rows of a table have the same rules. So if the
 * text equals the previous row's, its rules are reused. */
static bool read_rules(Span words, Reader *reader, RuleSet *rules, Problem *problem) {
    if (words.length > 0 && words.length == reader->last_rules.length &&
        memcmp(words.start, reader->last_rules.start, words.length) == 0) {
        *rules = reader->list->scores[reader->list->count - 1].rules;
        return true;
    }
    return rule_set_parse(words, rules, problem);
}

static bool read_score(Span line, void *context, Problem *problem) {
    Reader *reader = context;
    Score score = {0};
    uint32_t points = 0;
    if (!span_to_number(span_take_word(&line), 1, INT32_MAX, &points) ||
        !read_date(span_take_word(&line), score.date) ||
        !game_id_parse(span_take_word(&line), &score.id)) {
        return problem_set(problem, "expected a score, a date and a replay's name");
    }
    if (!read_time(&line, &score.time, problem) ||
        !read_rules(line, reader, &score.rules, problem)) {
        return false;
    }
    score.score = (int32_t)points;
    score.time = score.rules.values[OPTION_GOAL] != NO_GOAL ? score.time : 0;
    scores_add(reader->list, &score);
    reader->last_rules = line;
    return true;
}

bool scores_text_parse(Span file, ScoreList *list, Problem *problem) {
    ListFormat format = {"scores", option_newest_version(), read_score};
    bool is_valid = lines_read_list(file, format, &(Reader){list}, problem);
    scores_rank(list, NULL);
    return is_valid;
}

void scores_text_apply(Span rows, ScoreList *list) {
    ScoreList news = {0};
    Problem ignored;
    while (rows.length > 0) {
        read_score(span_take_until(&rows, '\n'), &(Reader){&news}, &ignored);
    }
    scores_merge(list, &news, NULL);
    scores_free(&news);
}
