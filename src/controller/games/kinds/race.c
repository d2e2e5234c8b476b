/* A race replays an earlier game's rules and flies, with that game as a ghost. The kind of game
 * that the ghost played is called the course. A race also counts as a game of that kind, so a race
 * in a garden earns stars. */
#include "controller/games/kinds/plain.h"
#include "options/mazes.h"

#include <stdio.h>
#include <stdlib.h>

static const GameType *course_of(const Game *game) {
    return game_type_of(game->setup.course);
}

static Score score_of(const Replay *game) {
    return score_new(game, (Date){0}, (GameId){0});
}

static void plan(GamePlan *plan, const Planning *planning) {
    plan->rules = plan->ghost->rules;
    plan->rules.steering = chosen_steering(planning);
    plan->seed = plan->ghost->seed;
    plan->has_seed = true;
    plan->steered_by = BY_PERSON;
}

static GameName name(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language) {
    GameName name;
    tr_print(language, name.text, sizeof name.text,
             setup.is_challenge ? N_("A challenge: %s") : N_("Against your ghost: %s"),
             game_type_of(setup.course)->name(setup, rules, maze_name, language).text);
    return name;
}

static void record(Game *game, Store *store) {
    course_of(game)->record(game, store);
}

static Standing rank(const Game *game, const Bests *bests, bool has_ended) {
    return course_of(game)->rank(game, bests, has_ended);
}

/* The friend has answered the player's challenge, so this shows who won. */
static void introduce_answer(Score own, Score friends, Panel *note) {
    int comparison = score_compare(&own, &friends);
    const char *decision = comparison > 0 ? N_("You won!") : N_("Your friend won");
    panel_add(note, ITEM_TITLE, "%s",
              tr(note->language, comparison == 0 ? N_("A dead heat!") : decision));
    panel_add(note, ITEM_CHEER, "You: %s  ·  Your friend: %s",
              score_label(own.score, own.time).text, score_label(friends.score, friends.time).text);
}

static void introduce(const Game *game, const GameContext *context, Panel *note) {
    Score mark = score_of(&game->ghost->recording);
    Answer answer = game->setup.answer;
    if (answer.is_answer) {
        introduce_answer((Score){.score = answer.score, .time = answer.time}, mark, note);
    } else {
        panel_add(note, ITEM_TITLE,
                  game->setup.is_challenge ? N_("A challenge!") : N_("Race the ghost"));
        panel_add(note, ITEM_CHEER,
                  mark.time > 0 ? N_("Time to beat: %s") : N_("Score to beat: %s"),
                  score_label(mark.score, mark.time).text);
    }
    panel_add(note, ITEM_TEXT, "%s", game->course_name.text);
}

static const Scenery *scenery(const Game *game) {
    return game_type_scenery(course_of(game), game);
}

/* Once the player's game is over, the bar shows the ghost's final score. */
static void fill_bar(const Game *game, BarStatus *bar) {
    course_of(game)->fill_bar(game, bar);
    bar_status_name(bar, game->setup.is_challenge ? N_("Challenge") : N_("Your ghost"));
    bar->is_racing = true;
    bar->races_friend = game->setup.is_challenge;
    bar->ghost_score = game_is_over(game) ? game->ghost->recording.outcome.score
                                          : snake_model_score(&game->ghost->model, PLAYER_ONE);
}

static void add_verdict(const Game *game, Panel *panel) {
    /* Translators: %s is the margin, in points or as a time. */
    static const struct {
        const char *tie, *win, *loss, *win_by, *loss_by;
    } VERDICTS[] = {
        {N_("A dead heat with the ghost!"), N_("You beat the ghost!"), N_("The ghost won"),
         N_("You beat the ghost by %s!"), N_("The ghost won by %s")},
        {N_("A dead heat with your friend!"), N_("You beat your friend!"), N_("Your friend won"),
         N_("You beat your friend by %s!"), N_("Your friend won by %s")}};
    Score own = score_of(&game->recording);
    Score mark = score_of(&game->ghost->recording);
    int comparison = score_compare(&own, &mark);
    bool is_friend = game->setup.is_challenge;
    const char *verdict = comparison > 0 ? VERDICTS[is_friend].win_by : VERDICTS[is_friend].loss_by;
    if (comparison == 0) {
        verdict = VERDICTS[is_friend].tie;
    } else if ((own.time > 0) != (mark.time > 0)) {
        verdict = comparison > 0 ? VERDICTS[is_friend].win : VERDICTS[is_friend].loss;
    }
    panel_add(panel, ITEM_CHEER, verdict,
              score_label(abs(own.score - mark.score), abs(own.time - mark.time)).text);
}

static void tell_ending(const Game *game, const GameContext *context, Panel *panel) {
    course_of(game)->tell_ending(game, context, panel);
    add_verdict(game, panel);
    if (game->setup.is_challenge) {
        /* Translators: "Watch or share" is the button below. */
        panel_add(panel, ITEM_TEXT, "Watch or share gives a line to send back");
    }
}

static void tell_standing(const Game *game, const GameContext *context, Panel *panel) {
    course_of(game)->tell_standing(game, context, panel);
}

static void tell_friend(const Game *game, const Bests *bests, const Language *language,
                        Text *text) {
    if (course_of(game)->tell_friend != NULL) {
        course_of(game)->tell_friend(game, bests, language, text);
    }
}

static int32_t stars(const Game *game) {
    return game_type_stars(course_of(game), game);
}

static Reply reply(const Game *game) {
    Score own = score_of(&game->recording);
    Score mark = score_of(&game->ghost->recording);
    Reply reply = {0};
    if (game->setup.is_challenge) {
        reply.answer = (Answer){true, mark.score, mark.time};
        reply.concedes = score_compare(&own, &mark) < 0;
    }
    return reply;
}

static bool has_friends_maze(const Game *game) {
    return game->setup.is_challenge && game->setup.course == GAME_PLAIN &&
           mazes_identify(&game->model.rules.maze) == MAZE_FROM_FILE;
}

static Cheer cheer(const Game *game) {
    return course_of(game)->cheer(game);
}

static Sequel sequel(const Game *game, const GameContext *context) {
    return course_of(game)->sequel(game, context);
}

const GameType RACE_GAME = {.is_special = true,
                            .has_score = true,
                            .ready_title = PLAIN_READY_TITLE,
                            .plan = plan,
                            .name = name,
                            .rule_note = fixed_rule_note,
                            .record = record,
                            .rank = rank,
                            .introduce = introduce,
                            .fill_bar = fill_bar,
                            .scenery = scenery,
                            .tell_ending = tell_ending,
                            .tell_standing = tell_standing,
                            .tell_friend = tell_friend,
                            .stars = stars,
                            .reply = reply,
                            .has_friends_maze = has_friends_maze,
                            .cheer = cheer,
                            .sequel = sequel};
