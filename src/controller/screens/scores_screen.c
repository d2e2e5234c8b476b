/* Best scores, one table at a time. Each score is a button that replays, races or sends its game.
 * The screen opens on the current game's table and row. If that table is empty, it opens on the
 * table with the latest score. */
#include "base/duration.h"
#include "controller/screens/all_screens.h"
#include "controller/screens/form.h"

#include <stdio.h>

enum { COLUMN_ROWS = TOP_SCORES / 2 };

/* The rules of the table to open. A match has no score table, so it uses the rules in the
 * options. */
static RuleSet own_rules(const Situation *situation) {
    const Game *game = situation->game;
    Rules rules = game->type->has_score ? game->model.rules : options_to_rules(situation->options);
    return rule_set_as_shown(rule_set_of(&rules));
}

/* What pressing a score does. The screen's state is an index into this array. */
static const struct {
    const char *label;
    CommandKind command;
} USES[] = {{N_("Watch a replay"), COMMAND_WATCH_SCORE},
            {N_("Race a ghost"), COMMAND_RACE_SCORE},
            {N_("Send"), COMMAND_COPY_SCORE}};

static Command begin(Screen *screen, const Situation *situation) {
    *(int32_t *)screen->state = 0;
    return (Command){COMMAND_LOAD_TABLE, .rules = own_rules(situation)};
}

static void describe(const Score *score, const TableDetails *details, const Language *language,
                     PanelItem *item) {
    tr_print(language, item->value, sizeof item->value, "No replay · %s", score->date);
    for (int i = 0; i < TOP_SCORES; i++) {
        const Outcome *outcome = &details->outcomes[i];
        if (!game_id_equals(&details->ids[i], &score->id) || outcome->frames == 0) {
            continue;
        }
        if (score->time > 0) {
            snprintf(item->value, sizeof item->value, "%d%% · %s", outcome_share_caught(outcome),
                     score->date);
        } else {
            snprintf(item->value, sizeof item->value, "%.9s · %d%% · %s",
                     duration_of(outcome->frames / FRAMES_PER_SECOND).text,
                     outcome_share_caught(outcome), score->date);
        }
    }
}

static PanelItem *add_score(const Situation *situation, ScoreTable table, size_t rank, Form *form) {
    const Score *score = &table.scores[rank];
    int32_t place = (int32_t)(score - situation->context.bests->scores.scores);
    PanelItem *item =
        form_add(form, ITEM_RECORD, "", (Command){COMMAND_WATCH_SCORE, .number = place});
    snprintf(item->text, sizeof item->text, "#%zu   %s", rank + 1,
             score_label(score->score, score->time).text);
    describe(score, &situation->lists->table, situation->language, item);
    if (saved_games_is_unsaved(situation->store, &score->id)) {
        tr_print(situation->language, item->value, sizeof item->value, "Not saved yet");
    }
    item->is_highlighted = game_id_equals(&score->id, &situation->game->id);
    return item;
}

static void add_table(const Situation *situation, ScoreTable table, Form *form) {
    bool is_double = form->panel.columns > 1;
    size_t rows = is_double && table.count > COLUMN_ROWS ? COLUMN_ROWS : table.count;
    for (size_t row = 0; row < rows; row++) {
        add_score(situation, table, row, form);
        if (is_double && table.count > COLUMN_ROWS + row) {
            add_score(situation, table, COLUMN_ROWS + row, form)->is_beside = true;
        }
    }
}

static void add_uses(int32_t chosen, Form *form) {
    for (int32_t use = 0; use < (int32_t)(sizeof USES / sizeof *USES); use++) {
        PanelItem *tab =
            form_add(form, ITEM_TAB, USES[use].label, (Command){COMMAND_LOCAL, .number = use});
        tab->is_beside = use > 0;
        tab->is_highlighted = use == chosen;
    }
}

static void add_copy_outcome(CopyState state, Panel *panel) {
    static const char *const OUTCOMES[] = {[COPY_DONE] = N_("Copied. Paste it to a friend."),
                                           [COPY_REFUSED] = N_("Not copied."),
                                           [COPY_SHARED] = N_("Shared.")};
    if (OUTCOMES[state] != NULL) {
        panel_add(panel, ITEM_TEXT, "%s", tr(panel->language, OUTCOMES[state]))->is_message = true;
    }
}

static void fill(const Screen *screen, const Situation *situation, Form *form) {
    const TableDetails *details = &situation->lists->table;
    ScoreTable table = scores_for(&situation->context.bests->scores, &details->rules);
    Panel *panel = &form->panel;
    form_begin_columns(form, situation->viewport, ITEM_RECORD);
    panel_add(panel, ITEM_HEADING, "Best scores");
    panel_add(panel, ITEM_TITLE, "%s", details->name.text);
    add_copy_outcome(situation->copy_state, panel);
    if (table.count < situation->context.bests->scores.count) {
        form_add_button(form, "Choose another game", command_to_open(&SCORE_TABLES_SCREEN));
    }
    if (table.count > 0) {
        add_uses(*(const int32_t *)screen->state, form);
    } else {
        panel_add(panel, ITEM_LABEL, "No scores yet. Catch a fly to set the first.");
    }
    add_table(situation, table, form);
    form_add_button(form, "Back", (Command){COMMAND_BACK});
}

static Command command(Screen *screen, const Situation *situation, const Form *form, Input input) {
    Command result = form_command(screen, form, input);
    int32_t *use = screen->state;
    if (result.kind == COMMAND_WATCH_SCORE) {
        result.kind = USES[*use].command;
    } else if (result.kind == COMMAND_LOCAL) {
        *use = result.number;
    }
    return result;
}

const ScreenType SCORES_SCREEN = {"scores",       INPUT_NAVIGATES, .state_size = sizeof(int32_t),
                                  .begin = begin, .fill = fill,    .command = command};
