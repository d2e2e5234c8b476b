#include "formats/unfinished_text.h"

#include "formats/lines.h"
#include "formats/scores_text.h"

enum { VERSION = 1 };

void unfinished_text_write(const UnfinishedList *list, Text *text) {
    text_print(text, "snake unfinished %d\n", VERSION);
    for (const UnfinishedEntry *entry = list->entries; entry < list->entries + list->count;
         entry++) {
        text_print(text, "%s %s %s\n", entry->id.name, entry->is_left ? "left" : "open",
                   entry->has_eaten ? "fed" : "unfed");
    }
    text_add(text, span_of("end\n"));
}

static bool read_entry(Span line, UnfinishedList *list) {
    UnfinishedEntry entry = {0};
    bool has_id = scores_text_read_id(span_take_word(&line), &entry.id);
    Span status = span_take_word(&line);
    Span meals = span_trim(line);
    entry.is_left = span_is(status, "left");
    entry.has_eaten = span_is(meals, "fed");
    bool is_valid = has_id && (entry.is_left || span_is(status, "open")) &&
                    (entry.has_eaten || span_is(meals, "unfed"));
    if (is_valid) {
        unfinished_append(list, &entry);
    }
    return is_valid;
}

static bool read_entries(Lines *lines, UnfinishedList *list, Problem *problem) {
    bool is_sound = true;
    bool has_end = false;
    for (Span line; lines_next_filled(lines, &line);) {
        has_end = span_is(line, "end");
        bool is_read = has_end || read_entry(line, list);
        if (!is_read && is_sound) {
            problem_set(problem, "expected a game's name, open or left, and fed or unfed");
            is_sound = lines_blame(lines, problem);
        }
    }
    return is_sound && (has_end || problem_set(problem, "it is cut off before its 'end' line"));
}

bool unfinished_text_parse(Span file, UnfinishedList *list, Problem *problem) {
    Lines lines;
    *list = (UnfinishedList){0};
    bool is_sound = lines_open(&lines, file, problem) &&
                    lines_read_header(&lines, "unfinished", VERSION, problem) &&
                    read_entries(&lines, list, problem);
    lines_close(&lines);
    return is_sound;
}
