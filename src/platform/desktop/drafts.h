/* A file is written as a draft, "NAME.part-XXXXXX", and then renamed. The writer keeps the draft
 * locked. A lock ends with its process, so an unlocked draft was left by a game that was killed. */
#ifndef SNAKE_PLATFORM_DESKTOP_DRAFTS_H
#define SNAKE_PLATFORM_DESKTOP_DRAFTS_H

/* Creates and locks a draft for `path`. Returns its descriptor, or returns -1 and sets errno. The
 * caller must g_free `*name` in both cases. */
int draft_open(const char *path, char **name);

/* Removes the abandoned drafts of one file, following symbolic links. */
void drafts_remove_of(const char *path);

/* Removes the abandoned drafts in the settings folder, the data folder and its subfolders. */
void drafts_remove_from_own_folders(void);

#endif
