/* Starts the game from a link's parameters. */
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "formats/json.h"
#include "formats/maze/code.h"
#include "options/mazes.h"
#include "platform/web/exports.h"
#include "platform/web/web_host.h"

enum { MOST_MISTAKES = 12 };

struct App {
    Host host;
    Launch launch;
    bool wants_trace;
    Problem mistakes[MOST_MISTAKES];
    int32_t mistake_count;
};

App *web_create(const char *address, bool has_touch_screen, bool is_reload) {
    App *app = memory_new(sizeof *app);
    text_add(&app->host.address, span_of(address));
    app->host.has_touch_screen = has_touch_screen;
    app->launch = launch_default();
    app->launch.is_reload = is_reload;
    return app;
}

static bool read_switch(Span name, Span value, bool *is_on, Problem *problem) {
    *is_on = value.length == 0 || span_is(value, "1") || span_is(value, "true");
    return *is_on || span_is(value, "0") || span_is(value, "false") ||
           problem_set(problem, "%s accepts 1, 0 or no value, not '%s'", span_quote(name).text,
                       span_quote(value).text);
}

/* Sites add parameters of their own to the links that people share. */
static bool is_meant_for_snake(Span name) {
    return launch_resembles_name(name) || span_resembles(name, "daily") ||
           span_resembles(name, "autopilot") || span_resembles(name, "trace");
}

static bool read_parameter(App *app, Span name, Span value, Problem *problem) {
    int32_t built_in = MAZE_NONE;
    if (!is_meant_for_snake(name)) {
        return true;
    }
    if (span_is(name, "daily")) {
        return read_switch(name, value, &app->launch.is_daily, problem);
    }
    if (span_is(name, "autopilot")) {
        return read_switch(name, value, &app->launch.is_autopilot, problem);
    }
    if (span_is(name, "trace")) {
        return read_switch(name, value, &app->wants_trace, problem);
    }
    if (span_is(name, "maze") && !option_parse(OPTION_MAZE, value, &built_in, problem)) {
        return problem_extend(problem, "%s (to play your own, drop its file here)", PROBLEM_SO_FAR);
    }
    return launch_set(&app->launch, name, value, problem);
}

static void note_mistake(App *app, Problem *problem) {
    problem_locate(problem, "In the link");
    if (app->mistake_count < MOST_MISTAKES) {
        app->mistakes[app->mistake_count++] = *problem;
    }
}

void web_set_parameter(App *app, const char *name, const char *value) {
    Problem problem;
    if (!read_parameter(app, span_of(name), span_of(value), &problem)) {
        note_mistake(app, &problem);
    }
}

static void trace_frame(void *context, const SnakeModel *model, ModelEvent event) {
    if (event.kind == EVENT_STARTED || event.kind == EVENT_FRAME_DONE) {
        Text line = {0};
        json_write_frame(model, &line);
        page_trace(line.bytes);
        text_free(&line);
    }
}

Snake *web_start(App *app, const char *fragment) {
    Snake *snake = NULL;
    Problem problem;
    if (!snake_new(&snake, &app->host, &app->launch, &problem)) {
        note_mistake(app, &problem);
    }
    if (launch_is_overruled(&app->launch, &problem)) {
        note_mistake(app, &problem);
    }
    Challenge challenge = {0};
    bool has_maze = maze_code_is_in(span_of(fragment));
    bool has_code = fragment[0] != '\0' && !has_maze;
    bool has_challenge = has_code && challenge_read(span_of(fragment), &challenge, &problem);
    if (has_code && !has_challenge) {
        note_mistake(app, &problem);
    }
    snake_begin(snake, has_challenge ? &challenge : NULL,
                (Observer){.notify = app->wants_trace ? trace_frame : NULL});
    replay_free(&challenge.game);
    if (has_maze) {
        snake_open_challenge(snake, span_of(fragment));
    }
    for (int32_t i = 0; i < app->mistake_count; i++) {
        snake_notify(snake, &app->mistakes[i]);
    }
    return snake;
}
