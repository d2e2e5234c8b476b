/* The translations are compiled into the program, so it needs no installed locale or data
 * folder. */
#include "controller/host.h"

#include <string.h>

static const struct {
    const char *code;
    Span bytes;
} CATALOGUES[] = {
    {"en"},
#define CATALOGUE(code, bytes) {#code, {bytes, sizeof(bytes) - 1}},
#include "catalogue_rows.h"
#undef CATALOGUE
};

bool host_catalogue(Host *host, const char *code, Span *catalogue) {
    (void)host;
    for (size_t i = 0; i < sizeof CATALOGUES / sizeof *CATALOGUES; i++) {
        if (strcmp(CATALOGUES[i].code, code) == 0) {
            *catalogue = CATALOGUES[i].bytes;
        }
    }
    return true;
}
