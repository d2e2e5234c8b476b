/* Splits the settings' lines with inih. It gets one line at a time and without its indentation,
 * which it would take for the continuation of a value. */
#include "records/ini.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Span line;
    Span *key;
    bool is_entry;
} Split;

static int take_entry(void *context, const char *section, const char *name, const char *value) {
    (void)section;
    (void)value;
    Split *split = context;
    *split->key = (Span){split->line.start, strlen(name)};
    split->is_entry = true;
    return 1;
}

IniLine ini_split_line(Span line, Span *key, Span *value) {
    line = span_trim(line);
    /* inih cuts long lines and values with ';', as a path may be. So it is given the start of the
     * line, and the value is taken from the line itself. */
    char start[INI_MAX_LINE - 3];
    snprintf(start, sizeof start, "%.*s",
             (int)(line.length < sizeof start ? line.length : sizeof start), line.start);
    Split split = {.line = line, .key = key};
    if (ini_parse_string(start, take_entry, &split) != 0) {
        return INI_MALFORMED;
    }
    if (!split.is_entry) {
        return INI_NOTHING;
    }
    size_t after_separator = strcspn(start, "=:") + 1;
    *value = span_trim((Span){line.start + after_separator, line.length - after_separator});
    return INI_ENTRY;
}
