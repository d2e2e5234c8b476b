/* snake share */
#include "formats/challenge_code.h"
#include "platform/cli/commands.h"
#include "platform/cli/given_game.h"

#include <stdio.h>

static bool print_code(const Replay *replay, Problem *problem) {
    Text code = {0};
    bool has_code = challenge_code_write(replay, &code, problem) && replay_verify(replay, problem);
    if (has_code) {
        puts(code.bytes);
    }
    text_free(&code);
    return has_code;
}

Status command_share(const CommandLine *line, Problem *problem) {
    Replay replay = {0};
    bool is_done = given_game_read(line, &replay, problem) &&
                   (print_code(&replay, problem) || problem_locate(problem, "%s", line->file));
    replay_free(&replay);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
