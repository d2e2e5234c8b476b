#include "support/audit.h"

#include "formats/challenge_code.h"
#include "storage/replay_file.h"
#include "storage/saved_games.h"
#include "storage/scores_file.h"
#include "support/check.h"

static void read_if_there(Host *host, StoredFile stored) {
    Problem problem;
    ReadResult result = stored_file_read(host, stored, &problem);
    if (result == READ_FAILED) {
        fail_msg("%s", problem.text);
    }
}

/* The parsers drop a game's second line, so only the text shows one. */
static int count_games(const char *text) {
    int count = 0;
    for (; text != NULL && *text != '\0'; text++) {
        count += *text == '.';
    }
    return count;
}

ScoreList audit_scores(Host *host) {
    ScoreList list = {0};
    read_if_there(host, scores_file(&list));
    assert_int_equal(list.count, count_games(fake_file(host, "scores.txt")));
    ScoreList news = {0};
    read_if_there(host, new_scores_file(&news));
    assert_int_equal(news.count, count_games(fake_file(host, "new-scores.txt")));
    scores_merge(&list, &news, NULL);
    scores_free(&news);
    for (size_t i = 0; i < list.count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_false(game_id_equals(&list.scores[i].id, &list.scores[earlier].id));
        }
    }
    return list;
}

UnfinishedList audit_unfinished(Host *host) {
    UnfinishedList list = {0};
    read_if_there(host, unfinished_file(&list));
    assert_int_equal(list.count + list.ended_count, count_games(fake_file(host, "unfinished.txt")));
    return list;
}

int32_t audit_row(Host *host, GameId id) {
    ScoreList list = audit_scores(host);
    int32_t score = 0;
    for (size_t i = 0; i < list.count; i++) {
        score = game_id_equals(&list.scores[i].id, &id) ? list.scores[i].score : score;
    }
    scores_free(&list);
    return score;
}

Outcome audit_outcome(Host *host, FileKind kind, GameId id) {
    Replay replay = {0};
    read_if_there(host, replay_file((File){kind, id.name}, &replay));
    Outcome outcome = replay.outcome;
    replay_free(&replay);
    return outcome;
}

bool audit_can_go_on(Host *host, GameId id) {
    Replay replay = {0};
    read_if_there(host, replay_file((File){FILE_UNFINISHED, id.name}, &replay));
    bool can_go_on = replay.outcome.frames > 0 && replay_is_unfinished(&replay);
    replay_free(&replay);
    return can_go_on;
}

void audit_rows_have_replays(Host *host) {
    ScoreList list = audit_scores(host);
    for (size_t i = 0; i < list.count; i++) {
        const Score *row = &list.scores[i];
        assert_int_equal(audit_outcome(host, FILE_REPLAY, row->id).score, row->score);
    }
    scores_free(&list);
}

static void verify(const FakeFile *file) {
    Replay replay = {0};
    Problem problem;
    bool is_true = packed_replay_parse(text_span(&file->contents), &replay, &problem) &&
                   replay_verify(&replay, &problem);
    replay_free(&replay);
    if (!is_true) {
        fail_msg("%s: %s\n%s", file->name, problem.text, file->contents.bytes);
    }
}

void audit_replays_verify(Host *host, PlayedFiles *played) {
    for (int i = 0; i < MAX_FAKE_FILES; i++) {
        const FakeFile *file = &host->files[i];
        if (strstr(file->name, ".replay") == NULL) {
            continue;
        }
        uint32_t hash = span_hash(text_span(&file->contents));
        if (hash != played->hashes[i]) {
            verify(file);
        }
        played->hashes[i] = hash;
    }
}
