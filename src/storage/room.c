#include "storage/room.h"

#include "base/memory.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"

#include <stdlib.h>
#include <string.h>

/* If the write still fails after freeing the file's size plus this many bytes, deleting more will
 * not help. */
enum { SLACK = 8192 };

typedef struct {
    File file;
    Text contents; /* kept after the file is deleted, so that it can be restored */
} Spare;

/* The files that may be deleted, the least valuable first. */
typedef struct {
    Spare *items;
    size_t count;
    size_t capacity;
    ScoreList scores; /* owns the files' names */
} Spares;

static bool deserves_room(File file) {
    return file.kind == FILE_NEW_SCORES || file.kind == FILE_PROGRESS ||
           file.kind == FILE_SETTINGS || file.kind == FILE_UNFINISHED_LIST ||
           file.kind == FILE_UNFINISHED || file.kind == FILE_GHOST || file_is_best_replay(file);
}

static ScoreList list_scores(Host *host, File file, Span contents) {
    const File files[] = {{FILE_SCORES}, {FILE_NEW_SCORES}};
    ScoreList list = {0};
    Problem ignored;
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        Text stored = {0};
        host_read(host, files[i], SCORES_FILE_LIMIT, &stored, &ignored);
        scores_text_parse(files[i].kind == file.kind ? contents : text_span(&stored), &list,
                          &ignored);
        text_free(&stored);
    }
    ScoreList by_worth = scores_by_worth(&list);
    scores_free(&list);
    return by_worth;
}

static void add_spare(Spares *spares, File file) {
    spares->items =
        memory_reserve(spares->items, sizeof(Spare), spares->count + 1, &spares->capacity);
    spares->items[spares->count++] = (Spare){file};
}

/* The index of the first score whose replay is worth less than this file. */
static size_t first_lesser(const ScoreList *scores, File file) {
    size_t place = 0;
    while (file.kind == FILE_REPLAY && place < scores->count) {
        if (strcmp(scores->scores[place++].id.name, file.name) == 0) {
            break;
        }
    }
    return place;
}

/* A game's score is worth more than being able to resume it. So to save the score, the game's own
 * saved copy may be deleted last of all. */
static Spares list_spares(Host *host, File file, Span contents, const char *game) {
    Spares spares = {.scores = list_scores(host, file, contents)};
    size_t first = first_lesser(&spares.scores, file);
    add_spare(&spares, LAST_REPLAY);
    for (size_t place = spares.scores.count; place > first; place--) {
        add_spare(&spares, (File){FILE_REPLAY, spares.scores.scores[place - 1].id.name});
    }
    if (file.kind == FILE_NEW_SCORES) {
        add_spare(&spares, (File){FILE_UNFINISHED, game});
    }
    return spares;
}

static bool delete_until_written(Host *host, Spares *spares, File file, Span contents) {
    Problem problem;
    size_t freed = 0;
    for (size_t i = 0; i < spares->count && freed < contents.length + SLACK; i++) {
        Spare *spare = &spares->items[i];
        if (host_read(host, spare->file, REPLAY_FILE_LIMIT, &spare->contents, &problem) !=
            READ_DONE) {
            text_free(&spare->contents);
            continue;
        }
        host_remove(host, spare->file);
        freed += spare->contents.length;
        if (host_write(host, file, contents, &problem)) {
            return true;
        }
    }
    return false;
}

RoomResult room_make_for(Host *host, File file, Span contents, const char *game) {
    if (!deserves_room(file)) {
        return (RoomResult){0};
    }
    /* The caller already holds the lock on the replays' folder, unless it is writing the
     * settings. */
    int lock = file.kind == FILE_SETTINGS ? host_lock(host, (File){FILE_SCORES}) : 0;
    Spares spares = list_spares(host, file, contents, game);
    RoomResult result = {delete_until_written(host, &spares, file, contents)};
    for (size_t i = spares.count; i-- > 0;) {
        Spare *spare = &spares.items[i];
        Problem ignored;
        bool is_gone = spare->contents.length > 0 &&
                       (result.is_written ||
                        !host_write(host, spare->file, text_span(&spare->contents), &ignored));
        result.has_cost_replays |= is_gone && file_is_best_replay(spare->file);
        text_free(&spare->contents);
    }
    if (file.kind == FILE_SETTINGS) {
        host_unlock(host, lock);
    }
    free(spares.items);
    scores_free(&spares.scores);
    return result;
}
