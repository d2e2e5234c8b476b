/* The functions of controller/host.h, other than those for files. */
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/files.h"

#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

HostTraits host_traits(Host *host) {
    return (HostTraits){
        .can_quit = true,
        .wants_recording = host->record_path != NULL,
        .driver = host->driver,
    };
}

void host_defer(Host *host, Job *job) {
    worker_add(&host->worker, job);
}

Job *host_finished_job(Host *host) {
    return worker_take_finished(&host->worker);
}

uint32_t host_random(Host *host) {
    (void)host;
    return g_random_int();
}

int32_t host_date(Host *host, bool in_utc) {
    (void)host;
    time_t now = time(NULL);
    struct tm date = {0};
    (in_utc ? gmtime_r : localtime_r)(&now, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

/* GLib reads LANGUAGE, LC_ALL, LC_MESSAGES and LANG. */
void host_languages(Host *host, char *list, size_t size) {
    (void)host;
    char *names = g_strjoinv(":", (char **)g_get_language_names());
    g_strlcpy(list, names, size);
    g_free(names);
}

void host_play_sound(Host *host, const int16_t *samples, size_t count) {
    audio_play(&host->audio, samples, count);
}

void host_expect_sound(Host *host, bool is_expected) {
    audio_keep_open(&host->audio, is_expected);
}

void host_buzz(Host *host, int32_t milliseconds) {
    (void)host;
    (void)milliseconds;
}

void host_warn(Host *host, const char *message) {
    fprintf(stderr, "%s: %s\n", host->program, message);
}

void host_announce(Host *host, const char *message) {
    /* SDL has no way to reach a screen reader. */
    (void)host;
    (void)message;
}

CopyState host_copy(Host *host, const char *text) {
    (void)host;
    return SDL_SetClipboardText(text) == 0 ? COPY_DONE : COPY_REFUSED;
}

bool host_paste(Host *host, Text *text) {
    (void)host;
    char *clipboard = SDL_GetClipboardText();
    text_add(text, span_of(clipboard != NULL ? clipboard : ""));
    SDL_free(clipboard);
    return true;
}

void host_toggle_fullscreen(Host *host) {
    window_toggle_fullscreen(&host->window);
}

void host_label_key(Host *host, Key key, Text *label) {
    (void)host;
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if (code > ' ' && (code & SDLK_SCANCODE_MASK) == 0 && g_unichar_isgraph((gunichar)code)) {
        char bytes[6];
        int length = g_unichar_to_utf8(g_unichar_toupper((gunichar)code), bytes);
        text_add(label, (Span){bytes, (size_t)length});
    }
}

/* There is no file dialog, so it writes "STEM.txt" in the downloads folder, or else in the home
 * folder. A number is added if that name is taken. */
Offer host_offer_records(Host *host, const char *stem, const Text *contents, Text *place,
                         Problem *problem) {
    (void)host;
    const char *folder = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    if (folder == NULL || !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        folder = g_get_home_dir();
    }
    struct stat taken;
    text_print(place, "%s/%s.txt", folder, stem);
    for (int number = 2; lstat(place->bytes, &taken) == 0; number++) {
        text_free(place);
        text_print(place, "%s/%s-%d.txt", folder, stem, number);
    }
    if (!file_write(place->bytes, text_span(contents), WAIT_BRIEFLY, problem)) {
        problem_locate(problem, "%s", place->bytes);
        return OFFER_FAILED;
    }
    return OFFER_WRITTEN;
}

/* On the desktop replays are files already, so these two are never called. */

void host_offer_replay(Host *host, Span contents) {
    (void)host;
    (void)contents;
}

void host_ask_for_file(Host *host) {
    (void)host;
}
