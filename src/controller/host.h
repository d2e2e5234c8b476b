/* What the controller needs from a platform. The desktop, the browser and the tests each supply
 * these functions. None of them waits for the player. */
#ifndef SNAKE_CONTROLLER_HOST_H
#define SNAKE_CONTROLLER_HOST_H

#include "controller/games/driver.h"
#include "options/keys.h"
#include "storage/host_files.h"

typedef struct {
    bool can_quit;
    bool trades_replays;   /* host_offer_replay and host_ask_for_file work */
    bool wants_recording;  /* FILE_RECORDING has a place */
    bool has_tabs;         /* FILE_TAB_GAME has a place */
    bool has_touch_screen; /* and most likely no keyboard */
    bool has_announcer;    /* host_announce reaches a screen reader */
    bool has_share_sheet;  /* which host_copy opens */
    const char *address;   /* of the page, for links; or NULL */
    const Driver *driver;  /* that steers one snake or both, or NULL */
} HostTraits;

/* How the player has left a window. Its size is in ordinary pixels, and 0 unless they chose it. */
typedef struct {
    int32_t width;
    int32_t height;
    bool is_maximized;
    bool is_fullscreen;
} WindowState;

/* What this platform can do. */
HostTraits host_traits(Host *host);

/* ---- Chance and the calendar ---- */

/* 32 unpredictable bits. */
uint32_t host_random(Host *host);

/* Today as YYYYMMDD, in UTC or where the player is. */
int32_t host_date(Host *host, bool in_utc);

/* ---- Languages ---- */

/* Lists the languages that the system prefers, best first, as in "de_CH.UTF-8:fr". */
void host_languages(Host *host, char *list, size_t size);

/* Gives a language's .mo file, which lasts as long as the host; English has none. A host that must
 * fetch it returns false, and ticks once it is there. */
bool host_catalogue(Host *host, const char *code, Span *catalogue);

/* ---- Output ---- */

/* Plays mono samples at SAMPLE_RATE, over any that are still playing. */
void host_play_sound(Host *host, const int16_t *samples, size_t count);

/* Says whether sounds are likely soon. While not, the host lets go of the sound device. */
void host_expect_sound(Host *host, bool is_expected);

/* Makes the device vibrate for that long, if it can. */
void host_buzz(Host *host, int32_t milliseconds);

/* Logs a notice that the player is also shown. */
void host_warn(Host *host, const char *message);

/* Tells a screen reader. */
void host_announce(Host *host, const char *message);

typedef enum { COPY_UNTRIED, COPY_PENDING, COPY_DONE, COPY_REFUSED, COPY_SHARED } CopyState;

/* Puts text on the clipboard. If that is COPY_PENDING, the answer comes to snake_note_copy, and
 * after a refusal the host gives the player another way to take the text. */
CopyState host_copy(Host *host, const char *text);

/* Appends the clipboard's text. A host that may not read it returns false and asks the player,
 * whose text then comes to snake_open_challenge. */
bool host_paste(Host *host, Text *text);

/* Enters or leaves fullscreen. */
void host_toggle_fullscreen(Host *host);

/* Appends the character that the player's layout prints on a key, if the host knows it. */
void host_label_key(Host *host, Key key, Text *label);

/* Lets the player save a replay file. */
void host_offer_replay(Host *host, Span contents);

typedef enum { OFFER_FAILED, OFFER_WRITTEN, OFFER_DOWNLOADED, OFFER_SHARED } Offer;

/* Puts a records file, named after `stem`, where the player will find it, and appends its name. */
Offer host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                         Problem *problem);

/* Lets the player pick a file, which then comes to snake_open_file. */
void host_ask_for_file(Host *host);

#endif
