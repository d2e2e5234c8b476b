/* Lines on their way to a file or pipe. A thread writes them, so that a reader that stops cannot
 * stop the game, and misses nothing if it comes back. */
#ifndef SNAKE_PLATFORM_DESKTOP_SPOOL_H
#define SNAKE_PLATFORM_DESKTOP_SPOOL_H

typedef struct Spool Spool;

/* Opens `path`, or stdout for "-". Returns NULL and sets errno if it cannot. */
Spool *spool_open(const char *path);

/* Queues a copy of a line. */
void spool_add(Spool *spool, const char *line);

/* How many lines are still to be written. */
int spool_backlog(const Spool *spool);

/* Waits for as long as the reader keeps taking lines, and releases the spool. Returns 0, the errno
 * of the first failure, or ETIMEDOUT if the reader left lines untaken. */
int spool_close(Spool *spool);

#endif
