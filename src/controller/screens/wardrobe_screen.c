/* The wardrobe: the looks that the snake can wear, and how to earn those that are locked. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "options/rounds.h"

#include <stdio.h>

/* Returns the translated format that says how to earn a look. It takes the number still needed. */
static const char *price_format(const LookSpec *spec, int32_t needed, const Language *language) {
    static const char *const RIVALS[] = {[OPPONENT_EASY] = N_("Beat the easy rival"),
                                         N_("Beat the normal rival"),
                                         N_("Beat the hard rival")};
    bool has_some = needed < spec->amount;
    switch (spec->price) {
    case PRICE_STARS:
        return has_some ? tr_plural(language, "Win %d more star", "Win %d more stars", needed)
                        : tr_plural(language, "Win %d star", "Win %d stars", needed);
    case PRICE_MEDALS:
        return has_some ? tr_plural(language, "Win %d more daily medal", "Win %d more daily medals",
                                    needed)
                        : tr_plural(language, "Win %d daily medal", "Win %d daily medals", needed);
    case PRICE_GOLD_MEDALS:
        return has_some ? tr_plural(language, "Win %d more gold medal", "Win %d more gold medals",
                                    needed)
                        : tr_plural(language, "Win %d gold medal", "Win %d gold medals", needed);
    case PRICE_RIVAL:
        return tr(language, RIVALS[spec->amount]);
    default:
        return tr(language, "Finish the journey");
    }
}

static void describe_price(const Progress *progress, Look look, const Language *language,
                           Card *card) {
    int32_t needed = progress_still_needed(progress, look);
    tr_print(NULL, card->sentence, sizeof card->sentence,
             price_format(look_get(look), needed, language), needed);
}

static void add_next(const Progress *progress, Panel *panel) {
    for (Look look = 0; look < LOOK_COUNT; look++) {
        if (progress_still_needed(progress, look) > 0) {
            Card card;
            describe_price(progress, look, panel->language, &card);
            /* Translators: a task such as "Win 6 stars", and the outfit that it earns. */
            panel_add(panel, ITEM_TEXT, "%s to wear %s", card.sentence,
                      tr(panel->language, look_get(look)->name));
            return;
        }
    }
    panel_add(panel, ITEM_TEXT, "You have earned them all");
}

static void add_look(const Bests *bests, Look look, Form *form) {
    bool is_earned = progress_still_needed(&bests->progress, look) == 0;
    bool is_worn = look == bests->worn_look;
    Command wear = {is_earned ? COMMAND_WEAR : COMMAND_NONE, .number = (int32_t)look,
                    .report = is_earned ? N_("You are wearing it") : NULL};
    PanelItem *item = form_add_in_columns(form, ITEM_LOOK, look_get(look)->name,
                                          is_worn ? N_("Wearing") : "", wear);
    item->is_highlighted = is_worn;
    item->card.number = (int32_t)look;
    item->card.is_locked = !is_earned;
    if (!is_earned) {
        describe_price(&bests->progress, look, form->panel.language, &item->card);
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    form_begin_columns(form, situation->viewport, ITEM_LOOK);
    panel_add(&form->panel, ITEM_HEADING, "Wardrobe");
    add_next(&situation->context.bests->progress, &form->panel);
    for (Look look = 0; look < LOOK_COUNT; look++) {
        add_look(situation->context.bests, look, form);
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

const ScreenType WARDROBE_SCREEN = {"wardrobe", INPUT_NAVIGATES, .fill = fill};
