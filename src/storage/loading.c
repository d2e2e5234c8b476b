#include "storage/loading.h"

#include "formats/habits_text.h"
#include "formats/progress_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/unfinished_text.h"

static bool parse_scores(Span contents, void *list, Problem *problem) {
    return scores_text_parse(contents, list, problem);
}

static void rescue_scores(const void *result, Text *contents) {
    const ScoreList *list = result;
    if (list->count > 0) {
        scores_text_write(list, contents);
    }
}

Reading reading_of_scores(ScoreList *list) {
    return (Reading){{FILE_SCORES}, SCORES_FILE_LIMIT, parse_scores, list, rescue_scores};
}

static bool parse_replay(Span contents, void *replay, Problem *problem) {
    return replay_text_parse(contents, replay, problem);
}

Reading reading_of_replay(File file, Replay *replay) {
    return (Reading){file, REPLAY_FILE_LIMIT, parse_replay, replay};
}

static bool parse_unfinished(Span contents, void *list, Problem *problem) {
    return unfinished_text_parse(contents, list, problem);
}

static void rescue_unfinished(const void *list, Text *contents) {
    unfinished_text_write(list, contents);
}

Reading reading_of_unfinished(UnfinishedList *list) {
    return (Reading){
        {FILE_UNFINISHED_LIST}, UNFINISHED_FILE_LIMIT, parse_unfinished, list, rescue_unfinished};
}

static bool parse_habits(Span contents, void *habits, Problem *problem) {
    return habits_text_parse(contents, habits, problem);
}

Reading reading_of_habits(Habits *habits) {
    return (Reading){{FILE_HABITS}, HABITS_FILE_LIMIT, parse_habits, habits};
}

static bool parse_progress(Span contents, void *progress, Problem *problem) {
    return progress_text_parse(contents, progress, problem);
}

static void rescue_progress(const void *progress, Text *contents) {
    progress_text_write(progress, contents);
}

Reading reading_of_progress(Progress *progress) {
    return (Reading){
        {FILE_PROGRESS}, PROGRESS_FILE_LIMIT, parse_progress, progress, rescue_progress};
}
