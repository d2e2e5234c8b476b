/* Writes safely to descriptors that may be closed, or whose reader may have stopped reading. */
#ifndef SNAKE_PLATFORM_DESKTOP_STREAMS_H
#define SNAKE_PLATFORM_DESKTOP_STREAMS_H

#include "base/text.h"

/* How many milliseconds to wait for a reader that is not reading. */
typedef enum { WAIT_FOR_EVER = -1, WAIT_BRIEFLY = 2000 } Patience;

/* Opens a placeholder for any standard stream that is closed. Otherwise a later file or socket
 * could get that descriptor and receive our messages. Using the stream still fails. */
void streams_reserve_standard(void);

/* Makes stderr non-blocking, so a message is dropped if its pipe or terminal is full. */
void streams_never_wait_for_stderr(void);

/* Writes all the bytes, or fails and sets errno. */
bool stream_write(int file, Span bytes, Patience patience);

/* Like strerror, but explains the ETIMEDOUT that stream_write gives when nothing is reading. */
const char *stream_explain(int error);

#endif
