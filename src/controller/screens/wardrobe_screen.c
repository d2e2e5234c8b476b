/* The wardrobe: the looks that the snake can wear, and what earns each of the others. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"
#include "options/rounds.h"

#include <stdio.h>

static void describe_price(const Progress *progress, Look look, Card *card) {
    static const char *const UNITS[] = {
        [PRICE_STARS] = "star", [PRICE_MEDALS] = "daily medal", [PRICE_GOLD_MEDALS] = "gold medal"};
    const LookSpec *spec = look_get(look);
    int32_t needed = progress_still_needed(progress, look);
    if (spec->price == PRICE_RIVAL) {
        snprintf(card->sentence, sizeof card->sentence, "Beat the %s rival",
                 OPPONENT_NAMES[spec->amount]);
    } else if (spec->price == PRICE_JOURNEY) {
        snprintf(card->sentence, sizeof card->sentence, "Finish the journey");
    } else {
        snprintf(card->sentence, sizeof card->sentence, "Win %d %s%s%s", needed,
                 needed < spec->amount ? "more " : "", UNITS[spec->price], needed == 1 ? "" : "s");
    }
}

static void add_next(const Progress *progress, Panel *panel) {
    for (Look look = 0; look < LOOK_COUNT; look++) {
        if (progress_still_needed(progress, look) > 0) {
            Card card;
            describe_price(progress, look, &card);
            panel_add(panel, ITEM_TEXT, "%s to wear %s", card.sentence, look_get(look)->name);
            return;
        }
    }
    panel_add(panel, ITEM_TEXT, "You have earned them all");
}

static void add_look(const Bests *bests, Look look, Form *form) {
    bool is_earned = progress_still_needed(&bests->progress, look) == 0;
    bool is_worn = look == bests->worn_look;
    Command wear = {is_earned ? COMMAND_WEAR : COMMAND_NONE, .number = (int32_t)look,
                    .report = is_earned ? "You are wearing it" : NULL};
    PanelItem *item =
        form_add_in_columns(form, ITEM_LOOK, look_get(look)->name, is_worn ? "Wearing" : "", wear);
    item->is_highlighted = is_worn;
    item->card.number = (int32_t)look;
    item->card.is_locked = !is_earned;
    if (!is_earned) {
        describe_price(&bests->progress, look, &item->card);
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
