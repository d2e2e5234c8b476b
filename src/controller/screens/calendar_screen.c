/* The calendar: the streak, and the medal won in each day's garden, one month at a time. */
#include "base/calendar.h"
#include "controller/games/kinds/day.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

/* The screen's state is the month that it shows, counted from January of the year 0. */
static int32_t month_of(int32_t date) {
    return date / 10000 * 12 + date / 100 % 100 - 1;
}

static Command begin(Screen *screen, const Situation *situation) {
    *(int32_t *)screen->state = month_of(situation->context.today);
    return (Command){COMMAND_LOAD_BESTS};
}

/* Clamps a month to the range from the first month played to the current month. */
static int32_t limit_month(const GameContext *context, int32_t month) {
    const Progress *progress = &context->bests->progress;
    int32_t last = month_of(context->today);
    int32_t first = progress->day_count > 0 ? month_of(progress->days[0].date) : last;
    month = month < first ? first : month;
    return month > last ? last : month;
}

static void add_chooser(const GameContext *context, int32_t month, Form *form) {
    static const char *const NAMES[] = {N_("Jan"),          N_("Feb"), N_("Mar"), N_("Apr"),
                                        C_("month", "May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                        N_("Sep"),          N_("Oct"), N_("Nov"), N_("Dec")};
    PanelItem *chooser = form_add(form, ITEM_CHOOSER, "Month", (Command){COMMAND_LOCAL});
    tr_print(form->panel.language, chooser->value, sizeof chooser->value,
             C_("a month and its year", "%s %d"), tr(form->panel.language, NAMES[month % 12]),
             month / 12);
    chooser->can_lower = limit_month(context, month - 1) < month;
    chooser->can_raise = limit_month(context, month + 1) > month;
}

/* Lists the days under their medals for a screen reader, as in "Gold: 3, 5. Bronze: 4." */
static void describe(const Month *month, const Language *language, Text *text) {
    for (int medal = MEDAL_GOLD; medal >= MEDAL_NONE; medal--) {
        size_t start = text->length;
        for (int day = 1; day < (int)sizeof month->medals; day++) {
            if (month->is_played[day] && month->medals[day] == medal) {
                bool is_first = text->length == start;
                text_print(text, "%s%s %d", is_first ? tr(language, medal_name((Medal)medal)) : "",
                           is_first ? ":" : ",", day);
            }
        }
        text_add(text, span_of(text->length > start ? ". " : ""));
    }
}

static void add_month(const GameContext *context, int32_t shown, Panel *panel) {
    Month *month = &panel->month;
    *month = (Month){shown / 12 * 10000 + (shown % 12 + 1) * 100 + 1, context->today};
    for (int32_t date = month->first; calendar_has((uint32_t)date); date++) {
        DayRecord day = progress_day(&context->bests->progress, date);
        month->is_played[date % 100] = day.tries > 0 || day.best > 0;
        month->medals[date % 100] = (uint8_t)day_medal_for(date, day.best);
    }
    Text words = {0};
    describe(month, panel->language, &words);
    panel_add(panel, ITEM_MONTH, "%s",
              words.length > 0 ? words.bytes : tr(panel->language, "No day was played"));
    text_free(&words);
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const GameContext *context = &situation->context;
    int32_t month = *(const int32_t *)screen->state;
    DayTally tally =
        day_tally(&context->bests->progress, context->today, true, "  ·  ", situation->language);
    form->panel.kind = PANEL_MENU;
    panel_add(&form->panel, ITEM_HEADING, "Calendar");
    panel_add(&form->panel, ITEM_TEXT, "%s",
              tally.text[0] != '\0' ? tally.text
                                    : tr(situation->language, "Play today to start a streak"));
    form_warn_of_unsaved(form, situation);
    add_chooser(context, month, form);
    add_month(context, month, &form->panel);
    form_add_button(form, "Back", (Command){COMMAND_BACK});
    form_add_beside(form, "Today's garden",
                    (Command){COMMAND_PLAY, .setup = {GAME_DAY, .is_today = true}});
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Command result = form_command(screen, form, input);
    int32_t *month = screen->state;
    if (result.kind == COMMAND_LOCAL) {
        *month = limit_month(&situation->context, *month + result.step);
    }
    return result;
}

const ScreenType CALENDAR_SCREEN = {"calendar",     INPUT_NAVIGATES, .state_size = sizeof(int32_t),
                                    .begin = begin, .fill = fill,    .command = command};
