/* Implements controller/host.h by calling the page's JavaScript. */
#include "platform/web/page.h"
#include "platform/web/web_host.h"
#include "view/sound.h"

#include <stdlib.h>

HostTraits host_traits(Host *host) {
    return (HostTraits){.trades_replays = true,
                        .has_tabs = true,
                        .has_announcer = true,
                        .has_share_sheet = page_can_share(),
                        .has_touch_screen = host->has_touch_screen,
                        .address = text_string(&host->address)};
}

uint32_t host_random(Host *host) {
    return page_random();
}

int32_t host_date(Host *host, bool in_utc) {
    return page_date(in_utc);
}

void host_play_sound(Host *host, const int16_t *samples, size_t count) {
    page_play(samples, count, SAMPLE_RATE);
}

void host_expect_sound(Host *host, bool is_expected) {
    page_expect_sound(is_expected);
}

void host_buzz(Host *host, int32_t milliseconds) {
    page_buzz(milliseconds);
}

void host_warn(Host *host, const char *message) {
    page_warn(message);
}

void host_announce(Host *host, const char *message) {
    page_announce(message);
}

CopyState host_copy(Host *host, const char *text) {
    page_copy(text);
    return COPY_PENDING;
}

bool host_paste(Host *host, Text *text) {
    page_ask_for_link();
    return false;
}

void host_toggle_fullscreen(Host *host) {
    page_toggle_fullscreen();
}

void host_label_key(Host *host, Key key, Text *label) {
    char *printed = key_us_character(key) != 0 ? page_label_key(key_name(key)) : NULL;
    if (printed != NULL) {
        text_add(label, span_of(printed));
    }
    free(printed);
}

void host_offer_replay(Host *host, Span contents) {
    Text text = {0};
    text_add(&text, contents);
    page_offer_file("snake.replay", text.bytes);
    text_free(&text);
}

Offer host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                         Problem *problem) {
    text_print(place, "%s.txt", stem);
    return page_offer_file(place->bytes, contents->bytes) ? OFFER_SHARED : OFFER_DOWNLOADED;
}

void host_ask_for_file(Host *host) {
    page_ask_for_file();
}
