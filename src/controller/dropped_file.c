#include "controller/dropped_file.h"

#include "controller/opening.h"
#include "controller/records_file.h"
#include "formats/bundle_text.h"
#include "formats/replay_text.h"

void dropped_file_open(Session *session, Preferences *preferences, const char *name, Span file) {
    SessionParts parts = session->parts;
    Problem problem;
    session_pause(session);
    if (replay_text_is_replay(file)) {
        opening_replay_file(session, file);
    } else if (bundle_text_is_bundle(file)) {
        records_file_merge(session, preferences, name, file);
    } else if (preferences_add_maze(preferences, parts.store, name, file, &problem)) {
        session_play(session, (Wish){0});
    } else {
        problem_locate(&problem, "Cannot open %s", name);
        problem_report(parts.notices, &problem);
    }
}
