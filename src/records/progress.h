/* How far a player has come on the journey, and how they have done in each day's garden. Every
 * figure only ever improves, so two copies merge without loss. */
#ifndef SNAKE_RECORDS_PROGRESS_H
#define SNAKE_RECORDS_PROGRESS_H

#include "journey/gardens.h"
#include "journey/looks.h"

#include <stddef.h>

typedef struct {
    int32_t stars;  /* 0 until it is finished */
    int32_t frames; /* of the fastest finish, or 0 */
} GardenRecord;

typedef struct {
    int32_t date; /* as YYYYMMDD */
    int32_t best;
    int32_t tries;
} DayRecord;

/* Starts as all zeroes. */
typedef struct {
    GardenRecord gardens[GARDEN_COUNT + 1]; /* by number */
    DayRecord *days;                        /* in order of date */
    size_t day_count;
    size_t day_capacity;
    bool has_beaten[OPPONENT_COUNT]; /* whether each rival has been beaten in a match */
    bool has_chosen_look;
    Look look; /* the chosen look, which may not be earned; see progress_worn_look */
} Progress;

/* Merges a garden's result, keeping the most stars and the shortest time. */
void progress_merge_garden(Progress *progress, int32_t number, GardenRecord record);

/* Merges a day's result, keeping the higher score and the higher number of tries. */
void progress_merge_day(Progress *progress, DayRecord record);

/* Whether a garden may be played. The first is always open, and so is any that follows a finished
 * one. A player who has finished the first may also skip one garden at a time. */
bool progress_is_open(const Progress *progress, int32_t number);

/* The first garden that is neither finished nor skipped. If there is none, it is the skipped
 * garden, or else the last one. */
int32_t progress_next_garden(const Progress *progress);

/* Whether a garden is open only because the one before it may be skipped. */
bool progress_is_shortcut(const Progress *progress, int32_t number);

/* The stars of all the gardens together. */
int32_t progress_stars(const Progress *progress);

/* A day's figures, which are 0 if it was not played. */
DayRecord progress_day(const Progress *progress, int32_t date);

/* The number of days in a row that were played, ending today. If today has not been played yet, the
 * streak may end yesterday. */
int32_t progress_streak(const Progress *progress, int32_t today);

/* How many more stars, medals or wins a look needs. It is 0 once the look is earned. */
int32_t progress_still_needed(const Progress *progress, Look look);

/* The look that was chosen if it is earned, and otherwise the original one. */
Look progress_worn_look(const Progress *progress);

/* Releases the days, and leaves it empty. */
void progress_free(Progress *progress);

#endif
