/* Prints the records file of a player who has tried the day's garden ten times a day for five
 * years. That is the way of playing that fills the most tables. */
#include "base/calendar.h"
#include "formats/backup.h"
#include "formats/challenge_code.h"
#include "formats/progress_text.h"
#include "formats/scores_text.h"
#include "journey/days.h"
#include "support/person.h"

#include <stdio.h>

enum { FIRST_DATE = 20210101, LAST_DATE = 20251231, TWO_MINUTES = 120 * FRAMES_PER_SECOND };

/* This player is never late with a turn, so that many games last their two minutes. */
static const Skill STEADY = {.reaction = 6, .foresight = 200};

static void add_part(Backup *backup, PartKind kind, const char *name, Text *contents) {
    backup_add(backup, kind, name, text_span(contents));
    text_free(contents);
}

static void fill_table(Backup *backup, ScoreList *scores, int32_t date, const Rules *rules) {
    for (uint32_t attempt = 0; attempt < TOP_SCORES; attempt++) {
        Replay game =
            person_play(STEADY, attempt, rules, DAY_SEED_BASE + (uint32_t)date, TWO_MINUTES);
        Score score = score_new(&game, date_of(date), game_id_new(date_of(date).text, attempt));
        Text text = {0};
        Problem ignored;
        if (replay_has_score(&game)) {
            scores_add(scores, &score);
            packed_replay_write(&game, &text, &ignored);
            add_part(backup, PART_REPLAY, score.id.name, &text);
        }
        replay_free(&game);
    }
    scores_rank(scores, NULL);
}

/* A table holds ten scores, so playing its rules again on a later day would add nothing. */
int main(void) {
    Backup backup = {0};
    ScoreList scores = {0};
    Progress progress = {0};
    Text text = {0};
    Problem problem;
    for (int32_t date = FIRST_DATE; date <= LAST_DATE; date++) {
        if (calendar_has((uint32_t)date)) {
            Rules rules = day_rules(date, STEERING_ABSOLUTE);
            RuleSet set = rule_set_of(&rules);
            if (scores_for(&scores, &set).count == 0) {
                fill_table(&backup, &scores, date, &rules);
            }
            int32_t best = scores_for(&scores, &set).scores->score;
            progress_merge_day(&progress, (DayRecord){date, best, TOP_SCORES});
        }
    }
    scores_text_write(&scores, &text);
    add_part(&backup, PART_SCORES, "", &text);
    progress_text_write(&progress, &text);
    add_part(&backup, PART_PROGRESS, "", &text);
    bool is_written = backup_write(&backup, &text, &problem);
    fputs(is_written ? text.bytes : problem.text, is_written ? stdout : stderr);
    text_free(&text);
    backup_free(&backup);
    scores_free(&scores);
    progress_free(&progress);
    return !is_written;
}
