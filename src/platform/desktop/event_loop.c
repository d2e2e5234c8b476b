#include "platform/desktop/event_loop.h"

#include "platform/desktop/gamepads.h"
#include "platform/desktop/input.h"
#include "platform/desktop/os.h"
#include "platform/desktop/quit_signals.h"

/* Other threads push SDL_USEREVENT only to wake the loop. They set just its type, and GCC 15 leaves
 * the rest of such a union undefined, so an event that carries data needs a type of its own. */
enum { PAUSE_REQUEST = SDL_USEREVENT + 1 };

typedef struct {
    Window *window;
    Audio *audio;
    Snake *snake;
    Gamepads pads;
    int64_t audio_delay; /* the total time spent in audio_update */
    bool is_resized;
    bool is_exposed;
} Loop;

/* The game's clock stops while sound starts, or a slow sound server would look like a stall and
 * pause every game as it began. */
static int64_t now(const Loop *loop) {
    return os_now() - loop->audio_delay;
}

static void update_audio(Loop *loop) {
    int64_t start = os_now();
    audio_update(loop->audio);
    loop->audio_delay += os_now() - start;
}

void event_loop_pause(const Problem *notice) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = PAUSE_REQUEST, .data1 = (void *)notice}});
}

static void handle_pause_request(const SDL_UserEvent *event, Snake *snake) {
    snake_interrupt(snake);
    snake_notify(snake, event->data1);
}

static void handle_window(Loop *loop, Uint8 what) {
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED) {
        loop->is_resized = true;
    } else if (what == SDL_WINDOWEVENT_EXPOSED) {
        loop->is_exposed = true;
    } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        snake_set_attention(loop->snake, true);
    } else if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED ||
               what == SDL_WINDOWEVENT_HIDDEN) {
        snake_set_attention(loop->snake, false);
    }
}

static void handle(Loop *loop, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        snake_quit(loop->snake);
        break;
    case PAUSE_REQUEST:
        handle_pause_request(&event->user, loop->snake);
        break;
    case SDL_KEYMAPCHANGED:
        loop->is_resized = true; /* redraw everything, with the keys' new labels */
        break;
    case SDL_WINDOWEVENT:
        handle_window(loop, event->window.event);
        break;
    default:
        input_handle(event, loop->window, loop->snake, now(loop));
        gamepads_handle(&loop->pads, event, loop->snake);
    }
}

/* Sleeps until an event arrives or a tick is due. The event stays in SDL's queue. */
static void sleep_until_needed(const Loop *loop) {
    int64_t due = snake_next_tick(loop->snake, window_refresh_interval(loop->window));
    int64_t wait = due == SNAKE_NEVER ? SNAKE_NEVER : due - now(loop);
    wait = SDL_clamp(wait, 0, gamepads_poll_interval(&loop->pads));
    int milliseconds = wait == SNAKE_NEVER ? -1 : (int)((wait + 999) / 1000);
    if (wait > 0) {
        SDL_WaitEventTimeout(NULL, milliseconds);
    } else {
        SDL_PumpEvents();
    }
}

static void handle_events(Loop *loop) {
    gamepads_poll(&loop->pads, SDL_GetKeyboardFocus() != NULL, now(loop));
    SDL_Event event;
    while (!snake_has_quit(loop->snake) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        handle(loop, &event);
    }
}

/* Turns text input on only while a field needs it. Otherwise an input method would swallow the
 * steering keys. */
static void follow_typing(const Loop *loop) {
    bool is_typing = snake_is_typing(loop->snake);
    if (is_typing && !SDL_IsTextInputActive()) {
        SDL_Rect middle = {0};
        SDL_GetWindowSize(loop->window->sdl, &middle.x, &middle.y);
        SDL_SetTextInputRect(&(SDL_Rect){middle.x / 2, middle.y / 2, 1, 1});
        SDL_StartTextInput();
    } else if (!is_typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

static bool show(Loop *loop, Problem *problem) {
    if (loop->is_resized && !window_follow_resize(loop->window, loop->snake, problem)) {
        return false;
    }
    snake_tick(loop->snake, now(loop));
    Patches patches = snake_paint(loop->snake, loop->window->canvas);
    window_present(loop->window, &patches, loop->is_exposed);
    window_follow_game(loop->window, loop->snake);
    follow_typing(loop);
    loop->is_resized = loop->is_exposed = false;
    return true;
}

static int paint_unseen(void *context) {
    Loop *loop = context;
    snake_paint(loop->snake, loop->window->canvas);
    return 0;
}

/* Showing the window and painting the first frame are both slow, so they run in parallel. */
static bool show_first_picture(Loop *loop, Problem *problem) {
    SDL_Thread *painter = SDL_CreateThread(paint_unseen, "first picture", loop);
    loop->is_resized = window_reveal(loop->window);
    SDL_WaitThread(painter, NULL);
    loop->is_exposed = true;
    return show(loop, problem);
}

bool event_loop_run(Window *window, Audio *audio, Snake *snake, Problem *problem) {
    Loop loop = {.window = window, .audio = audio, .snake = snake};
    bool has_window = show_first_picture(&loop, problem);
    /* These are left until now so that the first frame appears sooner. */
    window_finish_opening(window);
    pthread_t signal_listener = quit_signals_listen();
    gamepads_start(&loop.pads, "/dev");
    while (has_window && !snake_has_quit(snake)) {
        update_audio(&loop);
        sleep_until_needed(&loop);
        handle_events(&loop);
        has_window = snake_has_quit(snake) || show(&loop, problem);
    }
    window_report(window, snake);
    snake_quit(snake);
    gamepads_stop(&loop.pads);
    quit_signals_stop(signal_listener);
    return has_window;
}
