#include "support/history.h"

#include "journey/gardens.h"
#include "support/check.h"

static int32_t higher(int32_t a, int32_t b) {
    return a > b ? a : b;
}

Result result_of(const Replay *game) {
    const Outcome *outcome = &game->outcome;
    bool has_reached_goal = outcome->players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    return (Result){outcome->score, has_reached_goal ? outcome->frames : 0};
}

/* Any time beats any score. */
static int32_t worth(Result result) {
    return result.time > 0 ? INT32_MAX - result.time : result.score;
}

int32_t result_compare(Result a, Result b) {
    return worth(a) - worth(b);
}

int32_t history_stars_of(GameSetup setup, const Outcome *outcome) {
    if (setup.garden == 0 || outcome->players[PLAYER_ONE].state != STATE_GOAL_REACHED) {
        return 0;
    }
    Marks marks = garden_get(setup.garden)->marks;
    return 1 + (outcome->frames <= marks.seconds * FRAMES_PER_SECOND) +
           (outcome->missed <= marks.most_missed);
}

/* The usual board has one table, whichever way up it stands. */
static RuleSet table_of(const Rules *rules) {
    RuleSet table = rule_set_of(rules);
    if (table.values[OPTION_WIDTH] == 18 && table.values[OPTION_HEIGHT] == 24) {
        table.values[OPTION_WIDTH] = 24;
        table.values[OPTION_HEIGHT] = 18;
    }
    return table;
}

static bool is_in_table(const PastGame *game, const RuleSet *table) {
    return game->setup.kind != GAME_MATCH && memcmp(&game->table, table, sizeof *table) == 0;
}

/* The date of the day's garden that it plays or races in, or 0. */
static int32_t day_of(const PastGame *game) {
    return game->setup.kind == GAME_DAY || game->setup.course == GAME_DAY ? game->setup.date : 0;
}

static PastGame *find_or_add(History *history, const Player *window) {
    GameId id = player_game_id(window);
    for (int32_t i = 0; i < history->count; i++) {
        if (game_id_equals(&history->games[i].id, &id)) {
            return &history->games[i];
        }
    }
    assert_true(history->count < MAX_PAST_GAMES);
    const Replay *ghost = player_ghost_recording(window);
    history->games[history->count] =
        (PastGame){id, player_setup_of_game(window), table_of(&window->model->rules),
                   ghost != NULL ? result_of(ghost) : (Result){0}};
    return &history->games[history->count++];
}

const PastGame *history_note(History *history, const Player *window) {
    PastGame *game = find_or_add(history, window);
    const Replay *played = player_recording(window);
    history->steps++;
    if (!game->has_begun) {
        game->is_try = day_of(game) == host_date(window->host, false);
    }
    game->has_moved = played->outcome.frames > 0;
    game->has_begun = game->has_moved || player_is_on(window, "playing");
    if (played->outcome.players[PLAYER_ONE].eaten > 0 &&
        result_compare(result_of(played), game->best) > 0) {
        game->best = result_of(played);
        game->best_at = history->steps;
        game->day_score = game->is_try ? game->best.score : 0;
    }
    Match match = replay_match_after(played);
    game->rounds_won = higher(game->rounds_won, match.wins[PLAYER_ONE] + match.wins[PLAYER_TWO]);
    game->stars = higher(game->stars, history_stars_of(game->setup, &played->outcome));
    return game;
}

Placing history_place(const History *history, const PastGame *game) {
    int32_t day = day_of(game);
    Placing placing = {.place = 1, .is_by_day = day != 0 && game->is_try};
    for (const PastGame *other = history->games; other < history->games + history->count; other++) {
        if (other == game ||
            !(placing.is_by_day ? day_of(other) == day : is_in_table(other, &game->table))) {
            continue;
        }
        Result result = placing.is_by_day ? (Result){other->day_score} : other->best;
        int32_t lead = result_compare(result, game->best);
        placing.place += lead > 0 || (lead == 0 && other->best_at < game->best_at);
        if (result_compare(result, placing.best_of_others) > 0) {
            placing.best_of_others = result;
        }
    }
    return placing;
}

Result history_best(const History *history, const Rules *rules) {
    return history_place(history, &(PastGame){.table = table_of(rules)}).best_of_others;
}

int32_t history_stars(const History *history, int32_t garden) {
    int32_t stars = 0;
    for (const PastGame *game = history->games; game < history->games + history->count; game++) {
        stars = game->setup.garden == garden ? higher(stars, game->stars) : stars;
    }
    return stars;
}

int32_t history_tries(const History *history, int32_t date) {
    int32_t tries = 0;
    for (const PastGame *game = history->games; game < history->games + history->count; game++) {
        tries += game->is_try && game->has_moved && day_of(game) == date;
    }
    return tries;
}

int32_t history_best_of_day(const History *history, int32_t date) {
    int32_t best = 0;
    for (const PastGame *game = history->games; game < history->games + history->count; game++) {
        best = day_of(game) == date ? higher(best, game->day_score) : best;
    }
    return best;
}

int32_t history_streak(const History *history, const Host *host) {
    int32_t streak = history_tries(history, fake_date(host->days_passed)) > 0;
    for (int32_t day = host->days_passed - 1; history_tries(history, fake_date(day)) > 0; day--) {
        streak++;
    }
    return streak;
}
