/* snake share, which prints the code of a replay or a maze. */
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "formats/maze/code.h"
#include "formats/maze/file.h"
#include "formats/replay_text.h"
#include "formats/settings.h"
#include "platform/cli/commands.h"
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/files.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_game_code(Span file, Text *code, Problem *problem) {
    Replay replay = {0};
    bool is_written = replay_text_parse(file, &replay, problem) &&
                      challenge_code_write(&replay, code, problem) &&
                      replay_verify(&replay, problem);
    replay_free(&replay);
    return is_written;
}

static bool write_maze_code(const char *path, Span file, Text *code, Problem *problem) {
    Options options = options_default();
    snprintf(options.maze_path, MAZE_PATH_SIZE, "%s", path);
    if (!maze_file_parse_into(file, &options, problem)) {
        return problem_locate(problem, "it is not a replay, and as a maze");
    }
    maze_code_write(&options.file_maze, options.maze_name, code);
    return true;
}

static bool write_code(const char *path, Text *code, Problem *problem) {
    Text file = {0};
    bool is_written = file_read(path, REPLAY_FILE_LIMIT, &file, problem) == READ_DONE &&
                      (replay_text_is_replay(text_span(&file))
                           ? write_game_code(text_span(&file), code, problem)
                           : write_maze_code(path, text_span(&file), code, problem));
    text_free(&file);
    return is_written || problem_locate(problem, "%s", path);
}

/* Only the site matters here, so errors in the settings are ignored. The game reports them. */
static Options read_options(const CommandLine *line) {
    Options options = options_default();
    Host *host = memory_new(sizeof *host);
    Text settings = {0};
    Problem ignored;
    host_read(host, (File){FILE_SETTINGS}, SETTINGS_FILE_LIMIT, &settings, &ignored);
    settings_parse(span_of(text_string(&settings)), &options, (ProblemSink){0}, &ignored);
    options_overlay(&options, &line->launch.overrides);
    text_free(&settings);
    free(host);
    return options;
}

Status command_share(const CommandLine *line, Problem *problem) {
    Text code = {0};
    Text link = {0};
    bool has_code = write_code(line->file, &code, problem);
    if (has_code) {
        Options options = read_options(line);
        code_write_link(code.bytes, options.site, &link);
        puts(link.bytes);
    }
    text_free(&code);
    text_free(&link);
    return has_code ? STATUS_DONE : STATUS_FAILED;
}
