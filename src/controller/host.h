/* What the controller needs from a platform. The desktop, the browser and the tests each supply
 * these functions. None of them waits for the player. */
#ifndef SNAKE_CONTROLLER_HOST_H
#define SNAKE_CONTROLLER_HOST_H

#include "records/keys.h"
#include "records/share.h"

typedef struct Host Host;

typedef struct {
    bool can_quit;
    bool trades_replays;    /* host_offer_replay and host_ask_for_replay work */
    bool wants_recording;   /* FILE_RECORDING has a place */
    bool has_touch_screen;  /* and most likely no keyboard */
    ShareStyle share_style; /* its text lasts as long as the host */
} HostTraits;

/* What this platform can do. */
HostTraits host_traits(Host *host);

/* ---- Files. A job may call these on another thread. ---- */

typedef enum {
    FILE_SETTINGS,
    FILE_SCORES,
    FILE_SAVED_GAME,
    FILE_REPLAY,    /* a kept one, by name */
    FILE_RECORDING, /* where --record points */
    FILE_MAZE       /* by the path in the settings */
} FileKind;

typedef struct {
    FileKind kind;
    const char *name;
} File;

typedef enum { READ_DONE, READ_MISSING, READ_FAILED } ReadResult;

/* Appends what the player knows the file by, such as its path. */
void host_name_file(Host *host, File file, Text *name);

/* Appends a file's bytes. One of more than `limit` bytes fails. */
ReadResult host_read(Host *host, File file, size_t limit, Text *contents, Problem *problem);

/* Replaces a file, wholly or not at all. */
bool host_write(Host *host, File file, Span contents, Problem *problem);

/* Moves a file to a name that nothing else has, and appends that name. */
bool host_set_aside(Host *host, File file, Text *new_name);

/* Deletes a file, if it is there. */
void host_remove(Host *host, File file);

/* Keeps other running games from changing a file. Returns a token for host_unlock. */
int host_lock(Host *host, File file);

/* Ends a host_lock. */
void host_unlock(Host *host, int token);

/* Work that must not hold up the game. */
typedef struct Job Job;
struct Job {
    bool (*run)(Job *job); /* returns whether the controller should hear of it at once */
    Job *next;             /* for the host's use */
};

/* Runs jobs in order, now or in the background, and all of them before the program ends. */
void host_defer(Host *host, Job *job);

/* Hands back the oldest job that has run, or NULL. */
Job *host_finished_job(Host *host);

/* ---- Chance and the calendar ---- */

/* 32 unpredictable bits. */
uint32_t host_random(Host *host);

/* Today as YYYYMMDD, in UTC or where the player is. */
int32_t host_date(Host *host, bool in_utc);

/* ---- Output ---- */

/* Plays mono samples at SAMPLE_RATE, over any that are still playing. */
void host_play_sound(Host *host, const int16_t *samples, size_t count);

/* Says whether sounds are likely soon. While not, the host lets go of the sound device. */
void host_expect_sound(Host *host, bool is_expected);

/* Logs a notice that the player is also shown. */
void host_warn(Host *host, const char *message);

/* Tells a screen reader. */
void host_announce(Host *host, const char *message);

/* Puts text on the clipboard. */
void host_copy(Host *host, const char *text);

/* Enters or leaves fullscreen. */
void host_toggle_fullscreen(Host *host);

/* Appends the character that the player's layout prints on a key, if the host knows it. */
void host_label_key(Host *host, Key key, Text *label);

/* Lets the player save a replay file. */
void host_offer_replay(Host *host, Span contents);

/* Lets the player pick a replay file, which then comes to snake_open_replay. */
void host_ask_for_replay(Host *host);

#endif
