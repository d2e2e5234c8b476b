#include "controller/sharing.h"

#include "base/duration.h"
#include "formats/challenge_code.h"
#include "formats/maze/code.h"
#include "formats/replay_text.h"
#include "storage/backup/export.h"
#include "storage/replay_file.h"

static void write_feat(const Game *game, Text *text) {
    const Outcome *outcome = &game->recording.outcome;
    bool is_own = game->steered_by == BY_PERSON;
    if (outcome->players[PLAYER_ONE].state == STATE_GOAL_REACHED) {
        text_print(text, is_own ? "I finished in %s" : "The computer finished in %s",
                   duration_in_tenths(outcome->frames, FRAMES_PER_SECOND).text);
    } else if (game->driver != NULL) {
        text_print(text, "My bot scored %d", outcome->score);
    } else {
        text_print(text, is_own ? "I scored %d" : "The autopilot scored %d", outcome->score);
    }
}

static void offer_file_instead(Host *host, const Game *game, ProblemSink sink) {
    Problem notice;
    Text place = {0};
    host_name_file(host, LAST_REPLAY, &place);
    if (host_traits(host).trades_replays) {
        sharing_offer_replay(host, &game->recording, sink);
        problem_set(&notice, "This game is too long for a link, so send its replay file instead.");
    } else if (game->steered_by == BY_PERSON) {
        problem_set(&notice, "This game is too long for a code, so send its replay instead: %s",
                    text_string(&place));
    } else {
        problem_set(&notice, "This game is too long for a code. Use --record to keep its replay.");
    }
    problem_report(sink, &notice);
    text_free(&place);
}

CopyState sharing_copy(Host *host, const Game *game, const Bests *bests, ProblemSink sink) {
    Text feat = {0};
    Text name = {0};
    Text line = {0};
    Problem problem;
    write_feat(game, &feat);
    text_add(&name, span_of(game->course_name.text));
    if (game->type->tell_friend != NULL) {
        game->type->tell_friend(game, bests, &name);
    }
    ChallengeWords words = {feat.bytes, name.bytes, host_traits(host).address};
    bool has_line = challenge_line_write(&game->recording, words, &line, &problem);
    CopyState state = has_line ? host_copy(host, line.bytes) : COPY_REFUSED;
    if (!has_line) {
        offer_file_instead(host, game, sink);
    } else if (state == COPY_REFUSED) {
        problem_set(&problem, "The clipboard refused this line: %s", line.bytes);
        problem_report(sink, &problem);
    }
    text_free(&feat);
    text_free(&name);
    text_free(&line);
    return state;
}

static CopyState copy_line(Host *host, const char *line, ProblemSink sink) {
    CopyState state = host_copy(host, line);
    if (state == COPY_REFUSED) {
        Problem problem;
        problem_set(&problem, "The clipboard refused this line: %s", line);
        problem_report(sink, &problem);
    }
    return state;
}

CopyState sharing_copy_maze(Host *host, const Options *options, const Maze *maze, const char *name,
                            ProblemSink sink) {
    const char *address = host_traits(host).address;
    Text line = {0};
    maze_line_write(maze, name, address != NULL ? address : "", &line);
    CopyState state = copy_line(host, line.bytes, sink);
    text_free(&line);
    return state;
}

void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink) {
    Text file = {0};
    Problem problem;
    if (replay_text_write(game, &file, &problem)) {
        host_offer_replay(host, text_span(&file));
    } else {
        problem_report(sink, &problem);
    }
    text_free(&file);
}

void sharing_offer_backup(Host *host, Store *store, ProblemSink sink) {
    Text stem = {0};
    Text file = {0};
    Text place = {0};
    Problem outcome;
    text_print(&stem, "snake-records-%s", date_of(host_date(host, false)).text);
    if (backup_export(store, &file, &outcome) &&
        host_offer_records(host, stem.bytes, &file, &place, &outcome)) {
        problem_set(&outcome, "Your records are in %s. Open that file in any Snake to merge them.",
                    place.bytes);
    } else {
        problem_locate(&outcome, "Cannot save your records");
    }
    problem_report(sink, &outcome);
    text_free(&stem);
    text_free(&file);
    text_free(&place);
}

const char *sharing_copy_label(Host *host, CopyState state) {
    static const char *const OUTCOMES[] = {
        [COPY_DONE] = "Copied", [COPY_REFUSED] = "Not copied", [COPY_SHARED] = "Shared"};
    const char *offer =
        host_traits(host).has_share_sheet ? "Share a challenge" : "Copy a challenge";
    return OUTCOMES[state] != NULL ? OUTCOMES[state] : offer;
}
