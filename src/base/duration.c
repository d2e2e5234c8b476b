#include "base/duration.h"

#include <stdio.h>
#include <string.h>

Duration duration_of(int32_t seconds) {
    Duration duration;
    if (seconds >= 3600) {
        snprintf(duration.text, sizeof duration.text, "%d:%02d:%02d", seconds / 3600,
                 seconds / 60 % 60, seconds % 60);
    } else {
        snprintf(duration.text, sizeof duration.text, "%d:%02d", seconds / 60, seconds % 60);
    }
    return duration;
}

Duration duration_in_tenths(int32_t ticks, int32_t ticks_a_second) {
    int64_t tenths = ((int64_t)ticks * 10 + ticks_a_second - 1) / ticks_a_second;
    Duration duration = duration_of((int32_t)(tenths / 10));
    size_t length = strlen(duration.text);
    snprintf(duration.text + length, sizeof duration.text - length, ".%d", (int)(tenths % 10));
    return duration;
}
