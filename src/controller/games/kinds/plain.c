#include "controller/games/kinds/plain.h"

Steering chosen_steering(const Planning *planning) {
    return (Steering)planning->options->values[OPTION_STEERING];
}

static void plan(GamePlan *plan, const Planning *planning) {
    plan->rules = options_to_rules(planning->options);
}

static const char *rule_note(const Game *game, OptionId option) {
    return NULL;
}

const char *fixed_rule_note(const Game *game, OptionId option) {
    return OPTION_TABLE[option].is_personal ? NULL : N_("This game keeps its own rules.");
}

GameName plain_name(GameSetup setup, const Rules *rules, const char *maze_name,
                    const Language *language) {
    RuleSet set = rule_set_of(rules);
    return game_name_of_rules(&set, maze_name, language);
}

/* A plain game earns only its score. */
void plain_record(Game *game, Store *store) {
}

/* The best score other than this game's own, which may already be at the top of the table. */
static Standing best_of_others(const Game *game, ScoreTable table) {
    size_t first = table.count > 0 && game_id_equals(&table.scores->id, &game->id);
    return first < table.count ? (Standing){table.scores[first].score, table.scores[first].time}
                               : (Standing){0};
}

/* Whether this score ties with the best. Upright and sideways boards are saved in separate tables,
 * so the order of the joined table does not say which score came first. */
static bool is_tied(ScoreTable table, const Score *row) {
    if (row != table.scores) {
        return score_compare(table.scores, row) == 0;
    }
    const Score *other = row + 1;
    while (other < table.scores + table.count && other->is_turned == row->is_turned) {
        other++;
    }
    return other < table.scores + table.count && score_compare(other, row) == 0;
}

Standing plain_rank(const Game *game, const Bests *bests, bool has_ended) {
    Score own = score_new(&game->recording, (Date){0}, game->id);
    own.rules = rule_set_as_shown(own.rules);
    ScoreTable table = scores_for(&bests->scores, &own.rules);
    if (!has_ended || table.count == 0) {
        return best_of_others(game, table);
    }
    /* The stored score may be higher than this one, if another window played the same game further.
     * A game that did not reach its goal is not ranked. */
    const Score *row = scores_row_of(&bests->scores, &own);
    bool has_place = row != NULL && score_compare(row, &own) == 0 &&
                     (game->model.rules.goal == NO_GOAL || own.time > 0);
    Standing standing = {table.scores->score, table.scores->time};
    if (has_place) {
        standing.is_tied = is_tied(table, row);
        standing.rank =
            (int32_t)(row - table.scores) + 1 + (standing.is_tied && row == table.scores);
    }
    return standing;
}

/* A plain game needs no introduction. */
void plain_introduce(const Game *game, const GameContext *context, Panel *note) {
}

static void fill_bar(const Game *game, BarStatus *bar) {
}

/* Appends the animation, this title and the score. */
static void tell_score(const Game *game, const char *title, Panel *panel) {
    bool is_timed = game->model.players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    panel->kind = game->type->cheer(game) == CHEER_TRIUMPH ? PANEL_BESIDE : PANEL_DIALOG;
    panel_add(panel, ITEM_CHASE, "%s", "");
    panel_add(panel, ITEM_TITLE, "%s", tr(panel->language, title));
    panel_add(panel, ITEM_SCORE, "%s",
              score_label(game_score(game), is_timed ? game->model.frame : 0).text);
}

const char *plain_cause(const Game *game) {
    static const struct {
        const char *to_player;
        const char *to_onlooker;
    } CAUSES[] = {
        [STATE_PLAYING] = {"", N_("The recording ends here")},
        [STATE_HIT_WALL] = {N_("You ran into the wall"), N_("The snake ran into the wall")},
        [STATE_HIT_SELF] = {N_("You ran into yourself"), N_("The snake ran into itself")},
        [STATE_FILLED] = {N_("You filled the board!"), N_("The snake filled the board!")},
        [STATE_TIME_UP] = {N_("Time is up"), N_("Time is up")},
        [STATE_GOAL_REACHED] = {N_("You reached the goal!"), N_("The snake reached the goal!")},
        [STATE_RETIRED] = {N_("Time for a rest"), N_("The snake took a rest")}};
    GameState state = game->model.players[PLAYER_ONE].state;
    return game->steered_by == BY_PERSON ? CAUSES[state].to_player : CAUSES[state].to_onlooker;
}

void plain_tell_ending(const Game *game, const GameContext *context, Panel *panel) {
    tell_score(game, plain_cause(game), panel);
}

void plain_tell_standing(const Game *game, const GameContext *context, Panel *panel) {
    Standing standing = game->standing;
    ScoreLabel record = score_label(standing.best, standing.best_time);
    if (standing.rank == 1) {
        panel_add(panel, ITEM_CHEER, "A new record!");
    } else if (standing.is_tied) {
        panel_add(panel, ITEM_CHEER, "A tie with your record!");
    } else if (standing.rank > 1) {
        /* Translators: the place of this score among the best ten, and the best score. */
        panel_add(panel, ITEM_TEXT, "Number %d of your best  ·  Record %s", standing.rank,
                  record.text);
    } else if (standing.best_time > 0 || (standing.best > 0 && game->model.rules.goal == NO_GOAL)) {
        /* Translators: %s is the best score or time. */
        panel_add(panel, ITEM_TEXT, "Record %s", record.text);
    }
}

Cheer plain_cheer(const Game *game) {
    if (game->model.players[PLAYER_ONE].state == STATE_FILLED) {
        return CHEER_TRIUMPH;
    }
    return game->standing.rank == 1 ? CHEER_IN_DIALOG : CHEER_NONE;
}

Sequel plain_sequel(const Game *game, const GameContext *context) {
    return (Sequel){N_("Play again")};
}

const GameType PLAIN_GAME = {.has_score = true,
                             .ready_title = PLAIN_READY_TITLE,
                             .plan = plan,
                             .name = plain_name,
                             .rule_note = rule_note,
                             .record = plain_record,
                             .rank = plain_rank,
                             .introduce = plain_introduce,
                             .fill_bar = fill_bar,
                             .tell_ending = plain_tell_ending,
                             .tell_standing = plain_tell_standing,
                             .cheer = plain_cheer,
                             .sequel = plain_sequel};
