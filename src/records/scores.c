#include "records/scores.h"

#include "base/duration.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Score score_new(const Replay *game, Date date, GameId id) {
    Score score = {.rules = rule_set_of(&game->rules), .score = game->outcome.score, .id = id};
    score.time =
        game->outcome.players[PLAYER_ONE].state == STATE_GOAL_REACHED ? game->outcome.frames : 0;
    memcpy(score.date, date.text, sizeof score.date);
    return score;
}

int score_compare(const Score *a, const Score *b) {
    if (a->time != 0 && b->time != 0) {
        return (a->time < b->time) - (a->time > b->time);
    }
    if (a->time != b->time) {
        return a->time != 0 ? 1 : -1;
    }
    return (a->score > b->score) - (a->score < b->score);
}

ScoreLabel score_label(int32_t score, int32_t time) {
    ScoreLabel label;
    if (time > 0) {
        snprintf(label.text, sizeof label.text, "%s",
                 duration_in_tenths(time, FRAMES_PER_SECOND).text);
    } else {
        snprintf(label.text, sizeof label.text, "%d", score);
    }
    return label;
}

void scores_add(ScoreList *list, const Score *score) {
    list->scores = memory_reserve(list->scores, sizeof *score, list->count + 1, &list->capacity);
    list->scores[list->count] = *score;
    list->scores[list->count].order = list->count;
    list->count++;
}

static int compare_scores(const void *first, const void *second) {
    const Score *a = first;
    const Score *b = second;
    int by_rules = rule_set_compare(&a->rules, &b->rules);
    if (by_rules != 0) {
        return by_rules;
    }
    if (score_compare(a, b) != 0) {
        return score_compare(b, a);
    }
    return (a->order > b->order) - (a->order < b->order);
}

static int32_t rank_in(ScoreTable table, const Score *score) {
    for (size_t i = 0; i < table.count; i++) {
        if (game_id_equals(&table.scores[i].id, &score->id)) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

void scores_rank(ScoreList *list, ScoreList *dropped) {
    if (list->count == 0) {
        return;
    }
    qsort(list->scores, list->count, sizeof *list->scores, compare_scores);
    size_t kept = 0;
    ScoreTable table = {list->scores, 0};
    for (size_t i = 0; i < list->count; i++) {
        Score score = list->scores[i];
        if (rule_set_compare(&score.rules, &table.scores->rules) != 0) {
            table = (ScoreTable){list->scores + kept, 0};
        }
        if (rank_in(table, &score) > 0) {
            continue;
        }
        if (table.count < TOP_SCORES) {
            score.order = kept;
            list->scores[kept++] = score;
            table.count++;
        } else if (dropped != NULL) {
            scores_add(dropped, &score);
        }
    }
    list->count = kept;
}

int32_t scores_merge(ScoreList *list, const ScoreList *news, ScoreList *dropped) {
    ScoreList changes = {0};
    for (size_t i = 0; i < news->count; i++) {
        const Score *score = &news->scores[i];
        const Score *row = scores_row_of(list, score);
        int comparison = row != NULL ? score_compare(score, row) : 1;
        bool has_fallen = comparison < 0 && rule_set_can_lose_points(&score->rules);
        if (has_fallen) {
            list->scores[row - list->scores] = *score;
            list->scores[row - list->scores].order = list->count;
        }
        if (has_fallen || comparison > 0) {
            scores_add(&changes, score);
        }
    }
    for (size_t i = 0; i < changes.count; i++) {
        scores_add(list, &changes.scores[i]);
    }
    if (changes.count > 0) {
        scores_rank(list, dropped);
    }
    int32_t count = 0;
    for (size_t i = 0; i < changes.count; i++) {
        count += scores_rank_of(list, &changes.scores[i]) > 0;
    }
    scores_free(&changes);
    return count;
}

static int compare_worth(const void *first, const void *second) {
    const Score *a = first;
    const Score *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    int by_date = strcmp(b->date, a->date);
    return by_date != 0 ? by_date : rule_set_compare(&a->rules, &b->rules);
}

ScoreList scores_by_worth(const ScoreList *list) {
    ScoreList copy = {0};
    for (size_t i = 0; i < list->count; i++) {
        scores_add(&copy, &list->scores[i]);
        copy.scores[i].order = (size_t)scores_rank_of(list, &list->scores[i]);
    }
    if (copy.count > 0) {
        qsort(copy.scores, copy.count, sizeof *copy.scores, compare_worth);
    }
    return copy;
}

ScoreTable scores_table_at(const ScoreList *list, size_t place) {
    ScoreTable table = {list->scores + place, 1};
    while (place + table.count < list->count &&
           rule_set_compare(&table.scores->rules, &table.scores[table.count].rules) == 0) {
        table.count++;
    }
    return table;
}

ScoreTable scores_for(const ScoreList *list, const RuleSet *rules) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (rule_set_compare(&list->scores[middle].rules, rules) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_there = low < list->count && rule_set_compare(&list->scores[low].rules, rules) == 0;
    return is_there ? scores_table_at(list, low) : (ScoreTable){0};
}

int32_t scores_rank_of(const ScoreList *list, const Score *score) {
    return rank_in(scores_for(list, &score->rules), score);
}

const Score *scores_row_of(const ScoreList *list, const Score *score) {
    ScoreTable table = scores_for(list, &score->rules);
    int32_t rank = rank_in(table, score);
    return rank > 0 ? &table.scores[rank - 1] : NULL;
}

void scores_free(ScoreList *list) {
    free(list->scores);
    *list = (ScoreList){0};
}
