/* Implements the language functions of controller/host.h, and translates the few texts that are in
 * the HTML page. */
#include "base/language.h"
#include "platform/web/page.h"
#include "platform/web/web_host.h"

#include <stdio.h>
#include <stdlib.h>

/* Each text, with the id of its element in index.html. */
static const struct {
    const char *id;
    const char *english;
} LABELS[] = {
    {"game",
     N_("Snake. The arrow keys steer, Space pauses, Escape opens the menu and F1 the help.")},
    {"line-label", N_("This browser did not allow copying. You can copy it from here:")},
    {"close-line", N_("Close")},
    {"link-label", N_("Paste the link or code that your friend sent:")},
    {"open-link", C_("button that opens a link", "Open")},
    {"cancel-link", N_("Cancel")}};

void host_languages(Host *host, char *list, size_t size) {
    char *languages = page_languages();
    snprintf(list, size, "%s", languages);
    free(languages);
}

/* The game keeps pointers into a catalogue, so none is ever freed. */
bool host_catalogue(Host *host, const char *code, Span *catalogue) {
    int32_t size = page_catalogue_size(code);
    if (size < 0) {
        return false;
    }
    *catalogue = (Span){page_take_catalogue(), (size_t)size};
    for (size_t i = 0; i < sizeof LABELS / sizeof *LABELS; i++) {
        page_label(LABELS[i].id, tr(&(Language){.catalogue = *catalogue}, LABELS[i].english));
    }
    return true;
}
