/* The desktop's files in a real folder, with an fsync that lets the tests look on. */
#include "platform/desktop/drafts.h"
#include "platform/desktop/files.h"
#include "support/check.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Checks each sync against expect_sync: whether it is of a folder, and whether "file"
 * is there by then. It also sweeps, as a game would that started in the midst of a write. */
int fsync(int fd) {
    struct stat status;
    assert_int_equal(fstat(fd, &status), 0);
    bool is_folder = S_ISDIR(status.st_mode);
    bool has_file = access("file", F_OK) == 0;
    check_expected(is_folder);
    check_expected(has_file);
    drafts_remove_of("file");
    return 0;
}

static void expect_sync(bool of_folder, bool with_file) {
    expect_value(fsync, is_folder, of_folder);
    expect_value(fsync, has_file, with_file);
}

static int enter_new_folder(void **state) {
    *state = g_dir_make_tmp(NULL, NULL);
    return chdir(*state);
}

static int remove_folder(void **state) {
    int result = rmdir(*state);
    g_free(*state);
    return result;
}

static void a_draft_survives_a_sweep_and_its_folder_is_synced_after_each_change(void **state) {
    Problem problem;
    expect_sync(false, false);
    expect_sync(true, true);
    assert_true(file_write("file", span_of("text"), WAIT_BRIEFLY, &problem));
    expect_sync(true, false);
    file_remove("file");
}

static void a_full_disk_is_told_from_other_failures(void **state) {
    Problem problem;
    assert_false(file_write("/dev/full", span_of("text"), WAIT_BRIEFLY, &problem));
    problem_locate(&problem, "somewhere");
    assert_true(problem.is_out_of_room);
    assert_false(file_write("nowhere/file", span_of("text"), WAIT_BRIEFLY, &problem));
    assert_false(problem.is_out_of_room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_survives_a_sweep_and_its_folder_is_synced_after_each_change),
        cmocka_unit_test(a_full_disk_is_told_from_other_failures),
    };
    return cmocka_run_group_tests(tests, enter_new_folder, remove_folder);
}
