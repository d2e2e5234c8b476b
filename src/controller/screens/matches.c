#include "controller/screens/matches.h"

#include "controller/screens/lesson.h"

void matches_introduce(const Situation *situation, Panel *panel) {
    const Rules *rules = &situation->game->model.rules;
    panel_add(panel, ITEM_TITLE, "First to %d rounds", MATCH_WINS);
    if (rules->goal != NO_GOAL) {
        panel_add(panel, ITEM_TEXT, "Outlive the other, or catch %d %s", rules->goal,
                  rules->goal == 1 ? "fly" : "flies");
    }
    if (rules_have_rival(rules)) {
        panel_add(panel, ITEM_TEXT,
                  layout_turns(situation->viewport, &rules->maze)
                      ? "You are the upper snake"
                      : "You are the snake on the left");
    } else {
        lesson_add_seat_keys(situation, panel);
    }
}

/* Who a sentence is about. */
typedef enum {
    FIRST_PLAYER,
    SECOND_PLAYER,
    YOU,
    THE_RIVAL,
    THE_AUTOPILOT,
    THE_BOT,
    SUBJECT_COUNT
} Subject;

static const char *const NAMES[SUBJECT_COUNT] = {"Player 1",  "Player 2",      "You",
                                                 "The rival", "The autopilot", "The bot"};

static Subject subject_in(const Game *game, int seat) {
    if (seat == PLAYER_ONE && game->kind == GAME_AUTOPILOT) {
        return game->driver != NULL ? THE_BOT : THE_AUTOPILOT;
    }
    if (!rules_have_rival(&game->model.rules)) {
        return seat == PLAYER_ONE ? FIRST_PLAYER : SECOND_PLAYER;
    }
    if (seat == PLAYER_TWO) {
        return THE_RIVAL;
    }
    return game->kind == GAME_PLAYED ? YOU : FIRST_PLAYER;
}

static void add_cause(const Game *game, int seat, Panel *panel) {
    static const char *const CAUSES[STATE_COUNT] = {[STATE_HIT_WALL] = "%s ran into the wall",
                                                    [STATE_HIT_SELF] = "%s tied a knot",
                                                    [STATE_HIT_OTHER] =
                                                        "%s ran into the other snake",
                                                    [STATE_GOAL_REACHED] = "%s reached the goal"};
    const char *cause = CAUSES[game->model.players[seat].state];
    if (cause != NULL) {
        panel_add(panel, ITEM_TEXT, cause, NAMES[subject_in(game, seat)]);
    }
}

static void add_verdict(const Game *game, Match match, Panel *panel) {
    int seat = snake_model_has_won(&game->model, PLAYER_ONE) ? PLAYER_ONE : PLAYER_TWO;
    if (!snake_model_has_won(&game->model, seat)) {
        panel_add(panel, ITEM_TITLE,
                  snake_model_is_playing(&game->model) ? "The recording ends here" : "A draw");
        return;
    }
    Subject winner = subject_in(game, seat);
    panel->celebrates = match_is_over(match) && winner != THE_RIVAL;
    panel->chaser = seat;
    panel_add(panel, ITEM_TITLE, "%s %s the %s%s", NAMES[winner], winner == YOU ? "win" : "wins",
              match_is_over(match) ? "match" : "round", panel->celebrates ? "!" : "");
}

void matches_report(const Game *game, Panel *panel) {
    Match match = game_match(game);
    panel->kind = PANEL_DIALOG;
    panel_add(panel, ITEM_CHASE, "%s", "");
    add_verdict(game, match, panel);
    panel_add(panel, ITEM_SCORE, "%d – %d", match.wins[PLAYER_ONE], match.wins[PLAYER_TWO]);
    add_cause(game, PLAYER_ONE, panel);
    add_cause(game, PLAYER_TWO, panel);
}
