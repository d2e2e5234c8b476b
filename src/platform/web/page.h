/* The functions that the page's JavaScript gives to the WebAssembly module. */
#ifndef SNAKE_PLATFORM_WEB_PAGE_H
#define SNAKE_PLATFORM_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Declares a function that the JavaScript module `group` supplies under this name. */
#define IMPORT(group, name) __attribute__((import_module(#group), import_name(#name)))

/* Offers a function to the JavaScript under this name. */
#define EXPORT(name) __attribute__((export_name(#name)))

/* storage.js: the browser's storage. Reading gives a new string for the caller to free, or NULL if
 * there is none. Writing gives one of PageWrite. */
typedef enum { PAGE_WRITTEN, PAGE_STORAGE_FULL, PAGE_STORAGE_BLOCKED } PageWrite;
IMPORT(storage, read) char *page_read(const char *key);
IMPORT(storage, write) PageWrite page_write(const char *key, const char *text);
/* The rest of each key that begins so, with a slash after each, as a new string. */
IMPORT(storage, list) char *page_list(const char *prefix);
IMPORT(storage, remove) void page_remove(const char *key);

/* sound.js: Web Audio. */
IMPORT(sound, play) void page_play(const int16_t *samples, size_t count, int32_t rate);
IMPORT(sound, expect) void page_expect_sound(bool is_expected);

/* languages.js. The list is a new string. Asking for the size of a catalogue starts to fetch it,
 * and gives -1 until it is there. Then a copy of it can be taken. */
IMPORT(languages, list) char *page_languages(void);
IMPORT(languages, size) int32_t page_catalogue_size(const char *code);
IMPORT(languages, take) char *page_take_catalogue(void);
IMPORT(languages, label) void page_label(const char *id, const char *text);

/* services.js: the rest, as controller/host.h describes it. */
IMPORT(services, random) uint32_t page_random(void);
IMPORT(services, date) int32_t page_date(bool in_utc);
IMPORT(services, warn) void page_warn(const char *message);
IMPORT(services, announce) void page_announce(const char *message);
IMPORT(services, canShare) bool page_can_share(void);
IMPORT(services, copy) void page_copy(const char *text);
IMPORT(services, askForLink) void page_ask_for_link(void);
IMPORT(services, buzz) void page_buzz(int32_t milliseconds);
IMPORT(services, toggleFullscreen) void page_toggle_fullscreen(void);
/* A new string for the caller to free, or NULL if the browser has not told the key's label. */
IMPORT(services, labelKey) char *page_label_key(const char *name);
IMPORT(services, trace) void page_trace(const char *line);
/* Returns whether the file went to the share sheet, and not to the downloads. */
IMPORT(services, offerFile) bool page_offer_file(const char *name, const char *text);
IMPORT(services, askForFile) void page_ask_for_file(void);

#endif
