#include "base/duration.h"

#include <stdio.h>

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
