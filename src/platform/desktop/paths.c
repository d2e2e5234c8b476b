#include "platform/desktop/paths.h"

#include "storage/stored_file.h"

#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* A longer chain of links is taken for a loop. */

static const char *folder_in(const char *variable) {
    const char *folder = getenv(variable);
    return folder != NULL && folder[0] == '/' ? folder : NULL;
}

static bool add_snake_folder(const char *variable, const char *under_home, Text *path) {
    if (folder_in(variable) != NULL) {
        text_print(path, "%s/snake/", folder_in(variable));
    } else if (folder_in("HOME") != NULL) {
        text_print(path, "%s/%s/snake/", folder_in("HOME"), under_home);
    } else {
        return false;
    }
    return true;
}

bool path_of(File file, Text *path) {
    const char *name = file.name != NULL ? file.name : "";
    if (file.kind == FILE_RECORDING || name[0] == '/') {
        text_add(path, span_of(name));
        return true;
    }
    if (strncmp(name, "~/", 2) == 0 && folder_in("HOME") != NULL) {
        text_print(path, "%s%s", folder_in("HOME"), name + 1);
        return true;
    }
    bool has_folder = file.kind == FILE_SETTINGS || file.kind == FILE_MAZE
                          ? add_snake_folder("XDG_CONFIG_HOME", ".config", path)
                          : add_snake_folder("XDG_DATA_HOME", ".local/share", path);
    stored_file_name(file, path);
    return has_folder;
}

char *path_follow_links(const char *path) {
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

bool path_make_folders(const char *path) {
    g_autofree char *file = path_follow_links(path);
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *folder = path_follow_links(parent);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return true;
    }
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return false;
    }
    /* Sync every parent too, since any of them may be new. */
    for (char *slash = strrchr(folder, '/'); slash != NULL; slash = strrchr(folder, '/')) {
        path_sync_folder(folder);
        *slash = '\0';
    }
    return true;
}

void path_sync_folder(const char *path) {
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}
