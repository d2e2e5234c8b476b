/* More games: a card for each kind of game, with the player's best. */
#include "controller/games/kinds/day.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static Command begin(Screen *screen, const Situation *situation) {
    return (Command){COMMAND_LOAD_BESTS};
}

static void add_speeds(const Options *options, Form *form) {
    static const struct {
        const char *label;
        int32_t speed;
    } SPEEDS[] = {
        {N_("Slow"), SPEED_SLOW}, {C_("speed", "Normal"), SPEED_NORMAL}, {N_("Fast"), SPEED_FAST}};
    for (size_t i = 0; i < sizeof SPEEDS / sizeof *SPEEDS; i++) {
        Command choose = {COMMAND_SET_OPTION, .option = OPTION_SPEED, .number = SPEEDS[i].speed};
        PanelItem *tab = form_add(form, ITEM_TAB, SPEEDS[i].label, choose);
        tab->is_beside = i > 0;
        tab->is_highlighted = options->values[OPTION_SPEED] == SPEEDS[i].speed;
    }
}

static void add_mode(const Situation *situation, Mode mode, Form *form) {
    const Choice *choice = &OPTION_TABLE[OPTION_MODE].choices[mode];
    const Game *game = situation->game;
    PanelItem *item = form_add_card(form, choice->label, choice->sentence,
                                    (Command){COMMAND_PLAY_MODE, .number = (int32_t)mode});
    item->card.number = (int32_t)mode;
    item->is_highlighted =
        game_setup_course(game->setup).kind == GAME_PLAIN && game->model.rules.mode == mode;

    Rules rules = options_to_rules(situation->options);
    rules.mode = mode;
    RuleSet set = rule_set_as_shown(rule_set_of(&rules));
    ScoreTable table = scores_for(&situation->context.bests->scores, &set);
    if (table.count > 0) {
        tr_print(situation->language, item->value, sizeof item->value, "Best %s",
                 score_label(table.scores->score, table.scores->time).text);
    }
}

static void add_journey(const Situation *situation, Form *form) {
    int32_t stars = progress_stars(&situation->context.bests->progress);
    PanelItem *item =
        form_add_card(form, "The journey", N_("24 gardens, each with three stars to win."),
                      command_to_open(&JOURNEY_SCREEN));
    item->card.picture = PICTURE_JOURNEY;
    item->is_highlighted = situation->game->setup.garden != 0;
    if (stars > 0) {
        tr_print(NULL, item->value, sizeof item->value,
                 tr_plural(situation->language, "%d star", "%d stars", stars), stars);
    }
}

static void add_today(const Situation *situation, Form *form) {
    static const char *const MEDALS[MEDAL_COUNT] = {"", N_("Bronze medal"), N_("Silver medal"),
                                                    N_("Gold medal")};
    int32_t today = situation->context.today;
    DayRecord day = progress_day(&situation->context.bests->progress, today);
    PanelItem *item =
        form_add_card(form, "Today's garden", N_("New each day, and the same for everyone."),
                      (Command){COMMAND_PLAY, .setup = {GAME_DAY, .is_today = true}});
    item->card.picture = PICTURE_DAY;
    item->card.number = today;
    item->is_highlighted = game_setup_course(situation->game->setup).kind == GAME_DAY;
    DayTally tally =
        day_tally(&situation->context.bests->progress, today, false, "\n", situation->language);
    Medal medal = day_medal_for(today, day.best);
    if (medal != MEDAL_NONE) {
        tr_print(NULL, item->card.sentence, sizeof item->card.sentence, "%s\n%s",
                 tr(situation->language, MEDALS[medal]), tally.text);
    } else if (tally.text[0] != '\0') {
        tr_print(NULL, item->card.sentence, sizeof item->card.sentence, "%s", tally.text);
    }
    if (day.best > 0) {
        tr_print(situation->language, item->value, sizeof item->value, "Best %s",
                 score_label(day.best, 0).text);
    }
}

static void add_matches(const Situation *situation, Form *form) {
    const Rules *rules = &situation->game->model.rules;
    PanelItem *item =
        form_add_card(form, "Two players", N_("Share the keys, pads or screen."),
                      (Command){COMMAND_PLAY, .setup = {GAME_MATCH, .opponent = OPPONENT_PERSON}});
    item->card.picture = PICTURE_MATCH;
    item->is_highlighted = rules->opponent == OPPONENT_PERSON;
    item = form_add_card(form, "A rival", N_("Play the computer, at three levels."),
                         command_to_open(&RIVAL_SCREEN));
    item->card.picture = PICTURE_MATCH;
    item->card.number = 1;
    item->is_highlighted = rules_have_rival(rules);
}

static void add_editor(Form *form) {
    PanelItem *item = form_add_card(form, "Draw a maze", N_("Make your own, play it and share it."),
                                    command_to_edit(EDIT_OPEN));
    item->card.picture = PICTURE_EDITOR;
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form_begin_columns(form, situation->viewport, ITEM_CARD);
    panel_add(&form->panel, ITEM_HEADING, "More games");
    form_warn_of_unsaved(form, situation);
    add_speeds(situation->options, form);
    add_mode(situation, MODE_CLASSIC, form);
    add_journey(situation, form);
    add_today(situation, form);
    for (int mode = MODE_CLASSIC + 1; mode < MODE_COUNT; mode++) {
        add_mode(situation, (Mode)mode, form);
    }
    add_matches(situation, form);
    add_editor(form);
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(form, "Wardrobe", command_to_open(&WARDROBE_SCREEN));
    form_add_beside(form, "Best scores", command_to_open(&SCORES_SCREEN));
}

const ScreenType MORE_GAMES_SCREEN = {"play", INPUT_NAVIGATES, .begin = begin, .fill = fill};
