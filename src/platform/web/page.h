/* The functions that the page's JavaScript gives to the WebAssembly module. */
#ifndef SNAKE_PLATFORM_WEB_PAGE_H
#define SNAKE_PLATFORM_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Declares a function that the JavaScript module `group` supplies under this name. */
#define IMPORT(group, name) __attribute__((import_module(#group), import_name(#name)))

/* Exports a function to JavaScript under this name. */
#define EXPORT(name) __attribute__((export_name(#name)))

/* storage.js: the browser's storage. page_read returns a new string that the caller must free, or
 * NULL if the key is not stored. */
typedef enum { PAGE_WRITTEN, PAGE_STORAGE_FULL, PAGE_STORAGE_BLOCKED } PageWrite;
IMPORT(storage, read) char *page_read(const char *key);
IMPORT(storage, write) PageWrite page_write(const char *key, const char *text);
/* Lists the keys that begin with `prefix`, as a new string. Each key has the prefix removed and a
 * slash added at its end. */
IMPORT(storage, list) char *page_list(const char *prefix);
IMPORT(storage, remove) void page_remove(const char *key);

/* sound.js: Web Audio. */
IMPORT(sound, play) void page_play(const int16_t *samples, size_t count, int32_t rate);
IMPORT(sound, expect) void page_expect_sound(bool is_expected);

/* languages.js. page_languages returns a new string. page_catalogue_size starts to fetch a
 * catalogue, and returns -1 until it has arrived. Then page_take_catalogue returns a copy of it. */
IMPORT(languages, list) char *page_languages(void);
IMPORT(languages, size) int32_t page_catalogue_size(const char *code);
IMPORT(languages, take) char *page_take_catalogue(void);
IMPORT(languages, label) void page_label(const char *id, const char *text);

/* services.js: the remaining services, which controller/host.h describes. */
IMPORT(services, random) uint32_t page_random(void);
IMPORT(services, date) int32_t page_date(bool in_utc);
IMPORT(services, warn) void page_warn(const char *message);
IMPORT(services, announce) void page_announce(const char *message);
IMPORT(services, canShare) bool page_can_share(void);
IMPORT(services, copy) void page_copy(const char *text);
IMPORT(services, askForLink) void page_ask_for_link(void);
IMPORT(services, buzz) void page_buzz(int32_t milliseconds);
IMPORT(services, toggleFullscreen) void page_toggle_fullscreen(void);
/* Returns a new string that the caller must free, or NULL if the key's label is not known. */
IMPORT(services, labelKey) char *page_label_key(const char *name);
IMPORT(services, trace) void page_trace(const char *line);
/* Returns true if the file went to the share sheet, and false if it was downloaded. */
IMPORT(services, offerFile) bool page_offer_file(const char *name, const char *text);
IMPORT(services, askForFile) void page_ask_for_file(void);

#endif
