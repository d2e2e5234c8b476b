#include "controller/sharing.h"

#include "formats/replay_text.h"
#include "storage/stored_file.h"

CopyState sharing_copy(Host *host, const Game *game, const Options *options, ProblemSink sink) {
    /* A resumed game may have outlived its maze's file. */
    bool knows_path =
        options->maze_path[0] != '\0' && maze_equals(&options->file_maze, &game->model.rules.maze);
    ShareStyle style = host_traits(host).share_style;
    style.is_autopilot = game->kind == GAME_AUTOPILOT;
    Text line = {0};
    share_write(&game->recording, knows_path ? options->maze_path : "maze.txt", style, &line);
    CopyState state = host_copy(host, text_string(&line));
    if (state == COPY_REFUSED) {
        Problem notice;
        problem_set(&notice, "The clipboard refused this line: %s", text_string(&line));
        sink.report(sink.context, &notice);
    }
    text_free(&line);
    return state;
}

void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink) {
    Text file = {0};
    Problem problem;
    if (replay_text_write(game, &file, &problem)) {
        host_offer_replay(host, text_span(&file));
    } else {
        sink.report(sink.context, &problem);
    }
    text_free(&file);
}

bool sharing_read_replay(Span contents, Replay *replay, Problem *problem) {
    return contents.length <= REPLAY_FILE_LIMIT
               ? replay_text_parse(contents, replay, problem)
               : stored_file_refuse_size(REPLAY_FILE_LIMIT, problem);
}
