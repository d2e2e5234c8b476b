/* snake verify */
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "formats/replay_text.h"
#include "platform/cli/commands.h"
#include "platform/cli/trace.h"
#include "platform/desktop/files.h"

#include <stdlib.h>

bool command_read_replay(const CommandLine *line, Replay *replay, Problem *problem) {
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

static bool verify(const CommandLine *line, const Replay *replay, SnakeModel *model,
                   Problem *problem) {
    Trace trace;
    if (!replay_run(replay, model, problem)) {
        return problem_locate(problem, "%s", line->file);
    }
    if (!trace_open(&trace, line->trace_path, problem)) {
        return false;
    }
    /* A trace gets a run of its own, so that a false replay prints no game at all. */
    if (line->trace_path != NULL) {
        snake_model_observe(model, trace_observer(&trace));
        replay_run(replay, model, problem);
    }
    trace_print_result(&trace, model, false);
    return trace_close(&trace, problem);
}

Status command_verify(const CommandLine *line, Problem *problem) {
    Replay replay = {0};
    SnakeModel *model = memory_new(sizeof *model);
    bool is_done =
        command_read_replay(line, &replay, problem) && verify(line, &replay, model, problem);
    free(model);
    replay_free(&replay);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
