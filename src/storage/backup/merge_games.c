#include "storage/backup/merge_games.h"

#include "formats/challenge_code.h"
#include "storage/progress_file.h"
#include "storage/replay_file.h"
#include "storage/saved_games.h"
#include "storage/scores_file.h"

#include <string.h>

/* Loads a file. If the file must be left alone, the notice about it becomes the merge's error. */
static bool load(const Merge *merge, StoredFile stored) {
    Write *write = merge->write;
    bool is_loaded = write_load(write, stored);
    if (!is_loaded) {
        write->result.failure = write->result.notices[--write->result.notice_count].message;
    }
    return is_loaded;
}

bool merge_write(const Merge *merge, File file, const Text *contents) {
    bool is_written = write_file(merge->write, file, text_span(contents));
    merge->tally->has_changed |= is_written;
    return is_written;
}

static Text text_of(StoredFile stored) {
    Text text = {0};
    stored.format(stored.value, &text);
    return text;
}

/* Saves a file, unless its new text equals `old`. It frees `old`. */
static bool write_if_changed(const Merge *merge, StoredFile stored, Text *old) {
    Text merged = text_of(stored);
    bool is_done =
        strcmp(old->bytes, merged.bytes) == 0 ||
        (merged.length <= stored.limit
             ? merge_write(merge, stored.file, &merged)
             : problem_set(&merge->write->result.failure, "together with yours it is too large"));
    text_free(old);
    text_free(&merged);
    return is_done;
}

/* Parses the backup's parts of this kind into `stored.value`. backup_parse has already checked
 * them. */
static void read_parts(const Merge *merge, PartKind kind, StoredFile stored) {
    Problem ignored;
    for (size_t i = 0; i < merge->backup->count; i++) {
        const BackupPart *part = &merge->backup->parts[i];
        if (part->kind == kind) {
            stored.parse(text_span(&part->contents), stored.value, &ignored);
        }
    }
}

static const Text *find_part(const Merge *merge, PartKind kind, const GameId *id) {
    return backup_find(merge->backup, kind, id->name);
}

/* The replay is parsed and written again, because the backup and this device may differ in whether
 * they store it as a challenge code. */
static bool write_replay(const Merge *merge, File file, const Text *part) {
    Replay replay = {0};
    bool is_written =
        packed_replay_parse(text_span(part), &replay, &merge->write->result.failure) &&
        replay_file_write(merge->write, file, &replay);
    merge->tally->has_changed |= is_written;
    replay_free(&replay);
    return is_written;
}

/* Compares two copies of a game. In this file, "ours" is this device's and "theirs" is the
 * backup's. */
typedef struct {
    Outcome ours;
    Outcome theirs;
    int32_t our_points;
    int32_t their_points;
    bool is_ours_missing;
    bool is_same_game;
    bool is_theirs_further;
} Copies;

/* The rounds of a match are one game, though each has its own seed. */
static Copies compare(const Merge *merge, File file, const Text *their_text) {
    Replay ours = {0};
    Replay theirs = {0};
    Problem ignored;
    ReadResult result = stored_file_read(merge->write->host, replay_file(file, &ours), &ignored);
    if (their_text != NULL) {
        packed_replay_parse(text_span(their_text), &theirs, &ignored);
    }
    bool is_same_game = result == READ_DONE && rules_equal(&ours.rules, &theirs.rules) &&
                        (ours.seed == theirs.seed || rules_are_for_round(&ours.rules));
    Copies copies = {ours.outcome,
                     theirs.outcome,
                     replay_points(&ours),
                     replay_points(&theirs),
                     result == READ_MISSING,
                     is_same_game,
                     is_same_game && replay_is_unfinished(&ours) &&
                         replay_is_further(&theirs, &ours)};
    replay_free(&ours);
    replay_free(&theirs);
    return copies;
}

/* ---- Scores and progress ---- */

/* Whether their row is from an earlier copy of a game that we also have. If the score can fall, the
 * higher one need not be the later, so the replays are compared. */
static bool is_outdated(const Merge *merge, const ScoreList *ours, const Score *theirs) {
    if (!rule_set_can_lose_points(&theirs->rules) || scores_row_of(ours, theirs) == NULL) {
        return false;
    }
    File file = {FILE_REPLAY, theirs->id.name};
    return !compare(merge, file, find_part(merge, PART_REPLAY, &theirs->id)).is_theirs_further;
}

static void count_dropped(MergeTally *tally, const ScoreList *dropped, const ScoreList *before) {
    tally->left_out += (int32_t)dropped->count;
    for (size_t i = 0; i < dropped->count; i++) {
        if (scores_row_of(before, &dropped->scores[i]) != NULL) {
            scores_add(&tally->displaced, &dropped->scores[i]);
        }
    }
}

/* Their scores are added after ours, so ours win a tie. If a score drops out of a top ten, its
 * replay is not deleted. */
static bool merge_scores(const Merge *merge, ScoreList *ours) {
    ScoreList theirs = {0};
    ScoreList news = {0};
    ScoreList before = {0};
    ScoreList dropped = {0};
    Text old = text_of(scores_file(ours));
    read_parts(merge, PART_SCORES, scores_file(&theirs));
    for (size_t i = 0; i < theirs.count; i++) {
        if (!is_outdated(merge, ours, &theirs.scores[i])) {
            scores_add(&news, &theirs.scores[i]);
        }
    }
    scores_merge(&before, ours, NULL); /* merging into an empty list makes a copy */
    merge->tally->scores = scores_merge(ours, &news, &dropped);
    count_dropped(merge->tally, &dropped, &before);
    scores_free(&theirs);
    scores_free(&news);
    scores_free(&before);
    scores_free(&dropped);
    return write_if_changed(merge, scores_file(ours), &old);
}

static bool merge_progress(const Merge *merge, Progress *ours) {
    Text old = text_of(progress_file(ours));
    Progress before = *ours;
    read_parts(merge, PART_PROGRESS, progress_file(ours));
    if (before.has_chosen_look) {
        ours->look = before.look; /* as with the settings, a choice made here stays */
    }
    return write_if_changed(merge, progress_file(ours), &old);
}

/* ---- Replays and unfinished games ---- */

static bool earned(const Outcome *outcome, const Score *row) {
    return outcome->score == row->score && (row->time == 0 || outcome->frames == row->time);
}

static bool merge_replay(const Merge *merge, const Score *row) {
    File file = {FILE_REPLAY, row->id.name};
    const Text *theirs = find_part(merge, PART_REPLAY, &row->id);
    if (theirs == NULL) {
        return true;
    }
    Copies copies = compare(merge, file, theirs);
    bool is_better = copies.is_ours_missing || copies.is_theirs_further ||
                     (copies.is_same_game && !earned(&copies.ours, row));
    return !is_better || !earned(&copies.theirs, row) || write_replay(merge, file, theirs);
}

/* Whether their unfinished game has already ended on this device. Earlier releases kept no list of
 * ended games, so this checks the best scores' replays too. */
static bool has_ended_here(const Merge *merge, const UnfinishedList *ours, const GameId *id,
                           const Text *theirs) {
    Copies copies = compare(merge, (File){FILE_REPLAY, id->name}, theirs);
    return unfinished_has_ended(ours, id, copies.their_points) ||
           (copies.is_same_game && !outcome_is_playing(&copies.ours) &&
            copies.our_points >= copies.their_points);
}

static void end_if_ended_there(const Merge *merge, UnfinishedList *ours,
                               const UnfinishedList *theirs, GameId id) {
    Copies copies =
        compare(merge, (File){FILE_UNFINISHED, id.name}, find_part(merge, PART_REPLAY, &id));
    if (unfinished_has_ended(theirs, &id, copies.our_points) ||
        (copies.is_same_game && !outcome_is_playing(&copies.theirs) &&
         copies.their_points >= copies.our_points)) {
        *ours = unfinished_with_ended(ours, (EndedGame){id, copies.our_points});
    }
}

/* Marks a game that has eaten a fly on the other device, so that the menu offers it. It does
 * nothing if the menu's list is full. */
static void mark_fed(UnfinishedList *list, const GameId *id) {
    int32_t fed = 0;
    for (int32_t i = 0; i < list->count; i++) {
        fed += list->entries[i].has_eaten;
    }
    for (int32_t i = 0; i < list->count && fed < KEPT_WITH_FLIES; i++) {
        list->entries[i].has_eaten |= game_id_equals(&list->entries[i].id, id);
    }
}

static bool merge_game(const Merge *merge, UnfinishedList *ours, const UnfinishedEntry *entry) {
    File file = {FILE_UNFINISHED, entry->id.name};
    const Text *theirs = find_part(merge, PART_UNFINISHED, &entry->id);
    const Text *ghost = find_part(merge, PART_GHOST, &entry->id);
    if (theirs == NULL || has_ended_here(merge, ours, &entry->id, theirs)) {
        return true;
    }
    bool is_new = unfinished_find(ours, &entry->id) == NULL;
    unfinished_append(ours, entry);
    if (unfinished_find(ours, &entry->id) == NULL) {
        merge->tally->left_out += entry->has_eaten;
        return true;
    }
    Copies copies = compare(merge, file, theirs);
    bool is_better = copies.is_ours_missing || copies.is_theirs_further;
    merge->tally->games += entry->has_eaten && (is_better || is_new);
    if (is_better && entry->has_eaten) {
        mark_fed(ours, &entry->id);
    }
    return (!is_better || write_replay(merge, file, theirs)) &&
           (!is_new || ghost == NULL ||
            write_replay(merge, (File){FILE_GHOST, entry->id.name}, ghost));
}

static bool merge_unfinished(const Merge *merge, UnfinishedList *ours) {
    UnfinishedList theirs = {0};
    UnfinishedList before = *ours;
    read_parts(merge, PART_UNFINISHED_LIST, unfinished_file(&theirs));
    for (int32_t i = 0; i < before.count; i++) {
        end_if_ended_there(merge, ours, &theirs, before.entries[i].id);
    }
    for (int32_t i = 0; i < theirs.ended_count; i++) {
        unfinished_append_ended(ours, theirs.ended[i]);
    }
    for (int32_t i = 0; i < theirs.count; i++) {
        if (!merge_game(merge, ours, &theirs.entries[i])) {
            return false;
        }
    }
    Text old = text_of(unfinished_file(&before));
    bool is_written = write_if_changed(merge, unfinished_file(ours), &old);
    if (is_written) {
        saved_games_remove_unlisted(merge->write->host, &before, ours);
    }
    return is_written;
}

bool merge_games(const Merge *merge) {
    ScoreList scores = {0};
    Progress progress = {0};
    UnfinishedList unfinished = {0};
    bool is_done = scores_file_fold(merge->write) && load(merge, scores_file(&scores)) &&
                   load(merge, progress_file(&progress)) &&
                   load(merge, unfinished_file(&unfinished)) && merge_scores(merge, &scores) &&
                   merge_progress(merge, &progress) && merge_unfinished(merge, &unfinished);
    scores_free(&scores);
    progress_free(&progress);
    return is_done;
}

bool merge_replays(const Merge *merge) {
    ScoreList scores = {0};
    bool is_done = load(merge, scores_file(&scores));
    ScoreList by_worth = scores_by_worth(&scores);
    for (size_t i = 0; is_done && i < by_worth.count; i++) {
        is_done = merge_replay(merge, &by_worth.scores[i]);
    }
    scores_free(&scores);
    scores_free(&by_worth);
    return is_done;
}
