#include "storage/replay_file.h"

#include "formats/replay_text.h"

static bool parse(Span contents, void *replay, Problem *problem) {
    return replay_text_parse(contents, replay, problem);
}

StoredFile replay_file(File file, Replay *replay) {
    return (StoredFile){file, REPLAY_FILE_LIMIT, replay, parse};
}

Outcome replay_file_outcome(Host *host, File file) {
    Replay replay = {0};
    Problem ignored;
    stored_file_read(host, replay_file(file, &replay), &ignored);
    Outcome outcome = replay.outcome;
    replay_free(&replay);
    return outcome;
}

bool replay_file_write(Write *write, File file, const Replay *replay) {
    Text text = {0};
    bool is_written = replay_text_write(replay, &text, &write->result.failure) &&
                      write_file(write, file, text_span(&text));
    text_free(&text);
    return is_written;
}

typedef struct {
    Write write;
    Replay game;
} Recording;

/* The player chose where a recording goes, and so what it replaces. */
static bool run(Write *write) {
    return replay_file_write(write, write->file, &((Recording *)write)->game);
}

static void release(Write *write) {
    replay_free(&((Recording *)write)->game);
}

static const WriteType RECORDING = {run, .release = release, .size = sizeof(Recording)};

void replay_file_record(Store *store, const Replay *game) {
    Recording *recording = (Recording *)write_new(&RECORDING, (File){FILE_RECORDING});
    recording->game = replay_copy(game);
    store_write(store, &recording->write);
}
