#include "platform/desktop/folders.h"

#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as in Linux; more means a loop */

char *folders_follow_links(const char *path) {
    char *end = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *target = g_file_read_link(end, NULL);
        if (target == NULL) {
            break;
        }
        g_autofree char *folder = g_path_get_dirname(end);
        g_free(end);
        end = target[0] == '/' ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return end;
}

bool folders_make_for(const char *path) {
    g_autofree char *file = folders_follow_links(path);
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *folder = folders_follow_links(parent);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return true;
    }
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return false;
    }
    /* Any folder on the way may be new too. */
    for (char *slash = strrchr(folder, '/'); slash != NULL; slash = strrchr(folder, '/')) {
        folders_sync_entry(folder);
        *slash = '\0';
    }
    return true;
}

void folders_sync_entry(const char *path) {
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}
