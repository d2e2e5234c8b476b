#include "platform/cli/command_line.h"

#include "formats/challenge_code.h"
#include "formats/maze/code.h"
#include "formats/maze/file.h"
#include "formats/replay_text.h"
#include "options/mazes.h"
#include "platform/desktop/files.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { LARGEST_COUNT = 2000000000 };

typedef struct {
    CommandLine *line;
    char *const *next; /* the next argument; the last is NULL */
    bool has_command;
    bool flags_have_ended;
    /* For each command, the first flag given that the command does not accept. */
    const char *stray_flags[SUBCOMMAND_COUNT];
    Problem *problem;
} Parser;

static bool is_exactly(Span span, const char *word) {
    return strlen(word) == span.length && memcmp(span.start, word, span.length) == 0;
}

static void note_stray_flag(Parser *parser, const char *flag, int commands) {
    for (int command = 0; command < SUBCOMMAND_COUNT; command++) {
        if ((commands & 1 << command) == 0 && parser->stray_flags[command] == NULL) {
            parser->stray_flags[command] = flag;
        }
    }
}

static const char *take_value(Parser *parser, const char *attached) {
    return attached != NULL || *parser->next == NULL ? attached : *parser->next++;
}

/* Whether --maze was given a code and not a file. A damaged code counts, so that the error message
 * can say what is wrong with it. */
static bool is_maze_code(const char *value) {
    return !g_file_test(value, G_FILE_TEST_EXISTS) &&
           (strstr(value, "Snk") != NULL || maze_code_is_in(span_of(value)));
}

static bool read_maze_code(const char *text, Options *options, Problem *problem) {
    Maze maze;
    char name[MAZE_NAME_SIZE];
    if (!maze_code_read(span_of(text), &maze, name, problem)) {
        return problem_locate(problem, "--maze: there is no such file, and as a code");
    }
    options_choose_maze(options, &maze, name);
    return true;
}

static int commands_for(OptionId option) {
    int commands = OPTION_TABLE[option].is_rule ? FOR_GAMES : FOR_GAMES | FOR_REPLAY;
    return option == OPTION_SITE ? commands | 1 << SUBCOMMAND_SHARE : commands;
}

static bool read_option(Parser *parser, OptionId option, const char *attached) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    const char *value = take_value(parser, attached);
    note_stray_flag(parser, spec->name, commands_for(option));
    if (option == OPTION_MAZE && value != NULL && is_maze_code(value)) {
        return read_maze_code(value, &parser->line->launch.overrides, parser->problem);
    }
    if (spec->is_text && value == NULL) {
        return problem_set(parser->problem, "--%s needs a value: %s", spec->name, spec->accepts);
    }
    return launch_set(&parser->line->launch, span_of(spec->name),
                      span_of(value != NULL ? value : ""), parser->problem) ||
           problem_set(parser->problem, "--%s", parser->problem->text);
}

/* On failure, `value` is set to the entry that is not valid. */
static bool read_keys(Span *value, KeyScript *keys) {
    for (Span list = *value; list.length > 0;) {
        *value = span_trim(span_take_until(&list, ','));
        if (!key_script_add_text(keys, *value)) {
            return false;
        }
    }
    return true;
}

static bool read_seconds(Span value, int64_t *microseconds) {
    char *end = NULL;
    double seconds = g_ascii_strtod(value.start, &end);
    bool is_valid = strspn(value.start, "0123456789.") == value.length && *end == '\0' &&
                    seconds >= 0.001 && seconds <= 86400;
    *microseconds = is_valid ? llround(seconds * MICROSECONDS) : 0;
    return is_valid;
}

static bool set_bot(CommandLine *line, FlagId flag, Span command) {
    int player = flag == FLAG_BOT ? PLAYER_ONE : PLAYER_TWO;
    if (line->bots[player] != NULL) {
        line->repeated_bot_flag = FLAG_TABLE[flag].name;
    }
    line->bots[player] = command.start;
    return span_trim(command).length > 0;
}

static bool apply_flag(CommandLine *line, FlagId flag, Span *value) {
    Problem ignored; /* the message comes from the table of flags */
    switch (flag) {
    case FLAG_SEED:
    case FLAG_GARDEN:
    case FLAG_DAY:
    case FLAG_PLAYERS:
    case FLAG_RIVAL:
        return launch_set(&line->launch, span_of(FLAG_TABLE[flag].name), *value, &ignored);
    case FLAG_CHALLENGE:
        line->challenge = value->start;
        return true;
    case FLAG_BOT:
    case FLAG_BOT2:
        return set_bot(line, flag, *value);
    case FLAG_BOT_TIMEOUT:
        return read_seconds(*value, &line->bot_timeout);
    case FLAG_RECORD:
    case FLAG_TRACE:
        *(flag == FLAG_TRACE ? &line->trace_path : &line->record_path) = value->start;
        return value->length > 0;
    case FLAG_KEEP:
        line->keep_folder = value->start;
        return value->length > 0;
    case FLAG_KEYS:
    case FLAG_KEYS2:
        return read_keys(value, &line->keys[flag == FLAG_KEYS ? PLAYER_ONE : PLAYER_TWO]);
    case FLAG_FRAMES:
        return span_to_number(*value, 0, LARGEST_COUNT, &line->frames);
    case FLAG_GAMES:
        return span_to_number(*value, 1, LARGEST_COUNT, &line->games);
    default:
        line->launch.is_daily |= flag == FLAG_DAILY;
        line->launch.is_autopilot |= flag == FLAG_AUTOPILOT;
        line->is_duel |= flag == FLAG_DUEL;
        line->wants_json |= flag == FLAG_JSON;
        line->wants_help |= flag == FLAG_HELP;
        line->wants_version |= flag == FLAG_VERSION;
        return true;
    }
}

static bool read_flag(Parser *parser, FlagId flag, const char *attached) {
    const FlagSpec *spec = &FLAG_TABLE[flag];
    note_stray_flag(parser, spec->name, spec->commands);
    if (spec->value == NULL && attached != NULL) {
        return problem_set(parser->problem, "--%s accepts no value", spec->name);
    }
    const char *given = spec->value != NULL ? take_value(parser, attached) : "";
    if (given == NULL) {
        return problem_set(parser->problem, "--%s needs a value: %s", spec->name, spec->accepts);
    }
    Span value = span_of(given);
    return apply_flag(parser->line, flag, &value) ||
           problem_set(parser->problem, "--%s accepts %s, not '%s'", spec->name, spec->accepts,
                       span_quote(value).text);
}

static bool read_dashed(Parser *parser, const char *argument) {
    const char *equals = strchr(argument, '=');
    const char *attached = equals != NULL ? equals + 1 : NULL;
    Span whole = {argument, strcspn(argument, "=")};
    Span name = argument[1] == '-' ? (Span){argument + 2, whole.length - 2} : whole;
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (is_exactly(name, OPTION_TABLE[option].name)) {
            return read_option(parser, (OptionId)option, attached);
        }
    }
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        if (is_exactly(name, FLAG_TABLE[flag].name) ||
            (flag == FLAG_HELP && is_exactly(name, "-h"))) {
            return read_flag(parser, (FlagId)flag, attached);
        }
    }
    return problem_set(parser->problem, "unknown flag %s; --help lists the flags",
                       span_quote(whole).text);
}

static bool read_word(Parser *parser, const char *word) {
    CommandLine *line = parser->line;
    if (line->command == SUBCOMMAND_CONTEST) {
        line->entrants[line->entrant_count++] = word;
        return true;
    }
    if (parser->has_command) {
        if (SUBCOMMAND_TABLE[line->command].file_kind == NULL || line->file != NULL) {
            return problem_set(parser->problem, "unexpected argument '%s'", word);
        }
        line->file = word;
        return true;
    }
    for (int command = 0; command < SUBCOMMAND_COUNT; command++) {
        if (strcmp(word, SUBCOMMAND_TABLE[command].name) == 0) {
            line->command = (Subcommand)command;
            parser->has_command = true;
            return true;
        }
    }
    return problem_set(
        parser->problem,
        "unknown command '%s'; the commands are simulate, contest, replay, verify, share, "
        "export, import and scores",
        word);
}

static bool read_argument(Parser *parser) {
    const char *argument = *parser->next++;
    if (parser->flags_have_ended || argument[0] != '-' || argument[1] == '\0') {
        return read_word(parser, argument);
    }
    parser->flags_have_ended = strcmp(argument, "--") == 0;
    return parser->flags_have_ended || read_dashed(parser, argument);
}

static bool check_flags_belong(const Parser *parser) {
    Subcommand command = parser->line->command;
    return parser->stray_flags[command] == NULL ||
           problem_set(parser->problem, "--%s is not for %s; --help lists what it is for",
                       parser->stray_flags[command], SUBCOMMAND_TABLE[command].name);
}

bool command_line_parse(CommandLine *line, int count, char *const arguments[], Problem *problem) {
    const char *path = count > 0 ? arguments[0] : "snake";
    const char *slash = strrchr(path, '/');
    *line = (CommandLine){.program = slash != NULL ? slash + 1 : path,
                          .launch = launch_default(),
                          .entrants = g_new(const char *, (size_t)count),
                          .frames = DEFAULT_FRAMES};
    Parser parser = {.line = line, .next = arguments + (count > 0), .problem = problem};
    while (*parser.next != NULL && !line->wants_help && !line->wants_version) {
        if (!read_argument(&parser)) {
            return false;
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        key_script_sort(&line->keys[player]);
    }
    if (line->games == 0) {
        line->games = line->command == SUBCOMMAND_CONTEST ? CONTEST_GAMES : 1;
    }
    return line->wants_help || line->wants_version || check_flags_belong(&parser);
}

static bool load_maze(Options *options, Problem *problem) {
    Text contents = {0};
    ReadResult result = file_read(options->maze_path, MAZE_FILE_LIMIT, &contents, problem);
    bool is_read =
        result == READ_DONE && maze_file_parse_into(text_span(&contents), options, problem);
    text_free(&contents);
    if (result == READ_MISSING) {
        options_explain_missing_maze(options, problem);
        return problem_set(problem, "--%s", problem->text);
    }
    if (!is_read) {
        return problem_locate(problem, "--maze %s", options->maze_path);
    }
    /* Make the path absolute, because the Options screen may save it for a run in another
     * folder. */
    g_autofree char *absolute = g_canonicalize_filename(options->maze_path, NULL);
    g_strlcpy(options->maze_path, absolute, sizeof options->maze_path);
    return true;
}

static bool names_a_game(const CommandLine *line) {
    const Launch *launch = &line->launch;
    return line->file != NULL || launch->has_seed || launch->garden != 0 || launch->day != 0 ||
           launch->is_daily || launch->opponent != OPPONENT_NONE ||
           options_give_rules(&launch->overrides);
}

/* The rest of the game treats a bot as the autopilot: it steers, and it sets no score. */
static bool set_up_first_bot(CommandLine *line, Problem *problem) {
    if (line->bots[PLAYER_ONE] == NULL) {
        return true;
    }
    if (line->launch.is_autopilot || line->keys[PLAYER_ONE].count > 0 || line->challenge != NULL) {
        return problem_set(problem, "--bot steers the snake, so it does not go with --autopilot, "
                                    "--keys or --challenge");
    }
    line->launch.is_autopilot = true;
    return true;
}

/* A bot takes the second person's place, so its rounds have the rules of two people's rounds. */
static bool set_up_second_bot(CommandLine *line, Problem *problem) {
    if (line->bots[PLAYER_TWO] == NULL && !line->is_duel) {
        return true;
    }
    const char *flag = FLAG_TABLE[line->is_duel ? FLAG_DUEL : FLAG_BOT2].name;
    Launch *launch = &line->launch;
    if (launch->opponent > OPPONENT_PERSON || line->keys[PLAYER_TWO].count > 0 ||
        line->challenge != NULL) {
        return problem_set(problem,
                           "--%s lets a bot steer the second snake, so it does not go with "
                           "--rival, --keys2 or --challenge",
                           flag);
    }
    launch->opponent = OPPONENT_PERSON;
    launch->has_second_bot = true;
    return launch_check(launch, problem) ||
           problem_set(problem, "--garden, --day and --daily are for one snake, not for --%s",
                       flag);
}

static bool set_up_timeout(CommandLine *line, Problem *problem) {
    if (line->bot_timeout == 0) {
        line->bot_timeout = (int64_t)DEFAULT_BOT_SECONDS * MICROSECONDS;
        return true;
    }
    return line->bots[PLAYER_ONE] != NULL || line->bots[PLAYER_TWO] != NULL ||
           line->command == SUBCOMMAND_CONTEST ||
           problem_set(problem, "--bot-timeout needs --bot or --bot2");
}

static bool check_combination(const CommandLine *line, Problem *problem) {
    const char *command = SUBCOMMAND_TABLE[line->command].name;
    if (line->challenge != NULL && names_a_game(line)) {
        return problem_set(
            problem, "--challenge is a whole game; give no other game, seed or rules with it");
    }
    const char *file_kind = SUBCOMMAND_TABLE[line->command].file_kind;
    if (file_kind != NULL && line->file == NULL && line->challenge == NULL) {
        return problem_set(problem, "%s needs the name of a %s file", command, file_kind);
    }
    if (line->record_path != NULL && line->games > 1) {
        return problem_set(problem, "--record holds one game, so --games accepts only 1");
    }
    bool has_second = line->launch.opponent != OPPONENT_NONE;
    if (line->keys[PLAYER_TWO].count > 0 && !has_second) {
        return problem_set(problem, "--keys2 steers the second snake, so give --players 2");
    }
    if (!launch_check(&line->launch, problem)) {
        return problem_set(problem, "--garden, --day and --daily are %s",
                           has_second ? "for one snake, not for --players 2 or --rival"
                                      : "different games; give only one");
    }
    return true;
}

bool command_line_settle(CommandLine *line, Problem *problem) {
    Options *overrides = &line->launch.overrides;
    bool names_file =
        overrides->values[OPTION_MAZE] == MAZE_FROM_FILE && overrides->maze_path[0] != '\0';
    return check_combination(line, problem) && (!names_file || load_maze(overrides, problem)) &&
           set_up_first_bot(line, problem) && set_up_second_bot(line, problem) &&
           set_up_timeout(line, problem);
}

bool command_line_read_game(const CommandLine *line, Replay *replay, Problem *problem) {
    if (line->challenge != NULL) {
        return challenge_code_read(span_of(line->challenge), replay, problem) ||
               problem_locate(problem, "--challenge");
    }
    Text contents = {0};
    bool is_read = file_read(line->file, REPLAY_FILE_LIMIT, &contents, problem) == READ_DONE &&
                   replay_text_parse(text_span(&contents), replay, problem);
    text_free(&contents);
    return is_read || problem_locate(problem, "%s", line->file);
}

void command_line_free(CommandLine *line) {
    g_free((void *)line->entrants);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        key_script_free(&line->keys[player]);
    }
}
