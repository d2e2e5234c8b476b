#include "platform/desktop/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

void streams_reserve_standard(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            /* open returns the lowest free descriptor. Writing to a folder fails, whereas /dev/null
             * would hide the error. */
            open("/", O_RDONLY | O_DIRECTORY);
        }
    }
}

void streams_never_wait_for_stderr(void) {
    struct stat status;
    if (fstat(STDERR_FILENO, &status) != 0 || S_ISREG(status.st_mode)) {
        return;
    }
    /* Reopen it, because the inherited descriptor shares its flags with the shell. */
    int own = open("/dev/stderr", O_WRONLY | O_NONBLOCK | O_NOCTTY);
    if (own >= 0) {
        dup2(own, STDERR_FILENO);
        close(own);
    }
}

/* Waits for room, and writes at most PIPE_BUF bytes so that it cannot block. Its result is that of
 * write. */
static ssize_t write_some(int file, Span bytes, Patience patience) {
    int ready = poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, patience);
    if (ready == 0) {
        errno = ETIMEDOUT;
    }
    return ready > 0 ? write(file, bytes.start, bytes.length < PIPE_BUF ? bytes.length : PIPE_BUF)
                     : -1;
}

bool stream_write(int file, Span bytes, Patience patience) {
    while (bytes.length > 0) {
        ssize_t count = write_some(file, bytes, patience);
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return false;
        }
        size_t done = count > 0 ? (size_t)count : 0;
        bytes = (Span){bytes.start + done, bytes.length - done};
    }
    return true;
}

const char *stream_explain(int error) {
    return error == ETIMEDOUT ? "nothing is reading it" : g_strerror(error);
}
