#include "controller/records_file.h"

#include "controller/opening.h"
#include "controller/standing.h"
#include "options/option_gaps.h"
#include "storage/bundle_export.h"
#include "storage/bundle_import.h"

void records_file_save(Session *session, const Preferences *preferences) {
    SessionParts parts = session->parts;
    Text stem = {0};
    Text file = {0};
    Text place = {0};
    Problem outcome;
    text_print(&stem, "snake-records-%s", date_of(host_date(parts.host, false)).text);
    if (bundle_export(parts.store, &preferences->saved, &file, &outcome) &&
        host_offer_records(parts.host, stem.bytes, &file, &place, &outcome)) {
        problem_set(&outcome, "Your records are in %s. Open that file in any Snake to merge them.",
                    place.bytes);
    } else {
        problem_locate(&outcome, "Cannot save your records");
    }
    problem_report(parts.notices, &outcome);
    text_free(&stem);
    text_free(&file);
    text_free(&place);
}

/* The player may have gone on with this very game on the other device. */
static void catch_up(Session *session) {
    Game *game = &session->own;
    Store *store = session->parts.store;
    SavedGame saved = {0};
    if (game_is_over(game)) {
        return;
    }
    if (game->model.frame > 0 && store_load_game(store, &game->id, &saved) &&
        saved.replay.outcome.frames > game->model.frame) {
        opening_saved_game(session, &saved);
    } else {
        /* As for a personal rule: a garden that waits stays, and any other takes the new rules. */
        session_follow_choice(session, OPTION_STEERING);
        game_set_standing(game, standing_at_start(game, store));
    }
    replay_free(&saved.replay);
}

void records_file_merge(Session *session, Preferences *preferences, const char *name, Span file) {
    SessionParts parts = session->parts;
    Problem outcome;
    if (bundle_import(parts.store, file, &preferences->saved, &outcome)) {
        options_fill_gaps(&preferences->in_force, &preferences->saved);
        if (session->game == &session->own) {
            catch_up(session);
        }
    } else {
        problem_locate(&outcome, "Cannot open %s", name);
    }
    problem_report(parts.notices, &outcome);
}
