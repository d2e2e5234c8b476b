#include "storage/kept_ghost.h"

#include "formats/replay_text.h"

static bool write_ghost(Task *task) {
    Text text = {0};
    text_add(&text, text_span(&task->contents));
    if (replay_text_write(&task->game.replay, &text, &task->result.failure)) {
        task_write(task, (File){FILE_GHOST}, text_span(&text));
    }
    text_free(&text);
    return true; /* the race is safe without it, and scores need the room more */
}

/* The file is a line with the race's identity and whose the ghost is, and then its replay. */
Task *kept_ghost_task(Host *host, const GameId *race, const Replay *ghost, bool is_challenge) {
    Task *task = task_new(host, FILE_GHOST, write_ghost, &(GameToSave){*race, *ghost});
    text_print(&task->contents, "%s %s\n", race->name, is_challenge ? "challenge" : "own");
    return task;
}

bool kept_ghost_read(Host *host, const GameId *race, Replay *ghost, bool *is_challenge) {
    Text text = {0};
    Problem ignored;
    host_read(host, (File){FILE_GHOST}, REPLAY_FILE_LIMIT, &text, &ignored);
    Span rest = text_span(&text);
    Span heading = span_take_until(&rest, '\n');
    bool is_read =
        span_is(span_take_word(&heading), race->name) && replay_text_parse(rest, ghost, &ignored);
    *is_challenge = span_is(span_trim(heading), "challenge");
    text_free(&text);
    return is_read;
}
