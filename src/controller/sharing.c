#include "controller/sharing.h"

#include "formats/replay_text.h"
#include "storage/stored_file.h"

void sharing_copy(Host *host, const Replay *game, const Options *options) {
    /* A resumed game may have outlived its maze's file. */
    bool knows_path =
        options->maze_path[0] != '\0' && maze_equals(&options->file_maze, &game->rules.maze);
    Text line = {0};
    share_write(game, knows_path ? options->maze_path : "maze.txt", host_traits(host).share_style,
                &line);
    host_copy(host, text_string(&line));
    text_free(&line);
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
