#include "support/sample.h"

#include "formats/replay_text.h"

#include <glib.h>

Text sample_read(const char *name) {
    g_autofree char *path = g_build_filename(SAMPLES_FOLDER, name, NULL);
    g_autofree char *bytes = NULL;
    size_t length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL)) {
        g_error("cannot read %s", path);
    }
    Text text = {0};
    text_add(&text, (Span){bytes, length});
    return text;
}

Text sample_list(const char *folder) {
    Text names = {0};
    GQueue waiting = G_QUEUE_INIT;
    g_queue_push_tail(&waiting, g_strdup(""));
    while (!g_queue_is_empty(&waiting)) {
        g_autofree char *name = g_queue_pop_head(&waiting);
        g_autofree char *path = g_build_filename(SAMPLES_FOLDER, folder, name, NULL);
        g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
        if (entries == NULL) {
            text_print(&names, "%s\n", name);
            continue;
        }
        for (const char *entry; (entry = g_dir_read_name(entries)) != NULL;) {
            g_queue_push_tail(&waiting, g_build_filename(name, entry, NULL));
        }
    }
    return names;
}

Replay sample_replay(const char *name) {
    Text file = sample_read(name);
    Replay replay = {0};
    Problem problem;
    if (!replay_text_parse(text_span(&file), &replay, &problem)) {
        g_error("cannot read %s: %s", name, problem.text);
    }
    text_free(&file);
    return replay;
}

Text sample_resave(const char *text, int form) {
    static const struct {
        const char *start;
        const char *newline;
        int zero_side; /* of each character, for UTF-16: -1 before and +1 after */
        bool shouts;
    } FORMS[SAVED_FORMS] = {{"\xEF\xBB\xBF", "\r\n", 0, false}, {"\xFF\xFE", "\r\n", 1, false},
                            {"\xFE\xFF", "\n", -1, false},      {"", "\n", 1, false},
                            {"\n \n", " \t\n\n  ", 0, true},    {"", "\r", 0, false}};
    Text saved = {0};
    text_add(&saved, span_of(FORMS[form].start));
    /* The last form also loses its final newline. */
    for (; *text != '\0' && (text[1] != '\0' || form != SAVED_FORMS - 1); text++) {
        char letter = (char)(FORMS[form].shouts ? g_ascii_toupper(*text) : *text);
        Span piece = *text == '\n' ? span_of(FORMS[form].newline) : (Span){&letter, 1};
        for (size_t i = 0; i < piece.length; i++) {
            text_add(&saved, (Span){"", FORMS[form].zero_side < 0});
            text_add(&saved, (Span){piece.start + i, 1});
            text_add(&saved, (Span){"", FORMS[form].zero_side > 0});
        }
    }
    return saved;
}
