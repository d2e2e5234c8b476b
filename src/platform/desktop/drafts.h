/* A file is written as a draft, "NAME.part-XXXXXX", and then renamed. Its writer keeps the draft
 * locked, and a lock dies with its process, so an unlocked draft is one that a killed game left. */
#ifndef SNAKE_PLATFORM_DESKTOP_DRAFTS_H
#define SNAKE_PLATFORM_DESKTOP_DRAFTS_H

/* Makes and locks a draft for `path`, and sets `*name`, for g_free either way. Returns its
 * descriptor, or -1 and sets errno. */
int draft_open(const char *path, char **name);

/* Removes the abandoned drafts of one file, where its links lead. */
void drafts_remove_of(const char *path);

/* Removes those in the settings' folder, the data folder and the folders under that. */
void drafts_remove_from_own_folders(void);

#endif
