#include "platform/cli/given_game.h"

#include "formats/challenge_code.h"
#include "formats/replay_text.h"
#include "platform/desktop/files.h"

bool given_game_read(const CommandLine *line, Replay *replay, Problem *problem) {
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
