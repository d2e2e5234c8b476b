/* A match: rounds of two snakes, until one has won three. Each round is a Game, and the rounds of a
 * match share one identity. */
#include "controller/games/kinds/plain.h"
#include "options/mazes.h"
#include "options/rounds.h"
#include "storage/progress_file.h"

#include <stdio.h>
#include <stdlib.h>

static bool has_next_round(const Game *game) {
    return game_is_over(game) && replay_is_unfinished(&game->recording);
}

/* A replay's recording is the whole round, so the model says how far it has got. */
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

static GameName name(GameSetup setup, const Rules *rules, const char *maze_name) {
    static const char *const OPPONENTS[] = {
        [OPPONENT_PERSON] = "Two players", "An easy rival", "A normal rival", "A hard rival"};
    GameName name;
    snprintf(name.text, sizeof name.text, "%s: %.140s", OPPONENTS[setup.opponent],
             plain_name(setup, rules, maze_name).text);
    return name;
}

static const char *rule_note(const Game *game, OptionId option) {
    if (option == OPTION_MODE || option == OPTION_GOAL) {
        return "It does not apply to a match.";
    }
    bool has_begun = game->model.frame > 0 || replay_is_worth_keeping(&game->recording);
    return has_begun ? "It takes effect with the next match." : NULL;
}

static void record(Game *game, Store *store) {
    progress_file_save_match(store, &game->recording);
}

static Standing rank(const Game *game, const Bests *bests, bool has_ended) {
    return (Standing){0};
}

/* Where the first snake is, as the window shows it beside the second. */
static const char *place_of_first(const SnakeModel *model, bool is_board_turned) {
    static const char *const PLACES[] = {[DIRECTION_UP] = "the upper snake",
                                         [DIRECTION_RIGHT] = "the snake on the right",
                                         [DIRECTION_DOWN] = "the lower snake",
                                         [DIRECTION_LEFT] = "the snake on the left"};
    Cell first = serpent_head(&model->players[PLAYER_ONE]);
    Cell second = serpent_head(&model->players[PLAYER_TWO]);
    Direction across = first.x < second.x ? DIRECTION_LEFT : DIRECTION_RIGHT;
    Direction down = first.y < second.y ? DIRECTION_UP : DIRECTION_DOWN;
    bool is_beside = abs(first.x - second.x) >= abs(first.y - second.y);
    return PLACES[layout_shown_way(is_board_turned, is_beside ? across : down)];
}

static void introduce(const Game *game, const GameContext *context, Panel *note) {
    const Rules *rules = &game->model.rules;
    panel_add(note, ITEM_TITLE, "First to %d rounds", MATCH_WINS);
    if (rules->goal != NO_GOAL) {
        panel_add(note, ITEM_TEXT, "Outlive the other, or catch %d %s", rules->goal,
                  rules->goal == 1 ? "fly" : "flies");
    }
    const char *place = place_of_first(&game->model, context->is_board_turned);
    if (rules_have_rival(rules)) {
        panel_add(note, ITEM_TEXT, "You play the %s rival", OPPONENT_NAMES[rules->opponent]);
        panel_add(note, ITEM_TEXT, "You are %s", place);
    } else if (changes_sides(game)) {
        panel_add(note, ITEM_TEXT, "Player 1 is %s", place);
    }
}

static void fill_bar(const Game *game, BarStatus *bar) {
    static const char *const OPPONENTS[] = {
        [OPPONENT_PERSON] = "2 players", "Easy rival", "Normal rival", "Hard rival"};
    bar_status_name(bar, "%s", OPPONENTS[game->setup.opponent]);
    bar->match = wins_of(game);
}

/* Who a sentence is about. */
typedef enum { FIRST_PLAYER, SECOND_PLAYER, YOU, THE_RIVAL, THE_AUTOPILOT, THE_BOT } Subject;

static const char *const NAMES[] = {"Player 1",  "Player 2",      "You",
                                    "The rival", "The autopilot", "The bot"};

static Subject subject_of(const Game *game, int player) {
    bool has_rival = rules_have_rival(&game->model.rules);
    if (player == PLAYER_TWO) {
        return has_rival ? THE_RIVAL : SECOND_PLAYER;
    }
    if (game->steered_by == BY_AUTOPILOT) {
        return game->driver != NULL ? THE_BOT : THE_AUTOPILOT;
    }
    return has_rival && game->steered_by == BY_PERSON ? YOU : FIRST_PLAYER;
}

static int leader_of(const Game *game) {
    return snake_model_has_won(&game->model, PLAYER_ONE) ? PLAYER_ONE : PLAYER_TWO;
}

static Cheer cheer(const Game *game) {
    bool is_won = match_is_over(wins_of(game)) && subject_of(game, leader_of(game)) != THE_RIVAL;
    return is_won ? CHEER_IN_DIALOG : CHEER_NONE;
}

static void add_verdict(const Game *game, Panel *panel) {
    int player = leader_of(game);
    if (!snake_model_has_won(&game->model, player)) {
        panel_add(panel, ITEM_TITLE,
                  snake_model_is_playing(&game->model) ? "The recording ends here" : "A draw");
        return;
    }
    Subject winner = subject_of(game, player);
    panel->celebrates = cheer(game) != CHEER_NONE;
    panel->chaser = player;
    panel_add(panel, ITEM_TITLE, "%s %s the %s%s", NAMES[winner], winner == YOU ? "win" : "wins",
              match_is_over(wins_of(game)) ? "match" : "round", panel->celebrates ? "!" : "");
}

static void tell_ending(const Game *game, const GameContext *context, Panel *panel) {
    static const char *const CAUSES[STATE_COUNT] = {[STATE_HIT_WALL] = "%s ran into the wall",
                                                    [STATE_HIT_SELF] = "%s tied a knot",
                                                    [STATE_HIT_OTHER] =
                                                        "%s ran into the other snake",
                                                    [STATE_GOAL_REACHED] = "%s reached the goal"};
    Match match = wins_of(game);
    panel->kind = PANEL_DIALOG;
    panel_add(panel, ITEM_CHASE, "%s", "");
    add_verdict(game, panel);
    panel_add(panel, ITEM_SCORE, "%d – %d", match.wins[PLAYER_ONE], match.wins[PLAYER_TWO]);
    for (int player = 0; player < game->model.player_count; player++) {
        const char *cause = CAUSES[game->model.players[player].state];
        if (cause != NULL) {
            panel_add(panel, ITEM_TEXT, cause, NAMES[subject_of(game, player)]);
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
    return (Sequel){has_next_round(game) ? "Next round" : "Rematch"};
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
