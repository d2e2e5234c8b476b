#include "formats/replay_text.h"

#include "formats/lines.h"
#include "formats/maze/text.h"
#include "options/mazes.h"
#include "options/options.h"
#include "options/rounds.h"
#include "records/rule_set.h"

#include <stdio.h>

/* Lines are kept short, so that mail programs do not wrap them. */
enum { TURNS_PER_LINE = 5 };

/* The version that added the line "starts swapped". */
enum { SWAPPED_STARTS_VERSION = 3 };

enum { CHECKSUM_SIZE = sizeof "0123abcd" };

/* A maze is written as its rows and never by name, so that the replay depends on no other file. */
static void write_rules(const Rules *rules, Text *text) {
    RuleSet set = rule_set_of(rules);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (OPTION_TABLE[id].has_field && option_is_recorded(id, set.values[id])) {
            text_print(text, "%s ", OPTION_TABLE[id].name);
            option_write(id, set.values[id], text);
            text_add(text, span_of("\n"));
        }
    }
    if (set.values[OPTION_MAZE] != MAZE_NONE) {
        maze_text_write(&rules->maze, "maze ", text);
    }
    if (rules->maze.start != USUAL_START) {
        maze_text_write_start(&rules->maze, text);
    }
}

static void write_turns(const char *name, const KeyScript *turns, Text *text) {
    for (size_t i = 0; i < turns->count; i++) {
        bool ends_line = (i + 1) % TURNS_PER_LINE == 0 || i + 1 == turns->count;
        text_print(text, "%s %d:%s%s", i % TURNS_PER_LINE == 0 ? name : "", turns->presses[i].frame,
                   key_script_name(turns->presses[i].key), ends_line ? "\n" : "");
    }
}

static void write_round(const Replay *replay, Text *text) {
    const PlayerOutcome *second = &replay->outcome.players[PLAYER_TWO];
    text_print(text, "second %s\nwins1 %d\nwins2 %d\n", OPPONENT_NAMES[replay->rules.opponent],
               replay->match.wins[PLAYER_ONE], replay->match.wins[PLAYER_TWO]);
    if (replay->rules.swaps_starts) {
        text_add(text, span_of("starts swapped\n"));
    }
    write_turns("turns2", &replay->turns[PLAYER_TWO], text);
    text_print(text, "eaten2 %d\nlength2 %d\nstate2 %s\n", second->eaten, second->length,
               STATE_NAMES[second->state]);
}

/* The checksum is of the text as this function writes it. The reader writes the replay again to
 * check it, so a copy's encoding and line endings do not matter. */
static void write_checked_part(const Replay *replay, uint32_t version, Text *text,
                               char checksum[CHECKSUM_SIZE]) {
    size_t start = text->length;
    const Outcome *outcome = &replay->outcome;
    const PlayerOutcome *first = &outcome->players[PLAYER_ONE];
    text_print(text, "snake replay %u\nseed %u\n", version, replay->seed);
    write_rules(&replay->rules, text);
    write_turns("turns", &replay->turns[PLAYER_ONE], text);
    text_print(text, "frames %d\neaten %d\nmissed %d\nlength %d\nscore %d\nstate %s\n",
               outcome->frames, first->eaten, outcome->missed, first->length, outcome->score,
               STATE_NAMES[first->state]);
    if (rules_are_for_round(&replay->rules)) {
        write_round(replay, text);
    }
    snprintf(checksum, CHECKSUM_SIZE, "%08x",
             span_hash((Span){text->bytes + start, text->length - start}));
}

static uint32_t later_of(uint32_t version, uint32_t other) {
    return version > other ? version : other;
}

static uint32_t version_for(const Rules *rules) {
    RuleSet set = rule_set_of(rules);
    uint32_t for_options = rule_set_version(&set);
    uint32_t for_the_rest = rules_are_for_round(rules) || rules->maze.start != USUAL_START ? 2 : 1;
    return later_of(for_options, rules->swaps_starts ? SWAPPED_STARTS_VERSION : for_the_rest);
}

bool replay_text_write(const Replay *replay, Text *text, Problem *problem) {
    char checksum[CHECKSUM_SIZE];
    write_checked_part(replay, version_for(&replay->rules), text, checksum);
    text_print(text, "check %s\n", checksum);
    if (replay->outcome.frames > REPLAY_FRAME_LIMIT || text->length > REPLAY_FILE_LIMIT) {
        return problem_set(problem, "the game is too long for a replay (%d frames or %d MiB)",
                           REPLAY_FRAME_LIMIT, REPLAY_FILE_LIMIT >> 20);
    }
    return true;
}

/* The reader looks one line ahead. `name` and `value` belong to the next line, and are empty at the
 * end of the file. */
typedef struct {
    Lines lines;
    Span name;
    Span value;
    Problem *problem;
} Reader;

static void advance(Reader *reader) {
    Span line = span_of("");
    lines_next_filled(&reader->lines, &line);
    reader->name = span_take_word(&line);
    reader->value = span_trim(line);
}

static bool expect(Reader *reader, const char *name) {
    if (reader->name.length == 0) {
        return problem_set(reader->problem, "the file is cut off before its '%s' line", name);
    }
    return span_is(reader->name, name) || problem_set(reader->problem, "expected '%s', not '%s'",
                                                      name, span_quote(reader->name).text);
}

static bool read_number(Reader *reader, const char *name, uint32_t high, uint32_t *number) {
    if (!expect(reader, name)) {
        return false;
    }
    if (!span_to_number(reader->value, 0, high, number)) {
        return problem_set(reader->problem, "%s must be a number up to %u, not '%s'", name, high,
                           span_quote(reader->value).text);
    }
    advance(reader);
    return true;
}

static bool read_count(Reader *reader, const char *name, int32_t high, int32_t *count) {
    uint32_t number = 0;
    bool is_read = read_number(reader, name, (uint32_t)high, &number);
    *count = (int32_t)number;
    return is_read;
}

static bool read_maze(Reader *reader, Options *options) {
    Maze *maze = &options->file_maze;
    for (; span_is(reader->name, "maze"); advance(reader)) {
        options->values[OPTION_MAZE] = MAZE_FROM_FILE;
        if (!maze_text_add_row(maze, reader->value, reader->problem)) {
            return false;
        }
    }
    if (maze->height > 0 &&
        (maze->width != options->values[OPTION_WIDTH] ||
         maze->height != options->values[OPTION_HEIGHT] || maze->height < MIN_SIDE)) {
        return problem_set(reader->problem, "the maze is not of the board's width and height");
    }
    if (maze->height > 0 && reader->lines.version > 1 && span_is(reader->name, "start")) {
        if (!maze_text_set_start(maze, reader->value, reader->problem)) {
            return false;
        }
        advance(reader);
    }
    return true;
}

/* A rule with no line has its default. */
static bool read_rules(Reader *reader, Rules *rules) {
    Options options = options_default();
    for (OptionId id; option_find(reader->name, &id) && OPTION_TABLE[id].has_field;
         advance(reader)) {
        if (!options_set(&options, id, reader->value, reader->problem)) {
            return false;
        }
    }
    if (!read_maze(reader, &options) || !options_check(&options, reader->problem)) {
        return false;
    }
    *rules = options_to_rules(&options);
    return true;
}

/* A Classic replay leaves cancelled turns out, so it must not contain a cancel. */
static bool has_stray_cancel(const Rules *rules, const KeyScript *turns) {
    return rules->mode == MODE_CLASSIC && turns->presses[turns->count - 1].key == CANCEL_KEY;
}

static bool read_turns(Reader *reader, const char *name, const Rules *rules, KeyScript *turns) {
    for (; span_is(reader->name, name); advance(reader)) {
        for (Span turn = span_take_word(&reader->value); turn.length > 0;
             turn = span_take_word(&reader->value)) {
            if (!key_script_add_text(turns, turn) || has_stray_cancel(rules, turns)) {
                return problem_set(reader->problem, "'%s' is not a turn such as 5:left",
                                   span_quote(turn).text);
            }
        }
    }
    return true;
}

static bool read_state(Reader *reader, const char *name, GameState *state) {
    if (!expect(reader, name)) {
        return false;
    }
    for (int named = STATE_PLAYING; named < STATE_COUNT; named++) {
        if (span_is(reader->value, STATE_NAMES[named])) {
            *state = (GameState)named;
            advance(reader);
            return true;
        }
    }
    return problem_set(reader->problem, "unknown state '%s'", span_quote(reader->value).text);
}

static bool read_outcome(Reader *reader, Outcome *outcome) {
    PlayerOutcome *first = &outcome->players[PLAYER_ONE];
    return read_count(reader, "frames", REPLAY_FRAME_LIMIT, &outcome->frames) &&
           read_count(reader, "eaten", INT32_MAX, &first->eaten) &&
           read_count(reader, "missed", INT32_MAX, &outcome->missed) &&
           read_count(reader, "length", MAX_CELLS, &first->length) &&
           read_count(reader, "score", INT32_MAX, &outcome->score) &&
           read_state(reader, "state", &first->state);
}

static bool read_opponent(Reader *reader, Rules *rules) {
    rules->opponent = opponent_from_name(reader->value);
    if (rules->opponent == OPPONENT_NONE) {
        return problem_set(reader->problem, "second must be person, easy, normal or hard, not '%s'",
                           span_quote(reader->value).text);
    }
    if (!rounds_check(rules, reader->problem)) {
        return false;
    }
    advance(reader);
    return true;
}

static bool read_starts(Reader *reader, Rules *rules) {
    if (reader->lines.version < SWAPPED_STARTS_VERSION || !span_is(reader->name, "starts")) {
        return true;
    }
    if (!span_is(reader->value, "swapped")) {
        return problem_set(reader->problem, "starts must be swapped, not '%s'",
                           span_quote(reader->value).text);
    }
    rules->swaps_starts = true;
    advance(reader);
    return true;
}

static bool read_round(Reader *reader, Replay *replay) {
    PlayerOutcome *second = &replay->outcome.players[PLAYER_TWO];
    return read_opponent(reader, &replay->rules) &&
           read_count(reader, "wins1", MATCH_WINS - 1, &replay->match.wins[PLAYER_ONE]) &&
           read_count(reader, "wins2", MATCH_WINS - 1, &replay->match.wins[PLAYER_TWO]) &&
           read_starts(reader, &replay->rules) &&
           read_turns(reader, "turns2", &replay->rules, &replay->turns[PLAYER_TWO]) &&
           read_count(reader, "eaten2", INT32_MAX, &second->eaten) &&
           read_count(reader, "length2", MAX_CELLS, &second->length) &&
           read_state(reader, "state2", &second->state);
}

static bool read_checksum(Reader *reader, const Replay *replay) {
    if (!expect(reader, "check")) {
        return false;
    }
    Text rewritten = {0};
    char checksum[CHECKSUM_SIZE];
    write_checked_part(replay, reader->lines.version, &rewritten, checksum);
    text_free(&rewritten);
    if (!span_is(reader->value, checksum)) {
        return problem_set(reader->problem, "the check does not match, so the file is damaged");
    }
    advance(reader);
    return reader->name.length == 0 ||
           problem_set(reader->problem, "there is more text after the check");
}

static bool read_body(Reader *reader, Replay *replay) {
    advance(reader);
    bool is_valid = read_number(reader, "seed", UINT32_MAX, &replay->seed) &&
                    read_rules(reader, &replay->rules) &&
                    read_turns(reader, "turns", &replay->rules, &replay->turns[PLAYER_ONE]) &&
                    read_outcome(reader, &replay->outcome) &&
                    (!span_is(reader->name, "second") || read_round(reader, replay)) &&
                    read_checksum(reader, replay);
    return is_valid || lines_blame(&reader->lines, reader->problem);
}

bool replay_text_parse(Span file, Replay *replay, Problem *problem) {
    Reader reader = {.problem = problem};
    Replay parsed = {0};
    uint32_t newest = later_of(option_newest_version(), SWAPPED_STARTS_VERSION);
    bool is_valid = lines_open(&reader.lines, file, problem) &&
                    lines_read_header(&reader.lines, "replay", newest, problem) &&
                    read_body(&reader, &parsed);
    lines_close(&reader.lines);
    if (is_valid) {
        *replay = parsed;
    } else {
        replay_free(&parsed);
    }
    return is_valid;
}

bool replay_text_is_replay(Span file) {
    return lines_have_header(file, "replay");
}
