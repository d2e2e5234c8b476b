#include "platform/cli/entrants.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/json.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* In bytes. A replay's file name holds two of these, and must stay under 255. */
enum { LONGEST_FILE_NAME = 100 };

/* ---- Entering ---- */

static bool is_printable(Span name) {
    while (name.length > 0 && unicode_printable_length(name) > 0) {
        span_take(&name, unicode_printable_length(name));
    }
    return name.length == 0;
}

static bool read_entrant(Entrant *entrant, const char *argument, Problem *problem) {
    Span command = span_of(argument);
    Span name = span_trim(span_take_until(&command, '='));
    if (name.length == 0 || span_trim(command).length == 0) {
        return problem_set(problem,
                           "an entrant is NAME=COMMAND, such as ann='python3 bot.py', not '%s'",
                           span_quote(span_of(argument)).text);
    }
    if (!is_printable(name)) {
        return problem_set(problem, "the name '%s' is not printable UTF-8 text",
                           span_quote(name).text);
    }
    entrant->name = g_strndup(name.start, name.length);
    entrant->file_name = g_uri_escape_string(entrant->name, NULL, true);
    entrant->command = command.start;
    return strlen(entrant->file_name) <= LONGEST_FILE_NAME ||
           problem_set(problem, "the name that begins '%s' is too long", span_quote(name).text);
}

/* Some file systems ignore letter case and the way an accent is encoded, so this does too. */
static char *comparable_name(const Entrant *entrant) {
    g_autofree char *folded = g_utf8_casefold(entrant->name, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

bool entrants_read(Entrants *entrants, const CommandLine *line, Problem *problem) {
    *entrants =
        (Entrants){g_new0(Entrant, line->entrant_count), line->entrant_count, line->is_duel};
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < entrants->count; i++) {
        Entrant *entrant = &entrants->list[i];
        if (!read_entrant(entrant, line->entrants[i], problem)) {
            return false;
        }
        if (!g_hash_table_add(names, comparable_name(entrant))) {
            return problem_set(problem, "two entrants have the name '%s'", entrant->name);
        }
    }
    if (entrants->is_duel && entrants->count < 2) {
        return problem_set(problem, "--duel needs at least two entrants, each as NAME=COMMAND");
    }
    return entrants->count > 0 ||
           problem_set(problem, "contest needs at least one entrant, as NAME=COMMAND");
}

void entrant_add_game(Entrant *entrant, int32_t score, Verdict verdict) {
    entrant->scores = memory_reserve(entrant->scores, sizeof *entrant->scores, entrant->games + 1,
                                     &entrant->capacity);
    entrant->scores[entrant->games++] = score;
    entrant->total += score;
    entrant->verdicts[verdict]++;
}

void entrants_free(Entrants *entrants) {
    for (size_t i = 0; i < entrants->count; i++) {
        g_free(entrants->list[i].name);
        g_free(entrants->list[i].file_name);
        free(entrants->list[i].scores);
    }
    g_free(entrants->list);
}

/* ---- Ranking ---- */

static double points_of(const Entrant *entrant) {
    return (double)entrant->verdicts[VERDICT_WIN] + (double)entrant->verdicts[VERDICT_DRAW] / 2;
}

/* Every entrant has played the same number of games, so totals can be compared in place of
 * means. */
static bool is_ahead(const Entrants *entrants, const Entrant *a, const Entrant *b) {
    return entrants->is_duel ? points_of(a) > points_of(b) : a->total > b->total;
}

static size_t rank_of(const Entrants *entrants, const Entrant *entrant) {
    size_t rank = 1;
    for (size_t i = 0; i < entrants->count; i++) {
        rank += is_ahead(entrants, &entrants->list[i], entrant);
    }
    return rank;
}

static int compare_scores(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static double mean_of(const Entrant *entrant) {
    return (double)entrant->total / (double)entrant->games;
}

static double median_of(const Entrant *entrant) {
    const int32_t *sorted = entrant->scores;
    size_t lower = (entrant->games - 1) / 2;
    size_t upper = entrant->games / 2;
    return ((double)sorted[lower] + sorted[upper]) / 2;
}

/* ---- The table ---- */

static void write_json_row(const Entrants *entrants, const Entrant *entrant, Text *text) {
    text_print(text, "%s\n{\"rank\":%zu,\"name\":", text->bytes[text->length - 1] == '[' ? "" : ",",
               rank_of(entrants, entrant));
    json_write_string(span_of(entrant->name), text);
    text_print(text, ",\"games\":%zu,\"mean\":%.15g,\"median\":%.15g,\"best\":%d,\"forfeits\":%zu",
               entrant->games, mean_of(entrant), median_of(entrant),
               entrant->scores[entrant->games - 1], entrant->forfeits);
    if (entrants->is_duel) {
        text_print(text, ",\"wins\":%zu,\"draws\":%zu,\"losses\":%zu",
                   entrant->verdicts[VERDICT_WIN], entrant->verdicts[VERDICT_DRAW],
                   entrant->verdicts[VERDICT_LOSS]);
    }
    text_add(text, span_of("}"));
}

/* How many of a terminal's columns the name takes. */
static int width_of(const char *name) {
    int width = 0;
    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

/* Appends the name, and pads it to the width of its column. */
static void write_name(const Entrants *entrants, const char *name, Text *text) {
    int column = width_of("name");
    for (size_t i = 0; i < entrants->count; i++) {
        column = MAX(column, width_of(entrants->list[i].name));
    }
    text_print(text, "  %s%*s", name, column - width_of(name), "");
}

static void write_heading(const Entrants *entrants, Text *text) {
    text_add(text, span_of("rank"));
    write_name(entrants, "name", text);
    if (entrants->is_duel) {
        text_print(text, " %8s %6s %6s %7s", "points", "wins", "draws", "losses");
    }
    text_print(text, " %6s %8s %8s %6s %9s\n", "games", "mean", "median", "best", "forfeits");
}

static void write_row(const Entrants *entrants, const Entrant *entrant, Text *text) {
    text_print(text, "%4zu", rank_of(entrants, entrant));
    write_name(entrants, entrant->name, text);
    if (entrants->is_duel) {
        text_print(text, " %8.1f %6zu %6zu %7zu", points_of(entrant),
                   entrant->verdicts[VERDICT_WIN], entrant->verdicts[VERDICT_DRAW],
                   entrant->verdicts[VERDICT_LOSS]);
    }
    text_print(text, " %6zu %8.2f %8.1f %6d %9zu\n", entrant->games, mean_of(entrant),
               median_of(entrant), entrant->scores[entrant->games - 1], entrant->forfeits);
}

/* Entrants that share a rank stay in the order of the command line. */
void entrants_write_table(Entrants *entrants, bool as_json, Text *text) {
    if (as_json) {
        text_add(text, span_of("["));
    } else {
        write_heading(entrants, text);
    }
    for (size_t rank = 1; rank <= entrants->count; rank++) {
        for (Entrant *entrant = entrants->list; entrant < entrants->list + entrants->count;
             entrant++) {
            if (rank_of(entrants, entrant) == rank) {
                qsort(entrant->scores, entrant->games, sizeof *entrant->scores, compare_scores);
                (as_json ? write_json_row : write_row)(entrants, entrant, text);
            }
        }
    }
    text_add(text, span_of(as_json ? "\n]\n" : ""));
}
