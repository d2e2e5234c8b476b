#include "platform/desktop/downloads.h"

#include "platform/desktop/files.h"

#include <glib.h>
#include <sys/stat.h>

bool downloads_write(const char *stem, Span contents, Text *path, Problem *problem) {
    const char *folder = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    if (folder == NULL || !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        folder = g_get_home_dir();
    }
    struct stat taken;
    text_print(path, "%s/%s.txt", folder, stem);
    for (int number = 2; lstat(path->bytes, &taken) == 0; number++) {
        text_free(path);
        text_print(path, "%s/%s-%d.txt", folder, stem, number);
    }
    return file_write(path->bytes, contents, WAIT_BRIEFLY, problem) ||
           problem_locate(problem, "%s", path->bytes);
}
