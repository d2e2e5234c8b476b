/* Descriptors that may be closed, or lead to a reader that has stopped reading. */
#ifndef SNAKE_PLATFORM_DESKTOP_STREAMS_H
#define SNAKE_PLATFORM_DESKTOP_STREAMS_H

#include "base/text.h"

/* How many milliseconds to wait for a reader that takes nothing. */
typedef enum { WAIT_FOR_EVER = -1, WAIT_BRIEFLY = 2000 } Patience;

/* Fills the place of any closed standard stream, so that no file or connection gets its number and
 * with it our messages. Using that stream still fails. */
void streams_reserve_standard(void);

/* Has stderr drop a message that its pipe or terminal has no room for, rather than wait. */
void streams_never_wait_for_stderr(void);

/* Writes all the bytes, or fails and sets errno. */
bool stream_write(int file, Span bytes, Patience patience);

/* As strerror, with plain words for the ETIMEDOUT of running out of patience. */
const char *stream_explain(int error);

#endif
