/* A garden of the journey: fixed rules and flies, and three stars to earn. */
#include "base/duration.h"
#include "controller/games/kinds/plain.h"
#include "journey/gardens.h"
#include "storage/progress_file.h"

#include <stdio.h>

static int32_t stars_of(const Game *game) {
    const SnakeModel *model = &game->model;
    bool is_finished = model->players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    return is_finished ? garden_stars(game->setup.garden, model->frame, model->missed) : 0;
}

static bool ends_journey(const Game *game) {
    return game->steered_by == BY_PERSON && game->setup.garden == GARDEN_COUNT &&
           stars_of(game) > 0;
}

static void plan(GamePlan *plan, const Planning *planning) {
    plan->rules = garden_rules(plan->setup.garden, chosen_steering(planning));
    plan->seed = garden_seed(plan->setup.garden);
    plan->has_seed = true;
}

static void record(Game *game, Store *store) {
    if (stars_of(game) > 0) {
        progress_file_save_garden(store, game->setup.garden,
                                  (GardenRecord){stars_of(game), game->model.frame});
    }
}

static void add_marks(const Game *game, Panel *panel) {
    const SnakeModel *model = &game->model;
    Marks marks = garden_get(game->setup.garden)->marks;
    bool is_finished = stars_of(game) > 0;
    panel_add(panel, ITEM_MARK,
              tr_plural(panel->language, "Catch %d fly", "Catch %d flies", model->rules.goal),
              model->rules.goal)
        ->is_highlighted = is_finished;
    panel_add(panel, ITEM_MARK, "Finish within %s", duration_of(marks.seconds).text)
        ->is_highlighted = is_finished && model->frame <= marks.seconds * FRAMES_PER_SECOND;
    /* Translators: %d is a number of flies. */
    panel_add(panel, ITEM_MARK, "Let at most %d get away", marks.most_missed)->is_highlighted =
        is_finished && model->missed <= marks.most_missed;
}

static void introduce(const Game *game, const GameContext *context, Panel *note) {
    const Garden *garden = garden_get(game->setup.garden);
    panel_add(note, ITEM_TITLE, "%d. %s", game->setup.garden, tr(note->language, garden->name));
    panel_add(note, ITEM_TEXT, "%s", tr(note->language, garden->tip));
    add_marks(game, note);
}

static const Scenery *scenery(const Game *game) {
    return scenery_of_garden(game->setup.garden);
}

/* The percentage of an allowance that is left. It is 0 only once the allowance is exceeded, which
 * loses the star. */
static int32_t percent_left(int32_t used, int32_t allowed) {
    return used > allowed ? 0 : 100 - 99 * used / allowed;
}

/* Once the star is lost, a garden with a time limit shows the time that is left. */
static BarStar time_star(const SnakeModel *model, int32_t allowed, const Language *language) {
    enum { WARNING_SECONDS = 5 };
    int32_t seconds = model->frame / FRAMES_PER_SECOND;
    bool is_lost = model->frame > allowed * FRAMES_PER_SECOND;
    BarStar star = {.is_for_time = true,
                    .percent_left = is_lost ? 0 : percent_left(seconds, allowed),
                    .is_slipping = !is_lost && seconds >= allowed - WARNING_SECONDS};
    /* Translators: in the score bar, above the clock: the time by which to finish. */
    tr_print(language, star.label, sizeof star.label, "By %s", duration_of(allowed).text);
    if (is_lost && snake_model_frames_left(model) != NO_TIME_LIMIT) {
        seconds = snake_model_seconds_left(model);
        tr_print(language, star.label, sizeof star.label, C_("time that remains", "Left"));
    }
    snprintf(star.value, sizeof star.value, "%s", duration_of(seconds).text);
    return star;
}

static BarStar missed_star(const SnakeModel *model, int32_t allowed, const Language *language) {
    BarStar star = {.percent_left = percent_left(model->missed, allowed),
                    .is_slipping = model->missed == allowed};
    /* Translators: in the score bar, above the number of flies that got away. */
    tr_print(language, star.label, sizeof star.label, "Missed");
    snprintf(star.value, sizeof star.value, "%d/%d", model->missed, allowed);
    return star;
}

static void fill_bar(const Game *game, BarStatus *bar) {
    Marks marks = garden_get(game->setup.garden)->marks;
    bar_status_name(bar, "Garden %d", game->setup.garden);
    bar->has_stars = true;
    bar->stars[0] = time_star(&game->model, marks.seconds, bar->language);
    bar->stars[1] = missed_star(&game->model, marks.most_missed, bar->language);
}

/* Shows the stars in place of the usual animation and large score. */
static void tell_ending(const Game *game, const GameContext *context, Panel *panel) {
    if (game->steered_by != BY_PERSON) {
        plain_tell_ending(game, context, panel);
        return;
    }
    panel->kind = ends_journey(game) ? PANEL_BESIDE : PANEL_DIALOG;
    panel_add(panel, ITEM_STARS, "%d of %d stars", stars_of(game), MOST_STARS)->card.stars =
        stars_of(game);
    if (ends_journey(game)) {
        panel_add(panel, ITEM_TITLE, "You finished the journey!");
    } else if (stars_of(game) > 0) {
        panel_add(panel, ITEM_TITLE, "Finished in %s",
                  duration_in_tenths(game->model.frame, FRAMES_PER_SECOND).text);
    } else {
        panel_add(panel, ITEM_TITLE, "%s", tr(panel->language, plain_cause(game)));
    }
    add_marks(game, panel);
}

static void tell_standing(const Game *game, const GameContext *context, Panel *panel) {
    plain_tell_standing(game, context, panel);
    if (game->steered_by == BY_PERSON &&
        progress_is_shortcut(&context->bests->progress, game->setup.garden + 1)) {
        panel_add(panel, ITEM_TEXT, "Stuck? Skip this garden on the map");
    }
}

static int32_t stars(const Game *game) {
    return game->steered_by == BY_PERSON ? stars_of(game) : 0;
}

static Cheer cheer(const Game *game) {
    if (ends_journey(game)) {
        return CHEER_TRIUMPH;
    }
    return stars_of(game) > 0 ? CHEER_IN_DIALOG : plain_cheer(game);
}

static Sequel sequel(const Game *game, const GameContext *context) {
    Sequel sequel = plain_sequel(game, context);
    sequel.next = (GameSetup){GAME_GARDEN, .garden = game->setup.garden + 1};
    if (stars_of(game) > 0 && progress_is_open(&context->bests->progress, sequel.next.garden)) {
        sequel.next_label = N_("Next garden");
    }
    return sequel;
}

const GameType GARDEN_GAME = {.is_special = true,
                              .has_score = true,
                              .ready_title = PLAIN_READY_TITLE,
                              .plan = plan,
                              .name = plain_name,
                              .rule_note = fixed_rule_note,
                              .record = record,
                              .rank = plain_rank,
                              .introduce = introduce,
                              .fill_bar = fill_bar,
                              .scenery = scenery,
                              .tell_ending = tell_ending,
                              .tell_standing = tell_standing,
                              .stars = stars,
                              .cheer = cheer,
                              .sequel = sequel};
