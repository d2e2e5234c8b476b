/* What the desktop game wants from the system beyond SDL, GLib and POSIX. platform/linux does all
 * of it. platform/portable has defaults, with which the game runs on any other system. */
#ifndef SNAKE_PLATFORM_DESKTOP_OS_H
#define SNAKE_PLATFORM_DESKTOP_OS_H

#include <stdbool.h>
#include <stdint.h>

struct SDL_Window;

/* The time in microseconds. It keeps running while the computer sleeps, where the system allows,
 * so that the controller sees a suspend as a stall and pauses. */
int64_t os_now(void);

/* ---- X11. The defaults do nothing, and the scale is 1. ---- */

/* Ignores a harmless X error and explains any other. Call it before SDL's video starts, because
 * SDL later restores the handler that it found. */
void os_handle_x11_errors(void);

/* The desktop's HiDPI scale, from the Xft.dpi resource, which SDL 2 does not report. */
double os_x11_scale(void);

/* Resumes the X server's own screensaver, which SDL_EnableScreenSaver leaves suspended. */
void os_resume_x11_screensaver(struct SDL_Window *window);

/* ---- Bots. The defaults do nothing. ---- */

/* Lets a pipe hold this many bytes. */
void os_grow_pipe(int pipe, int bytes);

/* Names this process, and makes it the parent of any descendant whose own parent dies. */
void os_adopt_orphans(const char *name);

/* Kills and reaps this process's children. Returns whether there were any. */
bool os_kill_children(void);

/* Has this process killed when its parent dies. */
void os_die_with_parent(void);

#endif
