#include "platform/desktop/places.h"

#include "storage/stored_file.h"

#include <stdlib.h>
#include <string.h>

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

bool place_of(File file, Text *path) {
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
