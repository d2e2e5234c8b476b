#include "platform/desktop/input.h"

#include "formats/replay_text.h"
#include "platform/desktop/files.h"

#include <glib.h>

enum { PIXELS_A_NOTCH = 60, MOUSE = -1 };

static void paste(Snake *snake) {
    char *text = SDL_GetClipboardText();
    Span pasted = span_of(text != NULL ? text : "");
    if (snake_is_typing(snake)) {
        snake_type_text(snake, pasted);
    } else {
        snake_open_challenge(snake, pasted);
    }
    SDL_free(text);
}

/* SDL tells only what a key types without Shift. A French keyboard has its question mark over the
 * comma, and German, Spanish, Italian and Nordic ones have it to the right of the 0. */
static char character_of(SDL_Keysym key) {
    enum { SHARP_S = 0xDF };
    bool has_question_mark = (key.scancode == SDL_SCANCODE_M && key.sym == ',') ||
                             (key.scancode == SDL_SCANCODE_MINUS &&
                              (key.sym == SHARP_S || key.sym == '\'' || key.sym == '+'));
    if (has_question_mark && (key.mod & KMOD_SHIFT) != 0) {
        return '?';
    }
    return (char)(key.sym > ' ' && key.sym <= '~' ? key.sym : 0);
}

static void handle_key(Snake *snake, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    bool is_modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
    if (is_modifier || (key.mod & KMOD_GUI) != 0) {
        return;
    }
    bool is_v = key.sym == SDLK_v || (key.sym > SDLK_z && key.scancode == SDL_SCANCODE_V);
    if (is_v && (key.mod & KMOD_CTRL) != 0 && event->repeat == 0) {
        paste(snake);
        return;
    }
    snake_press_key(snake,
                    (KeyPress){.key = key.scancode <= UINT8_MAX ? (Key)key.scancode : KEY_NONE,
                               .character = character_of(key),
                               .has_control = (key.mod & KMOD_CTRL) != 0,
                               .has_alt = (key.mod & KMOD_LALT) != 0 ||
                                          ((key.mod & KMOD_RALT) != 0 && key.sym == SDLK_RETURN),
                               .has_shift = (key.mod & KMOD_SHIFT) != 0,
                               .is_repeat = event->repeat != 0});
}

static PointerPhase phase_of(Uint32 type) {
    if (type == SDL_MOUSEMOTION || type == SDL_FINGERMOTION) {
        return POINTER_MOVE;
    }
    return type == SDL_MOUSEBUTTONDOWN || type == SDL_FINGERDOWN ? POINTER_DOWN : POINTER_UP;
}

static void handle_finger(const SDL_TouchFingerEvent *finger, const Window *window, Snake *snake,
                          int64_t now) {
    if (SDL_GetTouchDeviceType(finger->touchId) == SDL_TOUCH_DEVICE_DIRECT) {
        Point point = {finger->x * (double)window->buffer.pixels->w,
                       finger->y * (double)window->buffer.pixels->h};
        snake_point(snake, (PointerEvent){phase_of(finger->type), point, true,
                                          (int32_t)(finger->fingerId & INT32_MAX), now});
    }
}

static void handle_pointer(const SDL_Event *event, const Window *window, Snake *snake,
                           int64_t now) {
    bool is_motion = event->type == SDL_MOUSEMOTION;
    if (event->type >= SDL_FINGERDOWN) {
        handle_finger(&event->tfinger, window, snake, now);
        return;
    }
    if ((is_motion ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID) {
        return; /* SDL repeats the first finger as a mouse event */
    }
    if (is_motion || event->button.button == SDL_BUTTON_LEFT) {
        Point point = is_motion ? window_pixel_at(window, event->motion.x, event->motion.y)
                                : window_pixel_at(window, event->button.x, event->button.y);
        snake_point(snake, (PointerEvent){phase_of(event->type), point, false, MOUSE, now});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        snake_interrupt(snake);
    }
}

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

static void handle_drop(const SDL_DropEvent *event, Snake *snake) {
    if (event->type == SDL_DROPFILE) {
        open_file(event->file, snake);
    }
    SDL_free(event->file);
}

void input_handle(const SDL_Event *event, const Window *window, Snake *snake, int64_t now) {
    switch (event->type) {
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        handle_drop(&event->drop, snake);
        break;
    case SDL_KEYDOWN:
        handle_key(snake, &event->key);
        break;
    case SDL_TEXTINPUT:
        snake_type_text(snake, span_of(event->text.text));
        break;
    case SDL_MOUSEWHEEL:
        snake_scroll(snake, (int32_t)(-PIXELS_A_NOTCH * event->wheel.preciseY));
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        handle_pointer(event, window, snake, now);
        break;
    default:
        break;
    }
}
