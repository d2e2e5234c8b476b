#include "platform/cli/combination.h"

#include "formats/maze_file.h"
#include "options/mazes.h"
#include "platform/desktop/files.h"

#include <glib.h>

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
    /* The Options screen may save the path, to be read from another folder. */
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

/* To all but the platform, a bot is the autopilot: it steers, and it sets no score. */
static bool set_up_bot(CommandLine *line, Problem *problem) {
    if (line->bot == NULL) {
        return line->bot_timeout == 0 || problem_set(problem, "--bot-timeout needs --bot");
    }
    if (line->launch.is_autopilot || line->keys.count > 0 || line->challenge != NULL) {
        return problem_set(problem, "--bot steers the snake, so it does not go with --autopilot, "
                                    "--keys or --challenge");
    }
    line->launch.is_autopilot = true;
    if (line->bot_timeout == 0) {
        line->bot_timeout = (int64_t)DEFAULT_BOT_SECONDS * MICROSECONDS;
    }
    return true;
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
    if (line->second_keys.count > 0 && !has_second) {
        return problem_set(problem, "--keys2 steers the second snake, so give --players 2");
    }
    if (!launch_check(&line->launch, problem)) {
        return problem_set(problem, "--garden, --day and --daily are %s",
                           has_second ? "for one snake, not for --players 2 or --rival"
                                      : "different games; give only one");
    }
    return true;
}

bool combination_settle(CommandLine *line, Problem *problem) {
    Options *overrides = &line->launch.overrides;
    return check_combination(line, problem) &&
           (overrides->values[OPTION_MAZE] != MAZE_FROM_FILE || load_maze(overrides, problem)) &&
           set_up_bot(line, problem);
}
