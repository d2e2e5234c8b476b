/* The journey: a map of the gardens, with the stars that each has earned. */
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

static void add_garden(const Progress *progress, int32_t number, Form *form) {
    const Garden *garden = garden_get(number);
    bool is_open = progress_is_open(progress, number);
    Command play = {is_open ? COMMAND_PLAY : COMMAND_NONE,
                    .setup = {GAME_GARDEN, .garden = number}};
    PanelItem *item = form_add_in_columns(form, ITEM_PLACE, "",
                                          is_open ? garden->tip : N_("Not open yet."), play);
    tr_print(NULL, item->text, sizeof item->text, "%d. %s", number,
             tr(form->panel.language, garden->name));
    item->is_highlighted = number == progress_next_garden(progress);
    item->card.picture = PICTURE_GARDEN;
    item->card.number = number;
    item->card.stars = progress->gardens[number].stars;
    item->card.is_locked = !is_open;
    if (progress_is_shortcut(progress, number)) {
        /* Translators: a small label on a garden that may be played out of turn. */
        tr_print(form->panel.language, item->value, sizeof item->value, "Skip to");
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const Progress *progress = &situation->context.bests->progress;
    form_begin_columns(form, situation->viewport, ITEM_PLACE);
    panel_add(&form->panel, ITEM_HEADING, "The journey");
    panel_add(&form->panel, ITEM_TEXT, "%d of %d stars", progress_stars(progress),
              GARDEN_COUNT * MOST_STARS);
    form_warn_of_unsaved(form, situation);
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        add_garden(progress, number, form);
    }
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(form, "Wardrobe", command_to_open(&WARDROBE_SCREEN));
}

const ScreenType JOURNEY_SCREEN = {"journey", INPUT_NAVIGATES, .fill = fill};
