#include "storage/replay_file.h"

#include "formats/challenge_code.h"
#include "formats/replay_text.h"

static bool parse(Span contents, void *replay, Problem *problem) {
    return packed_replay_parse(contents, replay, problem);
}

StoredFile replay_file(File file, Replay *replay) {
    return (StoredFile){file, REPLAY_FILE_LIMIT, replay, parse};
}

bool replay_file_write(Write *write, File file, const Replay *replay) {
    Text text = {0};
    Problem *failure = &write->result.failure;
    bool is_packed = file_is_best_replay(file) && host_packs_replays(write->host);
    bool has_text = is_packed ? packed_replay_write(replay, &text, failure)
                              : replay_text_write(replay, &text, failure);
    bool is_written = has_text && write_file(write, file, text_span(&text));
    text_free(&text);
    return is_written;
}

typedef struct {
    Write write;
    Replay game;
} Recording;

/* The player chose the path, so any file there is replaced without being read first. */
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
