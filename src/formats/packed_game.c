/* Each pass_ function is used both to write and to read, as range_coder.h explains. It gives the
 * coder the values in `given`, and stores what the coder returns in `passed`. When reading, `given`
 * is an empty game. */
#include "formats/packed_game.h"

#include "formats/maze/code.h"
#include "options/mazes.h"
#include "options/options.h"

/* The rules are listed explicitly, so that adding or moving an option does not change the
 * format. */
static const uint8_t RULES[] = {OPTION_WIDTH,
                                OPTION_HEIGHT,
                                OPTION_WALLS,
                                OPTION_SPEED,
                                OPTION_INITIAL_LENGTH,
                                OPTION_LENGTH_INCREMENT,
                                OPTION_MAX_FLIES,
                                OPTION_SCORING,
                                OPTION_STEERING,
                                OPTION_MODE,
                                OPTION_GOAL};

/* Players press keys in a rhythm. So the coder keeps separate odds for each number of frames since
 * the last key, up to this many. */
enum { LONGEST_WAIT = 24 };

typedef struct {
    RangeCoder coder;
    const Replay *given;
    Replay *passed;
    Problem *problem;
} Passage;

static bool pass_option(Passage *passage, OptionId option, Options *options) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    int32_t value = range_coder_number(&passage->coder, options->values[option]);
    int32_t high = spec->choices != NULL ? option_choice_count(option) - 1 : spec->high;
    options->values[option] = value;
    return (value >= spec->low && value <= high) ||
           problem_set(passage->problem, "%s cannot be %d", spec->name, value);
}

static bool pass_maze(Passage *passage, Options *options) {
    if (!range_coder_bit(&passage->coder, NULL, options->values[OPTION_MAZE] == MAZE_FROM_FILE)) {
        return pass_option(passage, OPTION_MAZE, options);
    }
    options->values[OPTION_MAZE] = MAZE_FROM_FILE;
    options->file_maze = (Maze){options->values[OPTION_WIDTH], options->values[OPTION_HEIGHT]};
    return maze_code_pass_drawing(&passage->coder, &passage->given->rules.maze, &options->file_maze,
                                  passage->problem);
}

static bool pass_rules(Passage *passage) {
    Options given = options_from_rules(&passage->given->rules);
    Options options = options_default();
    for (size_t i = 0; i < sizeof RULES; i++) {
        options.values[RULES[i]] = given.values[RULES[i]];
        if (!pass_option(passage, (OptionId)RULES[i], &options)) {
            return false;
        }
    }
    options.values[OPTION_MAZE] = given.values[OPTION_MAZE];
    if (!pass_maze(passage, &options) || !options_check(&options, passage->problem)) {
        return false;
    }
    passage->passed->rules = options_to_rules(&options);
    return true;
}

static bool pass_outcome(Passage *passage) {
    RangeCoder *coder = &passage->coder;
    const Outcome *given = &passage->given->outcome;
    Outcome *passed = &passage->passed->outcome;
    passed->frames = range_coder_number(coder, given->frames);
    passed->players[PLAYER_ONE].eaten = range_coder_number(coder, given->players[PLAYER_ONE].eaten);
    passed->missed = range_coder_number(coder, given->missed);
    passed->players[PLAYER_ONE].length =
        range_coder_number(coder, given->players[PLAYER_ONE].length);
    passed->score = range_coder_number(coder, given->score);
    int32_t state = range_coder_number(coder, (int32_t)given->players[PLAYER_ONE].state);
    if (state > STATE_RETIRED) {
        return problem_set(passage->problem, "state cannot be %d", state);
    }
    passed->players[PLAYER_ONE].state = (GameState)state;
    return passed->frames <= PACKED_FRAME_LIMIT ||
           problem_set(passage->problem, "the game is too long for a code (over %d frames)",
                       PACKED_FRAME_LIMIT);
}

/* A key is stored as the number of quarter turns from the previous key. That is nearly always 1 or
 * 3 with absolute steering, and 0 or 2 with relative steering, so it compresses well. */
typedef struct {
    uint32_t key;
    uint32_t quarters;
    Odds is_cancel;
    Odds is_odd;
    Odds is_far[DIRECTION_COUNT]; /* indexed by the previous key's quarter turns */
} KeyHistory;

static Direction pass_key(Passage *passage, KeyHistory *history, Direction key) {
    RangeCoder *coder = &passage->coder;
    bool can_cancel = passage->passed->rules.mode != MODE_CLASSIC;
    if (can_cancel && range_coder_bit(coder, &history->is_cancel, key == CANCEL_KEY)) {
        return CANCEL_KEY;
    }
    uint32_t quarters = ((uint32_t)key - history->key) % DIRECTION_COUNT;
    bool is_odd = range_coder_bit(coder, &history->is_odd, quarters % 2 == 1);
    bool is_far = range_coder_bit(coder, &history->is_far[history->quarters], quarters >= 2);
    history->quarters = 2U * is_far + is_odd;
    history->key = (history->key + history->quarters) % DIRECTION_COUNT;
    return (Direction)history->key;
}

/* For each frame, a yes and a key are stored for every key that was pressed, and then a no. An
 * unfinished game may have keys for the frame after its last. */
static bool pass_turns(Passage *passage) {
    const KeyScript *given = &passage->given->turns[PLAYER_ONE];
    KeyScript *passed = &passage->passed->turns[PLAYER_ONE];
    Odds is_pressed[LONGEST_WAIT + 1] = {0};
    KeyHistory history = {0};
    int32_t wait = 0;
    int32_t frame = 1;
    while (frame <= passage->passed->outcome.frames + 1 && !passage->coder.has_run_out) {
        ScriptedKey next = passed->count < given->count ? given->presses[passed->count]
                                                        : (ScriptedKey){.frame = INT32_MAX};
        if (!range_coder_bit(&passage->coder, &is_pressed[wait], next.frame <= frame)) {
            wait += wait < LONGEST_WAIT;
            frame++;
        } else if (passed->count < PACKED_TURN_LIMIT) {
            key_script_add(passed, frame, pass_key(passage, &history, next.key));
            wait = 0;
        } else {
            return problem_set(passage->problem, "the game is too long for a code (over %d turns)",
                               PACKED_TURN_LIMIT);
        }
    }
    return true;
}

static bool pass_game(Passage *passage) {
    passage->passed->seed = range_coder_bits(&passage->coder, 32, passage->given->seed);
    if (!pass_rules(passage)) {
        return false;
    }
    if (passage->coder.written != NULL &&
        !rules_equal(&passage->passed->rules, &passage->given->rules)) {
        return problem_set(passage->problem,
                           rules_are_for_round(&passage->given->rules)
                               ? N_("only a game for one player can be a challenge")
                               : N_("the game has a rule that a code cannot hold"));
    }
    return pass_outcome(passage) && pass_turns(passage);
}

static bool pass_notes(Passage *passage, const ChallengeNotes *given, ChallengeNotes *passed) {
    RangeCoder *coder = &passage->coder;
    passed->answer.is_answer = range_coder_bit(coder, NULL, given->answer.is_answer);
    if (passed->answer.is_answer) {
        passed->answer.score = range_coder_number(coder, given->answer.score);
        passed->answer.time = range_coder_number(coder, given->answer.time);
    }
    return maze_code_pass_name(coder, given->maze_name, passed->maze_name, passage->problem);
}

bool packed_game_write(const Replay *game, const ChallengeNotes *notes, Text *text,
                       Problem *problem) {
    Replay copy = {0};
    Passage passage = {range_coder_writer(text), game, &copy, problem};
    bool is_written =
        pass_game(&passage) && (notes == NULL || pass_notes(&passage, notes, &(ChallengeNotes){0}));
    replay_free(&copy);
    return is_written;
}

bool packed_game_read(Span digits, Replay *game, ChallengeNotes *notes, Problem *problem) {
    Replay empty = {0};
    Passage passage = {range_coder_reader(digits), &empty, game, problem};
    return pass_game(&passage) &&
           (notes == NULL || pass_notes(&passage, &(ChallengeNotes){0}, notes)) &&
           (range_coder_is_spent(&passage.coder) ||
            problem_set(problem, "it does not end with its game"));
}
