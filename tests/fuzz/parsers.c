/* libFuzzer's entry: each input goes to every parser. What one accepts must survive being written
 * and read again. */
#include "formats/maze_text.h"
#include "formats/progress_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void ignore(void *context, const Problem *problem) {
}

static void fuzz_settings(Span input) {
    Options options = options_default();
    Text updated = {0};
    Problem problem;
    if (settings_update(input, span_of("speed = 13\n"), &updated, &problem)) {
        require(settings_parse(text_span(&updated), &options, (ProblemSink){ignore}, &problem));
        require(options.values[OPTION_SPEED] == 13);
    }
    text_free(&updated);
}

static void fuzz_maze(Span input) {
    Maze maze;
    Maze again;
    Text written = {0};
    Problem problem;
    if (maze_text_parse(input, &maze, &problem)) {
        maze_text_write(&maze, "", &written);
        require(maze_text_parse(text_span(&written), &again, &problem) &&
                maze_equals(&maze, &again));
    }
    text_free(&written);
}

static void fuzz_replay(Span input) {
    Replay replay = {0};
    Problem problem;
    if (replay_text_parse(input, &replay, &problem)) {
        replay_verify(&replay, &problem);
    }
    replay_free(&replay);
}

static void fuzz_scores(Span input) {
    ScoreList list = {0};
    ScoreList again = {0};
    Text written = {0};
    Problem problem;
    scores_text_parse(input, &list, &problem);
    scores_text_write(&list, &written);
    require(scores_text_parse(text_span(&written), &again, &problem) && again.count == list.count);
    scores_free(&list);
    scores_free(&again);
    text_free(&written);
}

static void fuzz_progress(Span input) {
    Progress progress = {0};
    Progress again = {0};
    Text written = {0};
    Problem problem;
    progress_text_parse(input, &progress, &problem);
    progress_text_write(&progress, &written);
    require(progress_text_parse(text_span(&written), &again, &problem) &&
            again.day_count == progress.day_count &&
            memcmp(again.gardens, progress.gardens, sizeof again.gardens) == 0);
    progress_free(&progress);
    progress_free(&again);
    text_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span input = {(const char *)data, size};
    fuzz_settings(input);
    fuzz_maze(input);
    fuzz_replay(input);
    fuzz_scores(input);
    fuzz_progress(input);
    return 0;
}
