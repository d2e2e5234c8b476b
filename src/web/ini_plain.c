/* records/ini.h without inih, which Debian does not build for WebAssembly. */
#include "records/ini.h"

#include <string.h>

IniLine ini_split_line(Span line, Span *key, Span *value) {
    line = span_trim(line);
    if (line.length == 0 || strchr("#;[", line.start[0]) != NULL) {
        return INI_NOTHING;
    }
    if (memchr(line.start, '=', line.length) == NULL) {
        return INI_MALFORMED;
    }
    *key = span_trim(span_take_until(&line, '='));
    *value = span_trim(line);
    return INI_ENTRY;
}
