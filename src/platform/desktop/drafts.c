#include "platform/desktop/drafts.h"

#include "platform/desktop/paths.h"

#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int draft_open(const char *path, char **name) {
    for (;;) {
        *name = g_strconcat(path, ".part-XXXXXX", NULL);
        int file = g_mkstemp_full(*name, O_WRONLY | O_CLOEXEC, 0666);
        if (file < 0) {
            return file;
        }
        flock(file, LOCK_EX);
        /* In the instant before the lock, another game may have deleted it as abandoned. */
        struct stat status;
        if (fstat(file, &status) != 0 || status.st_nlink > 0) {
            return file;
        }
        close(file);
        g_free(*name);
    }
}

static void remove_if_abandoned(const char *path) {
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return;
    }
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
        unlink(path);
    }
    close(file);
}

/* If `original` is NULL, this matches a draft of any file with an extension. All of Snake's files
 * have one. */
static bool is_draft_of(const char *name, const char *original) {
    if (original == NULL) {
        return g_pattern_match_simple("*.*.part-??????", name);
    }
    return g_str_has_prefix(name, original) &&
           g_pattern_match_simple(".part-??????", name + strlen(original));
}

/* Removes a folder's abandoned drafts. Adds its subfolders to `subfolders`, unless that is NULL. */
static void sweep(const char *folder, const char *original, GQueue *subfolders) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (entries == NULL) {
        return;
    }
    for (const char *name = g_dir_read_name(entries); name != NULL;
         name = g_dir_read_name(entries)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat status;
        if (is_draft_of(name, original)) {
            remove_if_abandoned(path);
        } else if (subfolders != NULL && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            g_queue_push_tail(subfolders, g_strdup(path));
        }
    }
}

void drafts_remove_of(const char *path) {
    g_autofree char *target = path_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    sweep(folder, name, NULL);
}

static void sweep_around(FileKind kind, GQueue *subfolders) {
    Text path = {0};
    if (path_of((File){kind, NULL}, &path)) {
        g_autofree char *folder = g_path_get_dirname(path.bytes);
        sweep(folder, NULL, subfolders);
        drafts_remove_of(path.bytes); /* it may be a link to elsewhere */
    }
    text_free(&path);
}

void drafts_remove_from_own_folders(void) {
    GQueue subfolders = G_QUEUE_INIT;
    sweep_around(FILE_SETTINGS, NULL);
    sweep_around(FILE_SCORES, &subfolders);
    while (!g_queue_is_empty(&subfolders)) {
        g_autofree char *folder = g_queue_pop_head(&subfolders);
        sweep(folder, NULL, &subfolders);
    }
}
