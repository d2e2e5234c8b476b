/* The file functions of storage/host_files.h. */
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/files.h"
#include "platform/desktop/paths.h"

#include <glib.h>
#include <unistd.h>

static bool find(const Host *host, File file, Text *path, Problem *problem) {
    file.name = file.kind == FILE_RECORDING ? host->record_path : file.name;
    return path_of(file, path) || problem_set(problem, "HOME is not set");
}

static bool find_for_writing(const Host *host, File file, Text *path, Problem *problem) {
    return find(host, file, path, problem) &&
           (file.kind == FILE_RECORDING || file_make_folders(path->bytes, problem));
}

void host_name_file(Host *host, File file, Text *name) {
    Problem ignored;
    find(host, file, name, &ignored);
}

bool host_packs_replays(Host *host) {
    (void)host;
    return false;
}

ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem) {
    Text path = {0};
    ReadResult result = find(host, file, &path, problem)
                            ? file_read_regular(path.bytes, limit, contents, problem)
                            : READ_MISSING;
    text_free(&path);
    return result;
}

void host_list(Host *host, FileKind kind, Text *names) {
    Text folder = {0};
    Problem ignored;
    g_autoptr(GDir) entries =
        find(host, (File){kind}, &folder, &ignored) ? g_dir_open(folder.bytes, 0, NULL) : NULL;
    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(folder.bytes, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            text_add(names, (Span){name, strlen(name) + 1});
        }
    }
    text_free(&folder);
}

bool host_write(Host *host, File file, Span contents, Problem *problem) {
    Text path = {0};
    bool is_written = find_for_writing(host, file, &path, problem) &&
                      file_write(path.bytes, contents, WAIT_BRIEFLY, problem);
    if (file.kind == FILE_RECORDING) {
        host->recording_failed = !is_written;
    }
    text_free(&path);
    return is_written;
}

bool host_set_aside(Host *host, File file, Text *new_name) {
    Text path = {0};
    Problem ignored;
    bool is_moved = find(host, file, &path, &ignored) && file_set_aside(path.bytes, new_name);
    text_free(&path);
    return is_moved;
}

void host_remove(Host *host, File file) {
    Text path = {0};
    Problem ignored;
    if (find(host, file, &path, &ignored)) {
        file_remove(path.bytes);
    }
    text_free(&path);
}

int host_lock(Host *host, File file) {
    Text path = {0};
    Problem ignored; /* the write that follows will report the same problem */
    int token = find_for_writing(host, file, &path, &ignored) ? file_lock_folder(path.bytes) : -1;
    text_free(&path);
    return token;
}

void host_unlock(Host *host, int token) {
    (void)host;
    if (token >= 0) {
        close(token);
    }
}
