/* snake verify and snake share, which read a replay without a window. */
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "platform/cli/commands.h"
#include "platform/cli/trace.h"

#include <stdio.h>
#include <stdlib.h>

static bool verify(const CommandLine *line, const Replay *replay, SnakeModel *model,
                   Problem *problem) {
    Trace trace;
    if (!replay_run(replay, model, problem)) {
        return problem_locate(problem, "%s", line->file);
    }
    if (!trace_open(&trace, line->trace_path, problem)) {
        return false;
    }
    /* A trace gets a run of its own, so that an invalid replay prints no game at all. */
    if (line->trace_path != NULL) {
        snake_model_observe(model, trace_observer(&trace));
        replay_run(replay, model, problem);
    }
    trace_print_result(&trace, model, (GameSetup){GAME_PLAIN});
    return trace_close(&trace, problem);
}

Status command_verify(const CommandLine *line, Problem *problem) {
    Replay replay = {0};
    SnakeModel *model = memory_new(sizeof *model);
    bool is_done =
        command_line_read_game(line, &replay, problem) && verify(line, &replay, model, problem);
    free(model);
    replay_free(&replay);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}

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
    bool is_done = command_line_read_game(line, &replay, problem) &&
                   (print_code(&replay, problem) || problem_locate(problem, "%s", line->file));
    replay_free(&replay);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
