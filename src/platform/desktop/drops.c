#include "platform/desktop/drops.h"

#include "formats/replay_text.h"
#include "platform/desktop/files.h"

#include <glib.h>

static void open_file(const char *path, Snake *snake) {
    g_autofree char *name = g_path_get_basename(path);
    Text contents = {0};
    Problem problem;
    if (file_read_regular(path, REPLAY_FILE_LIMIT, &contents, &problem) == READ_DONE) {
        snake_open_file(snake, name, text_span(&contents));
    } else {
        problem_locate(&problem, "Cannot open %s", name);
        snake_interrupt(snake);
        snake_notify(snake, &problem);
    }
    text_free(&contents);
}

void drops_handle(const SDL_DropEvent *event, Snake *snake) {
    if (event->type == SDL_DROPFILE) {
        open_file(event->file, snake);
    }
    SDL_free(event->file);
}
