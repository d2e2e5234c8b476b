/* The replay file, as docs/formats.md describes it. */
#ifndef SNAKE_FORMATS_REPLAY_TEXT_H
#define SNAKE_FORMATS_REPLAY_TEXT_H

#include "records/replay.h"

/* The frame limit is 24 days of play. It bounds the time that a tiny file can take to verify. */
enum { REPLAY_FILE_LIMIT = 16 << 20, REPLAY_FRAME_LIMIT = 50000000 };

/* Appends the file. Fails if the game is over the limits, because it could not be read back. */
bool replay_text_write(const Replay *replay, Text *text, Problem *problem);

/* Parses a file and checks its checksum, without playing it. On success the caller frees `replay`;
 * on failure it is untouched. */
bool replay_text_parse(Span file, Replay *replay, Problem *problem);

/* Whether a file has the header of a replay, however damaged the rest. */
bool replay_text_is_replay(Span file);

#endif
