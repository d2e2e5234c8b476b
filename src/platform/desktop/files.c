#include "platform/desktop/files.h"

#include "platform/desktop/drafts.h"
#include "platform/desktop/paths.h"
#include "storage/stored_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_ATTEMPTS = 300, LOCK_PAUSE_MICROSECONDS = 10000 };

/* The messages of the errors that a player is likely to meet, listed here so that they are
 * translated. */
static const struct {
    int error;
    const char *english;
} CAUSES[] = {{EACCES, N_("Permission denied")},
              {ENOENT, N_("No such file or directory")},
              {ENOSPC, N_("No space left on device")},
              {EDQUOT, N_("Disk quota exceeded")},
              {EROFS, N_("Read-only file system")},
              {EISDIR, N_("Is a directory")},
              {ENOTDIR, N_("Not a directory")},
              {EIO, N_("Input/output error")},
              {EFBIG, N_("File too large")}};

static bool fail_with_errno(Problem *problem) {
    int error = errno;
    problem_set(problem, "%s", stream_explain(error));
    for (size_t i = 0; i < G_N_ELEMENTS(CAUSES); i++) {
        if (CAUSES[i].error == error) {
            problem_set(problem, CAUSES[i].english, NO_ARGUMENTS);
        }
    }
    problem->is_out_of_room = error == ENOSPC || error == EDQUOT;
    return false;
}

/* A failed read does not mean that the file is damaged, so the problem counts as temporary. */
static bool fail_to_read(Problem *problem) {
    fail_with_errno(problem);
    problem->is_temporary = true;
    return false;
}

static bool read_all(int file, size_t limit, Text *contents, Problem *problem) {
    while (contents->length <= limit) {
        char block[16384];
        ssize_t count = read(file, block, sizeof block);
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR) {
            return fail_to_read(problem);
        }
        text_add(contents, (Span){block, count > 0 ? (size_t)count : 0});
    }
    return stored_file_refuse_size(limit, problem);
}

ReadResult file_read(const char *path, size_t limit, Text *contents, Problem *problem) {
    /* Opening a pipe that nobody writes to would otherwise wait for ever. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        bool is_missing = errno == ENOENT || errno == ENOTDIR;
        fail_to_read(problem);
        return is_missing ? READ_MISSING : READ_FAILED;
    }
    fcntl(file, F_SETFL, 0);
    bool is_read = read_all(file, limit, contents, problem);
    close(file);
    return is_read ? READ_DONE : READ_FAILED;
}

ReadResult file_read_regular(const char *path, size_t limit, Text *contents, Problem *problem) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        problem_set(problem, "it is not a regular file");
        return READ_FAILED;
    }
    return file_read(path, limit, contents, problem);
}

/* A device, a pipe or one of our own descriptors, such as /dev/stdout, must not be replaced. */
static bool is_stream(const char *path, const struct stat *status) {
    return !S_ISREG(status->st_mode) || g_pattern_match_simple("/dev/std*", path) ||
           g_pattern_match_simple("/dev/fd/*", path);
}

static bool write_in_place(const char *path, Span contents, Patience patience, Problem *problem) {
    fflush(stdout); /* the path may lead to stdout */
    int file = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    bool is_written =
        (file >= 0 && stream_write(file, contents, patience)) || fail_with_errno(problem);
    if (file >= 0) {
        close(file);
    }
    return is_written;
}

static bool write_and_rename(const char *path, const struct stat *old, Span contents,
                             Problem *problem) {
    g_autofree char *draft = NULL;
    int file = draft_open(path, &draft);
    if (file < 0) {
        return fail_with_errno(problem);
    }
    if (old != NULL) {
        fchmod(file, old->st_mode & 0777);
    }
    bool is_written =
        stream_write(file, contents, WAIT_FOR_EVER) && fsync(file) == 0 && rename(draft, path) == 0;
    if (!is_written) {
        fail_with_errno(problem);
        unlink(draft);
    }
    close(file);
    path_sync_folder(path);
    return is_written;
}

bool file_write(const char *path, Span contents, Patience patience, Problem *problem) {
    g_autofree char *target = path_follow_links(path);
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? write_and_rename(target, NULL, contents, problem)
                               : fail_with_errno(problem);
    }
    if (is_stream(path, &old)) {
        return write_in_place(path, contents, patience, problem);
    }
    return access(target, W_OK) == 0 ? write_and_rename(target, &old, contents, problem)
                                     : fail_with_errno(problem);
}

bool file_check_writable(const char *path, Problem *problem) {
    g_autofree char *target = path_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return problem_set(problem, "Is a directory");
    }
    return access(access(path, F_OK) == 0 ? path : folder, W_OK) == 0 || fail_with_errno(problem);
}

bool file_make_folders(const char *path, Problem *problem) {
    return path_make_folders(path) || fail_with_errno(problem);
}

void file_remove(const char *path) {
    if (unlink(path) == 0) {
        path_sync_folder(path);
    }
}

int file_lock_folder(const char *path) {
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* A game that was suspended while it held the lock must not keep this one from saving. */
    for (int attempt = 0; folder >= 0 && attempt < LOCK_ATTEMPTS; attempt++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            break;
        }
        g_usleep(LOCK_PAUSE_MICROSECONDS);
    }
    return folder;
}

bool file_set_aside(const char *path, Text *new_path) {
    struct stat taken;
    char *name = g_strconcat(path, ".unreadable", NULL);
    for (int number = 2; lstat(name, &taken) == 0; number++) {
        g_free(name);
        name = g_strdup_printf("%s.unreadable-%d", path, number);
    }
    bool is_moved = rename(path, name) == 0;
    path_sync_folder(path);
    text_add(new_path, span_of(name));
    g_free(name);
    return is_moved;
}
