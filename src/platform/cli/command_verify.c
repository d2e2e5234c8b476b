/* snake verify, which plays a replay without a window. */
#include "base/memory.h"
#include "platform/cli/commands.h"
#include "platform/cli/trace.h"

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
    /* The trace comes from a second run, so that an invalid replay prints no trace at all. */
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
