/* What the controller needs from a platform. The desktop, the browser and the tests each supply
 * these functions. None of them blocks to wait for the player. */
#ifndef SNAKE_CONTROLLER_HOST_H
#define SNAKE_CONTROLLER_HOST_H

#include "controller/games/driver.h"
#include "options/keys.h"
#include "storage/host_files.h"

typedef struct {
    bool can_quit;
    bool trades_replays;   /* host_offer_replay and host_ask_for_file work */
    bool wants_recording;  /* there is a --record file (FILE_RECORDING) */
    bool has_tabs;         /* each tab can store its own game (FILE_TAB_GAME) */
    bool has_touch_screen; /* and most likely no keyboard */
    bool has_announcer;    /* host_announce reaches a screen reader */
    bool has_share_sheet;  /* host_copy opens the system's share sheet */
    const char *address;   /* the page's URL, for links; or NULL */
    const Driver *driver;  /* the bots that steer one snake or both, or NULL */
} HostTraits;

/* The state of the window. The size is in ordinary pixels, and is 0 unless the player resized
 * it. */
typedef struct {
    int32_t width;
    int32_t height;
    bool is_maximized;
    bool is_fullscreen;
} WindowState;

/* What this platform can do. */
HostTraits host_traits(Host *host);

/* ---- Randomness and dates ---- */

/* 32 unpredictable bits. */
uint32_t host_random(Host *host);

/* Today's date as YYYYMMDD, in UTC or in local time. */
int32_t host_date(Host *host, bool in_utc);

/* ---- Languages ---- */

/* Lists the languages that the system prefers, best first, as in "de_CH.UTF-8:fr". */
void host_languages(Host *host, char *list, size_t size);

/* Gets a language's .mo file, which lives as long as the host. English has none. A host that must
 * download the file returns false, and calls snake_tick once it has arrived. */
bool host_catalogue(Host *host, const char *code, Span *catalogue);

/* ---- Output ---- */

/* Plays mono samples at SAMPLE_RATE, over any that are still playing. */
void host_play_sound(Host *host, const int16_t *samples, size_t count);

/* Says whether sounds are likely soon. While they are not, the host releases the sound device. */
void host_expect_sound(Host *host, bool is_expected);

/* Makes the device vibrate for that long, if it can. */
void host_buzz(Host *host, int32_t milliseconds);

/* Logs a notice that the player is also shown. */
void host_warn(Host *host, const char *message);

/* Sends a message to the screen reader. */
void host_announce(Host *host, const char *message);

typedef enum { COPY_UNTRIED, COPY_PENDING, COPY_DONE, COPY_REFUSED, COPY_SHARED } CopyState;

/* Puts text on the clipboard. If it returns COPY_PENDING, the host calls snake_note_copy later, and
 * offers the player another way to get the text if the copy failed. */
CopyState host_copy(Host *host, const char *text);

/* Appends the clipboard's text. A host that cannot read the clipboard returns false, asks the
 * player for the text, and passes it to snake_open_challenge. */
bool host_paste(Host *host, Text *text);

/* Enters or leaves fullscreen. */
void host_toggle_fullscreen(Host *host);

/* Appends the character that the player's layout prints on a key, if the host knows it. */
void host_label_key(Host *host, Key key, Text *label);

/* Lets the player save a replay file. */
void host_offer_replay(Host *host, Span contents);

typedef enum { OFFER_FAILED, OFFER_WRITTEN, OFFER_DOWNLOADED, OFFER_SHARED } Offer;

/* Saves a records file, named after `stem`, where the player will find it. Appends its name to
 * `place`. */
Offer host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                         Problem *problem);

/* Lets the player pick a file, and later passes it to snake_open_file. */
void host_ask_for_file(Host *host);

#endif
