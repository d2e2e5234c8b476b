#include "formats/unfinished_text.h"

#include "formats/lines.h"

enum { VERSION = 2 };

/* Version 2 adds the setups and the ended games. */
static int version_for(const UnfinishedList *list) {
    bool has_setup = false;
    for (int32_t i = 0; i < list->count; i++) {
        has_setup |= list->entries[i].has_setup;
    }
    return has_setup || list->ended_count > 0 ? VERSION : 1;
}

void unfinished_text_write(const UnfinishedList *list, Text *text) {
    text_print(text, "snake unfinished %d\n", version_for(list));
    for (const UnfinishedEntry *entry = list->entries; entry < list->entries + list->count;
         entry++) {
        text_print(text, "%s %s %s", entry->id.name, entry->is_left ? "left" : "open",
                   entry->has_eaten ? "fed" : "unfed");
        if (entry->has_setup) {
            text_add(text, span_of(" "));
            game_setup_write(entry->setup, text);
        }
        text_add(text, span_of("\n"));
    }
    for (int32_t i = 0; i < list->ended_count; i++) {
        text_print(text, "%s ended %d\n", list->ended[i].id.name, list->ended[i].points);
    }
    text_add(text, span_of("end\n"));
}

static bool read_entry(Span line, void *list, Problem *problem) {
    UnfinishedEntry entry = {0};
    bool has_id = game_id_parse(span_take_word(&line), &entry.id);
    Span status = span_take_word(&line);
    Span meals = span_take_word(&line);
    uint32_t points = 0;
    if (has_id && span_is(status, "ended") && span_to_number(meals, 0, INT32_MAX, &points)) {
        unfinished_append_ended(list, (EndedGame){entry.id, (int32_t)points});
        return true;
    }
    entry.has_setup = span_trim(line).length > 0;
    entry.is_left = span_is(status, "left");
    entry.has_eaten = span_is(meals, "fed");
    bool is_valid = has_id && (entry.is_left || span_is(status, "open")) &&
                    (entry.has_eaten || span_is(meals, "unfed")) &&
                    (!entry.has_setup || game_setup_parse(line, &entry.setup));
    if (is_valid) {
        unfinished_append(list, &entry);
    }
    return is_valid ||
           problem_set(problem, "expected a game's name, open or left, fed or unfed, and its kind");
}

bool unfinished_text_parse(Span file, UnfinishedList *list, Problem *problem) {
    *list = (UnfinishedList){0};
    return lines_read_list(file,
                           (ListFormat){"unfinished", VERSION, read_entry, .spots_cut_lines = true},
                           list, problem);
}
