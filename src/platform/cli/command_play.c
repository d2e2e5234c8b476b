/* The commands that open a window. */
#include "base/memory.h"
#include "platform/bot/bot_driver.h"
#include "platform/cairo/cairo_canvas.h"
#include "platform/cli/commands.h"
#include "platform/cli/flag_bots.h"
#include "platform/cli/live_trace.h"
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/drafts.h"
#include "platform/desktop/event_loop.h"
#include "platform/desktop/files.h"
#include "platform/desktop/quit_signals.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>

static void *load_font(void *canvas) {
    cairo_canvas_load_font(canvas);
    return NULL;
}

/* Loading the font and opening the window are both slow, so they run in parallel. */
static bool open_window(Window *window, Snake *snake, Canvas *canvas, Problem *problem) {
    GThread *font_loader = g_thread_new("font", load_font, canvas);
    bool is_open = window_open(window, snake, canvas, problem);
    g_thread_join(font_loader);
    return is_open;
}

static bool run_in_window(Host *host, Snake *snake, Problem *problem) {
    Canvas *canvas = cairo_canvas_new();
    bool has_run = open_window(&host->window, snake, canvas, problem) &&
                   event_loop_run(&host->window, &host->audio, snake, problem);
    worker_stop(&host->worker);
    audio_stop(&host->audio);
    cairo_canvas_free(canvas);
    window_close(&host->window);
    return has_run;
}

static bool play(Host *host, Snake *snake, const CommandLine *line, const Challenge *challenge,
                 Problem *problem) {
    LiveTrace trace;
    if (line->record_path != NULL && !file_check_writable(line->record_path, problem)) {
        return problem_locate(problem, "--record: cannot write %s", line->record_path);
    }
    if (!live_trace_open(&trace, line->trace_path, problem)) {
        return false;
    }
    snake_begin(snake, challenge, live_trace_observer(&trace));
    bool has_run = run_in_window(host, snake, problem);
    if (has_run && host->recording_failed) {
        has_run = problem_set(problem, "--record: cannot write %s", line->record_path);
    }
    return live_trace_close(&trace, problem) && has_run;
}

/* A short replay is verified before the window opens, and a long one while it loads there. */
static bool watch(Host *host, Snake *snake, const CommandLine *line, Problem *problem) {
    return (snake_has_quit(snake) || run_in_window(host, snake, problem)) &&
           (snake_check(snake, problem) || problem_locate(problem, "%s", line->file));
}

/* Shows the replay, races the challenge, or starts a game if both are NULL. */
static Status run(const CommandLine *line, const Replay *replay, const Challenge *challenge,
                  const Driver *driver, Problem *problem) {
    signal(SIGPIPE, SIG_IGN); /* the game goes on if the trace's reader exits */
    streams_never_wait_for_stderr();
    window_prepare();
    quit_signals_block();
    drafts_remove_from_own_folders();
    if (line->record_path != NULL) {
        drafts_remove_of(line->record_path);
    }
    Host *host = memory_new(sizeof *host);
    host->program = line->program;
    host->record_path = line->record_path;
    host->driver = driver;
    Snake *snake = NULL;
    Status status = STATUS_MISUSED;
    if (!snake_new(&snake, host, &line->launch, problem)) {
        problem_set(problem, "--%s", problem->text);
    } else if (replay != NULL) {
        snake_begin_watching(snake, replay);
        status = watch(host, snake, line, problem) ? STATUS_DONE : STATUS_FAILED;
    } else {
        status = play(host, snake, line, challenge, problem) ? STATUS_DONE : STATUS_FAILED;
    }
    worker_stop(&host->worker); /* loading the settings can start it before any window */
    snake_free(snake);
    free(host);
    SDL_Quit();
    return status;
}

static Status run_with_bots(const CommandLine *line, Problem *problem) {
    Bot *bots[MAX_PLAYERS];
    Status status = STATUS_FAILED;
    if (flag_bots_start(bots, line, problem)) {
        BotDriver bot_driver = {{{bots[PLAYER_ONE]}, {bots[PLAYER_TWO]}}, event_loop_pause};
        Driver driver = bot_as_driver(&bot_driver);
        status = run(line, NULL, NULL, &driver, problem);
    }
    flag_bots_stop(bots);
    return status;
}

Status command_play(const CommandLine *line, Problem *problem) {
    if (line->bots[PLAYER_ONE] != NULL || line->bots[PLAYER_TWO] != NULL) {
        return run_with_bots(line, problem);
    }
    if (line->challenge == NULL) {
        return run(line, NULL, NULL, NULL, problem);
    }
    Challenge challenge = {0};
    bool is_valid = challenge_read(span_of(line->challenge), &challenge, problem) ||
                    problem_locate(problem, "--challenge");
    Status status = is_valid ? run(line, NULL, &challenge, NULL, problem) : STATUS_FAILED;
    replay_free(&challenge.game);
    return status;
}

Status command_replay(const CommandLine *line, Problem *problem) {
    Replay replay = {0};
    bool is_read = command_line_read_game(line, &replay, problem);
    Status status = is_read ? run(line, &replay, NULL, NULL, problem) : STATUS_FAILED;
    replay_free(&replay);
    return status;
}
