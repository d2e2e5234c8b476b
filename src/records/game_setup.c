#include "records/game_setup.h"

#include "base/calendar.h"
#include "journey/days.h"
#include "journey/gardens.h"
#include "options/rounds.h"

#include <assert.h>

static_assert((int)LAUNCH_LAST_GARDEN == GARDEN_COUNT, "a launch can ask for any garden");

static const char *const KIND_NAMES[] = {
    [GAME_PLAIN] = "plain", [GAME_GARDEN] = "garden", [GAME_DAY] = "day",
    [GAME_DAILY] = "daily", [GAME_MATCH] = "match",   [GAME_RACE] = "race"};

GameSetup game_setup_of_launch(const Launch *launch) {
    if (launch->garden != 0) {
        return (GameSetup){GAME_GARDEN, .garden = launch->garden};
    }
    if (launch->day != 0 && launch->day != LAUNCH_TODAY) {
        return (GameSetup){GAME_DAY, .date = launch->day};
    }
    if (launch->day == LAUNCH_TODAY || launch->is_daily) {
        return (GameSetup){launch->day == LAUNCH_TODAY ? GAME_DAY : GAME_DAILY, .is_today = true};
    }
    return (GameSetup){launch->opponent != OPPONENT_NONE ? GAME_MATCH : GAME_PLAIN,
                       .opponent = launch->opponent};
}

GameSetup game_setup_course(GameSetup setup) {
    return setup.kind == GAME_RACE
               ? (GameSetup){setup.course, .garden = setup.garden, .date = setup.date}
               : setup;
}

GameSetup game_setup_of_race(GameSetup game, bool is_challenge) {
    return (GameSetup){GAME_RACE, game_setup_course(game).kind, game.garden, game.date,
                       .is_challenge = is_challenge};
}

static bool has_rules(const Replay *game, Rules rules) {
    return rules_equal(&game->rules, &rules);
}

GameSetup game_setup_recognise(const Replay *game) {
    Steering steering = game->rules.steering;
    for (int32_t garden = 1; garden <= GARDEN_COUNT; garden++) {
        if (game->seed == garden_seed(garden) && has_rules(game, garden_rules(garden, steering))) {
            return (GameSetup){GAME_GARDEN, .garden = garden};
        }
    }
    uint32_t day = game->seed - DAY_SEED_BASE;
    if (calendar_has(day) && has_rules(game, day_rules((int32_t)day, steering))) {
        return (GameSetup){GAME_DAY, .date = (int32_t)day};
    }
    if (calendar_has(game->seed) && has_rules(game, daily_game_rules(steering))) {
        return (GameSetup){GAME_DAILY, .date = (int32_t)game->seed};
    }
    return (GameSetup){game->rules.opponent != OPPONENT_NONE ? GAME_MATCH : GAME_PLAIN,
                       .opponent = game->rules.opponent};
}

bool game_setup_equals(GameSetup a, GameSetup b) {
    return a.kind == b.kind && a.course == b.course && a.garden == b.garden && a.date == b.date &&
           a.opponent == b.opponent && a.is_challenge == b.is_challenge &&
           a.answer.is_answer == b.answer.is_answer && a.answer.score == b.answer.score &&
           a.answer.time == b.answer.time;
}

void game_setup_write(GameSetup setup, Text *text) {
    if (setup.kind == GAME_RACE && setup.answer.is_answer) {
        text_print(text, "race answer %d %d ", setup.answer.score, setup.answer.time);
    } else if (setup.kind == GAME_RACE) {
        text_print(text, "race %s ", setup.is_challenge ? "challenge" : "own");
    }
    text_add(text, span_of(KIND_NAMES[game_setup_course(setup).kind]));
    if (setup.garden != 0) {
        text_print(text, " %d", setup.garden);
    } else if (setup.date != 0) {
        text_print(text, " %s%s", date_of(setup.date).text, setup.is_today ? " today" : "");
    } else if (setup.opponent != OPPONENT_NONE) {
        text_print(text, " %s", OPPONENT_NAMES[setup.opponent]);
    }
}

static bool parse_course(Span words, GameSetup *setup) {
    Span kind = span_take_word(&words);
    Span which = span_take_word(&words);
    *setup = (GameSetup){0};
    while (setup->kind < GAME_RACE && !span_is(kind, KIND_NAMES[setup->kind])) {
        setup->kind++;
    }
    uint32_t garden = 0;
    switch (setup->kind) {
    case GAME_GARDEN:
        setup->garden = span_to_number(which, 1, GARDEN_COUNT, &garden) ? (int32_t)garden : 0;
        return setup->garden != 0;
    case GAME_DAY:
    case GAME_DAILY:
        setup->is_today = span_is(span_trim(words), "today");
        return calendar_parse(which, &setup->date);
    case GAME_MATCH:
        setup->opponent = opponent_from_name(which);
        return setup->opponent != OPPONENT_NONE;
    default:
        return setup->kind == GAME_PLAIN;
    }
}

static Answer take_answer(Span *words) {
    uint32_t score = 0;
    uint32_t time = 0;
    bool is_valid = span_to_number(span_take_word(words), 0, INT32_MAX, &score) &&
                    span_to_number(span_take_word(words), 0, INT32_MAX, &time);
    return (Answer){is_valid, (int32_t)score, (int32_t)time};
}

bool game_setup_parse(Span words, GameSetup *setup) {
    Span rest = words;
    if (!span_is(span_take_word(&rest), KIND_NAMES[GAME_RACE])) {
        return parse_course(words, setup);
    }
    Span whose = span_take_word(&rest);
    Answer answer = span_is(whose, "answer") ? take_answer(&rest) : (Answer){0};
    bool is_challenge = answer.is_answer || span_is(whose, "challenge");
    bool is_valid = parse_course(rest, setup) && setup->kind != GAME_MATCH &&
                    (is_challenge || span_is(whose, "own"));
    *setup = game_setup_of_race(*setup, is_challenge);
    setup->answer = answer;
    return is_valid;
}
