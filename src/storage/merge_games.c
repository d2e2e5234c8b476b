#include "storage/merge_games.h"

#include "formats/progress_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/unfinished_text.h"
#include "storage/loading.h"

#include <string.h>

typedef struct {
    Saver *saver;
    const Bundle *bundle;
    MergeTally *tally;
    Problem *problem;
    ScoreList scores;
    Progress progress;
    UnfinishedList unfinished;
} Merge;

static bool load(Merge *merge, Reading reading) {
    Finding finding = {reading.file.kind};
    finding.state = stored_file_load(merge->saver->host, reading, &finding.notice);
    if (finding.state == STORED_UNTOUCHABLE) {
        *merge->problem = finding.notice;
        return false;
    }
    saver_report(merge->saver, &finding);
    return true;
}

static bool write_file(Merge *merge, File file, const Text *contents) {
    bool is_written =
        stored_file_write(merge->saver->host, file, text_span(contents), merge->problem);
    merge->tally->has_changed |= is_written;
    return is_written;
}

/* Releases both texts. */
static bool write_if_changed(Merge *merge, Reading stored, Text *old, Text *merged) {
    bool is_done = strcmp(old->bytes, merged->bytes) == 0 ||
                   (merged->length <= stored.limit
                        ? write_file(merge, stored.file, merged)
                        : problem_set(merge->problem, "together with yours it is too large"));
    text_free(old);
    text_free(merged);
    return is_done;
}

/* The parts are known to be sound. */
static void read_parts(const Merge *merge, PartKind kind, Reading reading) {
    for (size_t i = 0; i < merge->bundle->count; i++) {
        const BundlePart *part = &merge->bundle->parts[i];
        if (part->kind == kind) {
            reading.parse(text_span(&part->contents), reading.result, merge->problem);
        }
    }
}

static const Text *find_part(const Merge *merge, PartKind kind, const GameId *id) {
    for (size_t i = 0; i < merge->bundle->count; i++) {
        const BundlePart *part = &merge->bundle->parts[i];
        if (part->kind == kind && strcmp(text_string(&part->name), id->name) == 0) {
            return &part->contents;
        }
    }
    return NULL;
}

/* ---- Scores and progress ---- */

/* Theirs come after ours, and so lose a tie. The replay of one that drops out is not deleted. */
static bool merge_scores(Merge *merge) {
    ScoreList theirs = {0};
    ScoreList news = {0};
    ScoreList dropped = {0};
    Text old = {0};
    Text merged = {0};
    scores_text_write(&merge->scores, &old);
    read_parts(merge, PART_SCORES, reading_of_scores(&theirs));
    for (size_t i = 0; i < theirs.count; i++) {
        const Score *row = scores_row_of(&merge->scores, &theirs.scores[i]);
        if (row == NULL || score_compare(&theirs.scores[i], row) > 0) {
            scores_add(&news, &theirs.scores[i]);
        }
    }
    for (size_t i = 0; i < news.count; i++) {
        scores_add(&merge->scores, &news.scores[i]);
    }
    scores_rank(&merge->scores, &dropped);
    for (size_t i = 0; i < news.count; i++) {
        merge->tally->scores += scores_rank_of(&merge->scores, &news.scores[i]) > 0;
    }
    merge->tally->left_out += (int32_t)dropped.count;
    scores_free(&theirs);
    scores_free(&news);
    scores_free(&dropped);
    scores_text_write(&merge->scores, &merged);
    return write_if_changed(merge, reading_of_scores(NULL), &old, &merged);
}

static bool merge_progress(Merge *merge) {
    Reading reading = reading_of_progress(&merge->progress);
    Text old = {0};
    Text merged = {0};
    progress_text_write(&merge->progress, &old);
    read_parts(merge, PART_PROGRESS, reading);
    progress_text_write(&merge->progress, &merged);
    return write_if_changed(merge, reading, &old, &merged);
}

/* ---- Replays and unfinished games ---- */

/* How their copy of a game stands to the file of the same name here. */
typedef struct {
    Outcome ours;
    Outcome theirs;
    bool is_missing; /* ours is */
    bool is_same_game;
} Copies;

static Copies compare(const Merge *merge, File file, const Text *their_text) {
    Replay ours = {0};
    Replay theirs = {0};
    Problem ignored;
    ReadResult result =
        stored_file_read(merge->saver->host, reading_of_replay(file, &ours), &ignored);
    replay_text_parse(text_span(their_text), &theirs, &ignored);
    Copies copies = {ours.outcome, theirs.outcome, result == READ_MISSING,
                     result == READ_DONE && ours.seed == theirs.seed &&
                         rules_equal(&ours.rules, &theirs.rules)};
    replay_free(&ours);
    replay_free(&theirs);
    return copies;
}

static bool goes_further(const Copies *copies) {
    return copies->is_same_game && outcome_is_playing(&copies->ours) &&
           copies->theirs.frames > copies->ours.frames;
}

static bool earned(const Outcome *outcome, const Score *row) {
    return outcome->score == row->score && (row->time == 0 || outcome->frames == row->time);
}

static bool merge_replay(Merge *merge, const Score *row) {
    File file = {FILE_REPLAY, row->id.name};
    const Text *theirs = find_part(merge, PART_REPLAY, &row->id);
    if (theirs == NULL) {
        return true;
    }
    Copies copies = compare(merge, file, theirs);
    bool is_better = copies.is_missing || goes_further(&copies) ||
                     (copies.is_same_game && !earned(&copies.ours, row));
    return !is_better || !earned(&copies.theirs, row) || write_file(merge, file, theirs);
}

static bool has_ended_here(const Merge *merge, const GameId *id, const Text *theirs) {
    Copies copies = compare(merge, (File){FILE_REPLAY, id->name}, theirs);
    return copies.is_same_game && !outcome_is_playing(&copies.ours) &&
           copies.ours.score >= copies.theirs.score;
}

/* A game that has eaten elsewhere is offered from now on, unless that would push another out. */
static void mark_fed(UnfinishedList *list, const GameId *id) {
    int32_t fed = 0;
    for (int32_t i = 0; i < list->count; i++) {
        fed += list->entries[i].has_eaten;
    }
    for (int32_t i = 0; i < list->count && fed < KEPT_WITH_FLIES; i++) {
        list->entries[i].has_eaten |= game_id_equals(&list->entries[i].id, id);
    }
}

static bool merge_game(Merge *merge, const UnfinishedEntry *entry) {
    File file = {FILE_UNFINISHED, entry->id.name};
    const Text *theirs = find_part(merge, PART_UNFINISHED, &entry->id);
    if (theirs == NULL || has_ended_here(merge, &entry->id, theirs)) {
        return true;
    }
    bool was_listed = unfinished_has(&merge->unfinished, &entry->id);
    unfinished_append(&merge->unfinished, entry);
    if (!unfinished_has(&merge->unfinished, &entry->id)) {
        merge->tally->left_out += entry->has_eaten;
        return true;
    }
    Copies copies = compare(merge, file, theirs);
    bool is_better = copies.is_missing || goes_further(&copies);
    merge->tally->games += entry->has_eaten && (is_better || !was_listed);
    if (is_better && entry->has_eaten) {
        mark_fed(&merge->unfinished, &entry->id);
    }
    return !is_better || write_file(merge, file, theirs);
}

static bool merge_unfinished(Merge *merge) {
    UnfinishedList theirs = {0};
    UnfinishedList before = merge->unfinished;
    read_parts(merge, PART_UNFINISHED_LIST, reading_of_unfinished(&theirs));
    for (int32_t i = 0; i < theirs.count; i++) {
        if (!merge_game(merge, &theirs.entries[i])) {
            return false;
        }
    }
    Text old = {0};
    Text merged = {0};
    unfinished_text_write(&before, &old);
    unfinished_text_write(&merge->unfinished, &merged);
    return write_if_changed(merge, reading_of_unfinished(NULL), &old, &merged);
}

bool merge_games(Saver *saver, const Bundle *bundle, MergeTally *tally, Problem *problem) {
    Merge merge = {saver, bundle, tally, problem};
    int lock = host_lock(saver->host, (File){FILE_SCORES});
    bool is_done = load(&merge, reading_of_scores(&merge.scores)) &&
                   load(&merge, reading_of_progress(&merge.progress)) &&
                   load(&merge, reading_of_unfinished(&merge.unfinished)) && merge_scores(&merge) &&
                   merge_progress(&merge) && merge_unfinished(&merge);
    for (size_t i = 0; is_done && i < merge.scores.count; i++) {
        is_done = merge_replay(&merge, &merge.scores.scores[i]);
    }
    host_unlock(saver->host, lock);
    scores_free(&merge.scores);
    progress_free(&merge.progress);
    return is_done;
}
