/* The progress file, whole and damaged. */
#include "formats/progress_text.h"
#include "support/check.h"
#include "support/sample.h"

#define HEADER "snake progress 1\n"

/* Fails unless the file gives these lines, and this fault or with NULL none. */
static void expect_read(Span file, const char *kept, const char *fault) {
    Progress progress = {0};
    Problem problem = {0};
    Text written = {0};
    assert_int_equal(progress_text_parse(file, &progress, &problem), fault == NULL);
    assert_contains(problem.text, fault != NULL ? fault : "");
    progress_text_write(&progress, &written);
    assert_string_equal(written.bytes, kept);
    progress_free(&progress);
    text_free(&written);
}

static void the_sample_reads_the_same_however_it_was_saved(void **state) {
    Text sample = sample_read("journey/progress.txt");
    expect_read(text_span(&sample), sample.bytes, NULL);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text saved = sample_resave(sample.bytes, form);
        expect_read(text_span(&saved), sample.bytes, NULL);
        text_free(&saved);
    }
    text_free(&sample);
}

static void a_bad_line_is_named_and_the_others_are_kept(void **state) {
    static const char *const BAD[] = {
        "garden 0 1 9",  "garden 25 1 9",      "garden 2 4 9",
        "garden 2 0 9",  "garden 2 1",         "garden 2 1 9 9",
        "garden 2 1 -9", "day 2027-02-30 1 1", "day 2027-01-01 1 2147483647",
        "tree 2 1 9",    "beaten person",      "look Nobody"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        Text file = {0};
        text_print(&file, HEADER "garden 1 2 50\n%s\nday 2027-01-02 3 4\n?\nend\n", BAD[i]);
        expect_read(text_span(&file), HEADER "garden 1 2 50\nday 2027-01-02 3 4\nend\n", "line 3");
        text_free(&file);
    }
}

static void a_cut_keeps_whole_lines_and_makes_no_false_record(void **state) {
    expect_read(span_of(HEADER "garden 1 2 500\ngarden 2 1 7"), HEADER "garden 1 2 500\nend\n",
                "cut off");
    expect_read(span_of(HEADER "garden 1 2 500\n"), HEADER "garden 1 2 500\nend\n", "cut off");
    expect_read(span_of(""), HEADER "end\n", "empty");
    expect_read((Span){HEADER "\0\0\0\0", sizeof HEADER + 3}, HEADER "end\n", "not a text file");
}

static void a_newer_file_is_told_from_damage(void **state) {
    Progress progress = {0};
    Problem problem;
    assert_false(
        progress_text_parse(span_of("snake progress 3\ngarden 1 1 1\nend\n"), &progress, &problem));
    assert_true(problem.is_newer_format);
    assert_int_equal(progress_stars(&progress), 0);
}

static void changes_and_a_file_merge_into_what_is_known(void **state) {
    Progress progress = {0};
    Problem problem;
    Text lines = {0};
    Text sample = sample_read("journey/progress.txt");
    progress_text_apply(span_of("garden 2 3 800\nday 2027-01-31 7 4\n"), &progress);
    assert_true(progress_text_parse(text_span(&sample), &progress, &problem));
    progress_text_write(&progress, &lines);
    assert_string_equal(lines.bytes, HEADER "garden 1 3 352\ngarden 2 3 731\n"
                                            "day 2027-01-30 12 1\nday 2027-01-31 41 4\nend\n");
    progress_free(&progress);
    text_free(&lines);
    text_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_line_is_named_and_the_others_are_kept),
        cmocka_unit_test(a_cut_keeps_whole_lines_and_makes_no_false_record),
        cmocka_unit_test(a_newer_file_is_told_from_damage),
        cmocka_unit_test(changes_and_a_file_merge_into_what_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
