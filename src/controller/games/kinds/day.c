#include "controller/games/kinds/day.h"

#include "controller/games/kinds/plain.h"
#include "journey/days.h"
#include "storage/progress_file.h"

#include <stdio.h>
#include <string.h>

static void plan(GamePlan *plan, const Planning *planning) {
    GameSetup *setup = &plan->setup;
    setup->date = setup->is_today ? planning->today : setup->date;
    plan->rules = day_rules(setup->date, chosen_steering(planning));
    plan->seed = DAY_SEED_BASE + (uint32_t)setup->date;
    plan->has_seed = true;
}

static GameName name(GameSetup setup, const Rules *rules, const char *maze_name,
                     const Language *language) {
    GameName name;
    tr_print(language, name.text, sizeof name.text, "The garden of %s", date_of(setup.date).text);
    return name;
}

/* A try counts only if it began on the garden's own day. This stops the player from mending a
 * streak or winning a medal later. */
static bool counts(const Game *game) {
    return game_id_is_of_day(&game->id, game->setup.date);
}

static void record(Game *game, Store *store) {
    SavePoint saved = game->saved;
    bool is_recorded = saved.frame > 0 && !saved.is_just_resumed && game_score(game) == saved.score;
    if (!counts(game) || is_recorded) {
        return;
    }
    int32_t date = game->setup.date;
    Progress progress = {0};
    store_load(store, progress_file(&progress));
    DayRecord day = progress_day(&progress, date);
    progress_free(&progress);
    int32_t own_best = saved.is_just_resumed ? game_score(game) : saved.score;
    if (day.best > own_best) {
        game->standing.best = day.best; /* another tab has raised it */
    }
    bool is_new_try = saved.frame == 0;
    if (is_new_try || game_score(game) > day.best) {
        progress_file_save_day(
            store, (DayRecord){date, game_score(game), day.tries + (is_new_try || day.tries == 0)});
    }
}

/* Whether another game reached this score first. A day's record does not say which game set its
 * best, so this looks in the table of best scores. */
static bool equals_earlier_try(const Game *game, const Bests *bests) {
    Score own = score_new(&game->recording, date_of(game->setup.date), game->id);
    ScoreTable table = scores_for(&bests->scores, &own.rules);
    for (size_t i = 0; i < table.count && !game_id_equals(&table.scores[i].id, &own.id); i++) {
        if (table.scores[i].score == own.score && strcmp(table.scores[i].date, own.date) >= 0) {
            return true;
        }
    }
    return false;
}

/* Ranks the game against the day's best, which a resumed game may have set itself. A try that does
 * not count is ranked like a plain game. */
static Standing rank(const Game *game, const Bests *bests, bool has_ended) {
    DayRecord day = progress_day(&bests->progress, game->setup.date);
    int32_t best = day.best;
    if (!counts(game)) {
        return plain_rank(game, bests, has_ended);
    }
    if (!has_ended) {
        return (Standing){best > game_score(game) || equals_earlier_try(game, bests) ? best : 0};
    }
    bool is_best = game->steered_by == BY_PERSON && best > 0 && game_score(game) == best;
    bool is_tied = is_best && best == game->standing.best;
    return (Standing){best, .rank = is_best && !is_tied, .is_tied = is_tied};
}

static const char *tries_format(int32_t tries, bool says_today, const Language *language) {
    if (tries == 0) {
        return tr(language, says_today ? N_("Not tried yet today") : N_("Not tried yet"));
    }
    return says_today ? tr_plural(language, "%d try today", "%d tries today", tries)
                      : tr_plural(language, "%d try", "%d tries", tries);
}

DayTally day_tally(const Progress *progress, int32_t date, bool says_today, const char *between,
                   const Language *language) {
    int32_t tries = progress_day(progress, date).tries;
    int32_t streak = progress_streak(progress, date);
    DayTally tally = {0};
    if (streak > 0) {
        Text text = {0};
        text_print(&text, tries_format(tries, says_today, language), tries);
        text_add(&text, span_of(between));
        text_print(&text, tr_plural(language, "%d day in a row", "%d days in a row", streak),
                   streak);
        tr_print(NULL, tally.text, sizeof tally.text, "%s", text.bytes);
        text_free(&text);
    }
    return tally;
}

/* Appends the tries and the streak. Only today's garden extends the streak, so any other day shows
 * a reminder to play today's. */
static void add_tally(const Game *game, const GameContext *context, Panel *panel) {
    const Progress *progress = &context->bests->progress;
    DayTally tally = day_tally(progress, context->today, false, "  ·  ", panel->language);
    if (game->setup.date == context->today && tally.text[0] != '\0') {
        panel_add(panel, ITEM_TEXT, "%s", tally.text);
    } else if (game->setup.date != context->today &&
               progress_day(progress, context->today).tries == 0) {
        panel_add(panel, ITEM_TEXT, "Today's garden is still waiting");
    }
}

/* A medal is shown as won only if the day's saved best score earns it. */
static void add_medals(const Game *game, const GameContext *context, Panel *panel) {
    static const char *const WON[MEDAL_COUNT] = {N_("No medal won"), N_("Bronze won"),
                                                 N_("Silver won"), N_("Gold won")};
    if (!counts(game)) {
        panel_add(panel, ITEM_TEXT, "Medals are won only on the day itself");
        return;
    }
    int32_t date = game->setup.date;
    DayMedals medals = day_medals(date);
    Medal won = day_medal_for(date, progress_day(&context->bests->progress, date).best);
    /* Translators: for a screen reader; %s is a sentence such as "Gold won". */
    PanelItem *item = panel_add(panel, ITEM_MEDALS, "Bronze at %d, silver at %d, gold at %d. %s",
                                medals.scores[MEDAL_BRONZE], medals.scores[MEDAL_SILVER],
                                medals.scores[MEDAL_GOLD], tr(panel->language, WON[won]));
    item->card.number = date;
    item->card.medal = won;
}

static void introduce(const Game *game, const GameContext *context, Panel *note) {
    const Rules *rules = &game->model.rules;
    panel_add(note, ITEM_TITLE, "%s",
              game->setup.date == context->today ? tr(note->language, "Today's garden")
                                                 : game->course_name.text);
    panel_add(note, ITEM_TEXT, "%s", plain_name(game->setup, rules, "", note->language).text);
    panel_add(note, ITEM_TEXT, "%s",
              tr(note->language, OPTION_TABLE[OPTION_MODE].choices[rules->mode].sentence));
    add_medals(game, context, note);
    add_tally(game, context, note);
}

static const Scenery *scenery(const Game *game) {
    return scenery_of_day(game->setup.date);
}

/* The bar's target is the first medal that neither this try nor an earlier one has reached. */
static void fill_bar(const Game *game, BarStatus *bar) {
    /* Translators: in the score bar, above the score that wins the next medal. */
    static const char *const TARGETS[MEDAL_COUNT] = {"", N_("Bronze at"), N_("Silver at"),
                                                     N_("Gold at")};
    int32_t best = game_score(game) > game->standing.best ? game_score(game) : game->standing.best;
    Medal reached = day_medal_for(game->setup.date, best);
    Medal next = reached < MEDAL_GOLD ? reached + 1 : MEDAL_GOLD;
    bar->medal = counts(game) ? tr(bar->language, TARGETS[next]) : NULL;
    bar->medal_score = day_medals(game->setup.date).scores[next];
    bar_status_name(bar, "%s", date_of(game->setup.date).text);
}

static void tell_standing(const Game *game, const GameContext *context, Panel *panel) {
    if (game->standing.rank == 1 && counts(game)) {
        panel_add(panel, ITEM_CHEER,
                  game->setup.date == context->today ? N_("Your best of the day!")
                                                     : N_("Your best of that day!"));
    } else {
        plain_tell_standing(game, context, panel);
    }
    if (game->steered_by == BY_PERSON) {
        add_medals(game, context, panel);
        add_tally(game, context, panel);
    }
}

/* Appends the day's medal (which an earlier try may have won), the number of tries and the
 * streak. */
static void tell_friend(const Game *game, const Bests *bests, const Language *language,
                        Text *text) {
    DayRecord day = progress_day(&bests->progress, game->setup.date);
    if (game->steered_by != BY_PERSON || !counts(game) || day.tries == 0) {
        return;
    }
    const char *medal = tr(language, medal_name(day_medal_for(day.date, day.best)));
    const char *comma = tr(language, LIST_SEPARATOR);
    text_add(text, span_of(". "));
    /* Translators: %s is a medal, such as "Gold" or "No medal". */
    text_print(text, day.best != game_score(game) ? tr(language, "%s with a best of %d") : "%s",
               medal, day.best);
    text_print(text, "%s%s", comma,
               day_tally(&bests->progress, day.date, false, comma, language).text);
}

static Sequel sequel(const Game *game, const GameContext *context) {
    bool has_new_date = game->setup.is_today && game->setup.date != context->today;
    Sequel sequel = has_new_date ? (Sequel){N_("Today's garden")} : plain_sequel(game, context);
    sequel.offers_calendar = true;
    return sequel;
}

const GameType DAY_GAME = {.is_special = true,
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
                           .tell_ending = plain_tell_ending,
                           .tell_standing = tell_standing,
                           .tell_friend = tell_friend,
                           .cheer = plain_cheer,
                           .sequel = sequel};
