/* snake verify */
#include "desktop/commands.h"
#include "desktop/files.h"
#include "desktop/trace.h"
#include "records/memory.h"
#include "records/replay_text.h"

#include <stdlib.h>

bool command_read_replay(const CommandLine *line, Replay *replay, Problem *problem) {
    Text contents = {0};
    bool is_true = file_read(line->file, REPLAY_FILE_LIMIT, &contents, problem) == READ_DONE &&
                   replay_text_parse(text_span(&contents), replay, problem) &&
                   replay_verify(replay, problem);
    text_free(&contents);
    return is_true || problem_locate(problem, "%s", line->file);
}

Status command_verify(const CommandLine *line, Problem *problem) {
    Replay replay = {0};
    Trace trace;
    /* It is checked before it is traced, so that a damaged replay prints no game at all. */
    bool is_done = command_read_replay(line, &replay, problem) &&
                   trace_open(&trace, line->trace_path, false, problem);
    if (is_done) {
        SnakeModel *model = memory_new(sizeof *model);
        snake_model_observe(model, trace_observer(&trace));
        replay_run(&replay, model, problem);
        trace_print_result(&trace, model);
        is_done = trace_close(&trace, problem);
        free(model);
    }
    replay_free(&replay);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
