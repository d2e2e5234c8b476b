/* A match: rounds of two snakes, until one has won three. Each round is a Game, and the rounds of a
 * match share one GameId. */
#include "controller/games/kinds/plain.h"
#include "options/mazes.h"
#include "options/rounds.h"
#include "storage/progress_file.h"

#include <stdio.h>
#include <stdlib.h>

static bool has_next_round(const Game *game) {
    return game_is_over(game) && replay_is_unfinished(&game->recording);
}

/* The wins so far. This reads the model, because a replay's recording already holds the round's
 * ending. */
static Match wins_of(const Game *game) {
    const Serpent *players = game->model.players;
    return match_after(game->recording.match, players[PLAYER_ONE].state, players[PLAYER_TWO].state);
}

static bool changes_sides(const Game *game) {
    return !rounds_have_equal_starts(&game->model.rules);
}

static void plan(GamePlan *plan, const Planning *planning) {
    const Game *last = planning->last;
    Options options = *planning->options;
    Opponent opponent = plan->setup.opponent;
    Problem problem;
    if (last != NULL && has_next_round(last)) {
        plan->id = last->id;
        plan->match = wins_of(last);
        plan->rules = last->model.rules;
        plan->rules.swaps_starts = changes_sides(last) && !last->model.rules.swaps_starts;
    } else if (!launch_round_rules(planning->launch, &options, opponent, &plan->rules, &problem)) {
        options.values[OPTION_MAZE] = MAZE_NONE;
        launch_round_rules(planning->launch, &options, opponent, &plan->rules, &problem);
        problem_set(&problem, "This maze has no start for two snakes, so the board is open.");
        problem_report(planning->sink, &problem);
    }
}

static GameName name(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language) {
    static const char *const OPPONENTS[] = {[OPPONENT_PERSON] = N_("Two players"),
                                            N_("An easy rival"),
                                            N_("A normal rival"),
                                            N_("A hard rival")};
    GameName name;
    tr_print(language, name.text, sizeof name.text, C_("a kind of game, and its rules", "%s: %s"),
             tr(language, OPPONENTS[setup.opponent]),
             plain_name(setup, rules, maze_name, language).text);
    return name;
}

static const char *rule_note(const Game *game, OptionId option) {
    if (option == OPTION_MODE || option == OPTION_GOAL) {
        return N_("It does not apply to a match.");
    }
    bool has_begun = game->model.frame > 0 || replay_is_worth_keeping(&game->recording);
    return has_begun ? N_("It takes effect with the next match.") : NULL;
}

static void record(Game *game, Store *store) {
    progress_file_save_match(store, &game->recording);
}

static Standing rank(const Game *game, const Bests *bests, bool has_ended) {
    return (Standing){0};
}

/* Which side of the second snake the first one is on, as seen in the window. */
static Direction place_of_first(const SnakeModel *model, bool is_board_turned) {
    Cell first = serpent_head(&model->players[PLAYER_ONE]);
    Cell second = serpent_head(&model->players[PLAYER_TWO]);
    Direction across = first.x < second.x ? DIRECTION_LEFT : DIRECTION_RIGHT;
    Direction down = first.y < second.y ? DIRECTION_UP : DIRECTION_DOWN;
    bool is_beside = abs(first.x - second.x) >= abs(first.y - second.y);
    return layout_shown_way(is_board_turned, is_beside ? across : down);
}

static void introduce(const Game *game, const GameContext *context, Panel *note) {
    static const char *const RIVALS[] = {[OPPONENT_EASY] = N_("You play the easy rival"),
                                         N_("You play the normal rival"),
                                         N_("You play the hard rival")};
    static const struct {
        const char *of_you;
        const char *of_first;
    } PLACES[] = {
        [DIRECTION_UP] = {N_("You are the upper snake"), N_("Player 1 is the upper snake")},
        [DIRECTION_RIGHT] = {N_("You are the snake on the right"),
                             N_("Player 1 is the snake on the right")},
        [DIRECTION_DOWN] = {N_("You are the lower snake"), N_("Player 1 is the lower snake")},
        [DIRECTION_LEFT] = {N_("You are the snake on the left"),
                            N_("Player 1 is the snake on the left")}};
    const Rules *rules = &game->model.rules;
    const Language *language = note->language;
    /* Translators: whoever first wins %d rounds, which is always 3, wins the match. */
    panel_add(note, ITEM_TITLE, "First to %d rounds", MATCH_WINS);
    if (rules->goal != NO_GOAL) {
        panel_add(note, ITEM_TEXT,
                  tr_plural(language, "Outlive the other, or catch %d fly",
                            "Outlive the other, or catch %d flies", rules->goal),
                  rules->goal);
    }
    Direction place = place_of_first(&game->model, context->is_board_turned);
    if (rules_have_rival(rules)) {
        panel_add(note, ITEM_TEXT, "%s", tr(language, RIVALS[rules->opponent]));
        panel_add(note, ITEM_TEXT, "%s", tr(language, PLACES[place].of_you));
    } else if (game_has_bot(game, PLAYER_TWO)) {
        panel_add(note, ITEM_TEXT, "%s", tr(language, PLACES[place].of_you));
    } else if (changes_sides(game)) {
        panel_add(note, ITEM_TEXT, "%s", tr(language, PLACES[place].of_first));
    }
}

static void fill_bar(const Game *game, BarStatus *bar) {
    static const char *const OPPONENTS[] = {[OPPONENT_PERSON] = N_("2 players"),
                                            N_("Easy rival"),
                                            N_("Normal rival"),
                                            N_("Hard rival")};
    bar_status_name(bar, "%s", tr(bar->language, OPPONENTS[game->setup.opponent]));
    bar->match = wins_of(game);
}

/* Who a sentence is about. */
typedef enum {
    FIRST_PLAYER,
    SECOND_PLAYER,
    YOU,
    THE_RIVAL,
    THE_AUTOPILOT,
    THE_BOT,
    FIRST_BOT,
    SECOND_BOT
} Subject;

/* Translators: each of these can begin a sentence such as "%s wins the round". */
static const char *const NAMES[] = {N_("Player 1"),  N_("Player 2"),      "",
                                    N_("The rival"), N_("The autopilot"), N_("The bot"),
                                    N_("Bot 1"),     N_("Bot 2")};

static Subject subject_of(const Game *game, int player) {
    bool has_rival = rules_have_rival(&game->model.rules);
    if (game_has_bot(game, PLAYER_ONE) && game_has_bot(game, PLAYER_TWO)) {
        return player == PLAYER_ONE ? FIRST_BOT : SECOND_BOT;
    }
    if (game_has_bot(game, player)) {
        return THE_BOT;
    }
    if (player == PLAYER_TWO) {
        return has_rival ? THE_RIVAL : SECOND_PLAYER;
    }
    if (game->steered_by == BY_AUTOPILOT) {
        return THE_AUTOPILOT;
    }
    return game->steered_by == BY_PERSON && !game_has_two_people(game) ? YOU : FIRST_PLAYER;
}

static int leader_of(const Game *game) {
    return snake_model_has_won(&game->model, PLAYER_ONE) ? PLAYER_ONE : PLAYER_TWO;
}

static Cheer cheer(const Game *game) {
    int leader = leader_of(game);
    bool is_lost =
        subject_of(game, leader) == THE_RIVAL || subject_of(game, other_player(leader)) == YOU;
    bool is_won = match_is_over(wins_of(game)) && !is_lost;
    return is_won ? CHEER_IN_DIALOG : CHEER_NONE;
}

static void add_verdict(const Game *game, Panel *panel) {
    int player = leader_of(game);
    if (!snake_model_has_won(&game->model, player)) {
        panel_add(panel, ITEM_TITLE,
                  snake_model_is_playing(&game->model) ? N_("The recording ends here")
                                                       : N_("A draw"));
        return;
    }
    Subject winner = subject_of(game, player);
    panel->celebrates = cheer(game) != CHEER_NONE;
    panel->chaser = player;
    bool is_last = match_is_over(wins_of(game));
    if (winner == YOU) {
        panel_add(panel, ITEM_TITLE, is_last ? N_("You win the match!") : N_("You win the round"));
    } else if (panel->celebrates) {
        panel_add(panel, ITEM_TITLE, "%s wins the match!", tr(panel->language, NAMES[winner]));
    } else {
        panel_add(panel, ITEM_TITLE, is_last ? N_("%s wins the match") : N_("%s wins the round"),
                  tr(panel->language, NAMES[winner]));
    }
}

static void tell_ending(const Game *game, const GameContext *context, Panel *panel) {
    static const struct {
        const char *of_you;
        const char *of_other;
    } CAUSES[STATE_COUNT] = {
        [STATE_HIT_WALL] = {N_("You ran into the wall"), N_("%s ran into the wall")},
        [STATE_HIT_SELF] = {N_("You tied a knot"), N_("%s tied a knot")},
        [STATE_HIT_OTHER] = {N_("You ran into the other snake"), N_("%s ran into the other snake")},
        [STATE_GOAL_REACHED] = {N_("You reached the goal"), N_("%s reached the goal")}};
    Match match = wins_of(game);
    panel->kind = PANEL_DIALOG;
    panel_add(panel, ITEM_CHASE, "%s", "");
    add_verdict(game, panel);
    panel_add(panel, ITEM_SCORE, "%d – %d", match.wins[PLAYER_ONE], match.wins[PLAYER_TWO]);
    for (int player = 0; player < game->model.player_count; player++) {
        GameState state = game->model.players[player].state;
        Subject subject = subject_of(game, player);
        const char *cause = subject == YOU ? CAUSES[state].of_you : CAUSES[state].of_other;
        if (cause != NULL) {
            panel_add(panel, ITEM_TEXT, cause, tr(panel->language, NAMES[subject]));
        }
    }
}

static void tell_standing(const Game *game, const GameContext *context, Panel *panel) {
    if (has_next_round(game) && changes_sides(game)) {
        panel_add(panel, ITEM_TEXT, "The snakes now change sides");
    }
    plain_tell_standing(game, context, panel);
}

static Sequel sequel(const Game *game, const GameContext *context) {
    return (Sequel){has_next_round(game) ? N_("Next round") : N_("Rematch")};
}

const GameType MATCH_GAME = {.is_special = true,
                             .has_rounds = true,
                             .ready_title = PLAIN_READY_TITLE,
                             .plan = plan,
                             .name = name,
                             .rule_note = rule_note,
                             .record = record,
                             .rank = rank,
                             .introduce = introduce,
                             .fill_bar = fill_bar,
                             .tell_ending = tell_ending,
                             .tell_standing = tell_standing,
                             .cheer = cheer,
                             .sequel = sequel};
