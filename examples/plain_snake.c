/* The whole game of Snake on one page, as a model, a view and a controller.
 *
 *     keys, time  ->  CONTROLLER  -- calls -->  MODEL  -- notifies -->  VIEW  ->  window
 *
 * The model is the same SnakeModel that the full game uses. The view and the controller are here,
 * and need only SDL. docs/guide.md says how to build this file, and has exercises on it. */
#include "model/snake_model.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

/* ==== MODEL ======================================================================================
 * The model knows the rules, and nothing about windows or keyboards. It is in src/model, so all
 * that is left to do here is to choose its options. */

static const Rules RULES = {
    .maze = {.width = 24, .height = 18}, /* in cells */
    .speed = 8,                          /* in cells a second */
    .initial_length = 3,
    .length_increment = 2,
    .max_flies = 3,
    .steering = STEERING_ABSOLUTE, /* with STEERING_RELATIVE, left and right turn the snake */
};

/* ==== VIEW =======================================================================================
 * The view draws the model. It only ever gets a const pointer, so it cannot change the game. */

enum { CELL_SIZE = 30, EYE_SIZE = CELL_SIZE / 5 }; /* in pixels */

static const SDL_Color GROUND_COLOUR = {255, 255, 255, 255};
static const SDL_Color SNAKE_COLOUR = {76, 191, 86, 255};
static const SDL_Color EYE_COLOUR = {16, 64, 24, 255};
static const SDL_Color FLY_COLOUR = {0, 0, 0, 255};

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
} View;

static void set_colour(const View *view, SDL_Color colour) {
    SDL_SetRenderDrawColor(view->renderer, colour.r, colour.g, colour.b, colour.a);
}

static SDL_Point centre_of(Cell cell) {
    return (SDL_Point){cell.x * CELL_SIZE + CELL_SIZE / 2, cell.y * CELL_SIZE + CELL_SIZE / 2};
}

static void fill_square(const View *view, SDL_Point centre, int size, SDL_Color colour) {
    SDL_Rect square = {centre.x - size / 2, centre.y - size / 2, size, size};
    set_colour(view, colour);
    SDL_RenderFillRect(view->renderer, &square);
}

/* An eye lies a little ahead of the head's centre, and as far to one side. */
static void draw_eye(const View *view, Segment head, Direction side) {
    Cell offset = cell_step(cell_step((Cell){0, 0}, head.heading), side);
    SDL_Point eye = centre_of(head.cell);
    eye.x += offset.x * EYE_SIZE;
    eye.y += offset.y * EYE_SIZE;
    fill_square(view, eye, EYE_SIZE, EYE_COLOUR);
}

static void draw_snake(const View *view, const Body *body) {
    for (int i = 0; i < body->length; i++) {
        /* The gap between squares shows which way a coiled snake runs. */
        fill_square(view, centre_of(body_segment(body, i).cell), CELL_SIZE - 2, SNAKE_COLOUR);
    }
    Segment head = body_segment(body, 0);
    draw_eye(view, head, direction_counterclockwise(head.heading));
    draw_eye(view, head, direction_clockwise(head.heading));
}

static void draw_flies(const View *view, const Swarm *swarm) {
    for (int i = 0; i < swarm->count; i++) {
        fill_square(view, centre_of(swarm->flies[i].cell), CELL_SIZE - 2, FLY_COLOUR);
    }
}

/* SDL cannot draw text, so the score goes in the window's title. */
static void show_score(const View *view, const SnakeModel *model) {
    char title[64];
    snprintf(title, sizeof title, "Snake - score %d%s", snake_model_score(model, PLAYER_ONE),
             model->frame == 0 ? " - press an arrow key to start" : "");
    SDL_SetWindowTitle(view->window, title);
}

/* Drawing everything afresh is the simplest way, and it is fast enough. */
static void view_draw(const View *view, const SnakeModel *model) {
    set_colour(view, GROUND_COLOUR);
    SDL_RenderClear(view->renderer);
    draw_flies(view, &model->swarm);
    draw_snake(view, &model->players[PLAYER_ONE].body);
    SDL_RenderPresent(view->renderer);
    show_score(view, model);
}

/* This makes the view an observer: the model calls it whenever something has happened. */
static void view_notify(void *view, const SnakeModel *model, ModelEvent event) {
    if (event.kind == EVENT_STARTED || event.kind == EVENT_FRAME_DONE) {
        view_draw(view, model);
    }
}

/* ==== CONTROLLER =================================================================================
 * The controller turns keys and passing time into calls on the model. It knows no rule. */

typedef struct {
    SnakeModel *model;
    const View *view;
    bool is_running; /* a new game waits for the first key */
    bool wants_to_quit;
} Controller;

/* A scancode is a key's place on the keyboard, so W A S D stay together in every language. */
static const SDL_Scancode STEERING_KEYS[][DIRECTION_COUNT] = {
    /* up, right, down, left, in the order of Direction */
    {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT},
    {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
    {SDL_SCANCODE_I, SDL_SCANCODE_L, SDL_SCANCODE_K, SDL_SCANCODE_J},
};

static void start_game(Controller *controller) {
    uint32_t seed = (uint32_t)SDL_GetPerformanceCounter(); /* the seed decides where flies land */
    snake_model_start(controller->model, &RULES, seed);
    controller->is_running = false;
}

static void press_key(Controller *controller, SDL_Scancode key) {
    for (size_t set = 0; set < SDL_arraysize(STEERING_KEYS); set++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (key == STEERING_KEYS[set][way]) {
                snake_model_steer(controller->model, PLAYER_ONE, (Direction)way);
                controller->is_running = true;
            }
        }
    }
}

static void handle_events(Controller *controller) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            press_key(controller, event.key.keysym.scancode);
        } else if (event.type == SDL_WINDOWEVENT) {
            view_draw(controller->view, controller->model); /* it may have been uncovered */
        } else if (event.type == SDL_QUIT) {
            controller->wants_to_quit = true;
        }
    }
}

/* Shows the final score in a dialog, and waits for the player's answer. */
static bool ask_to_play_again(const Controller *controller) {
    enum { QUIT, PLAY_AGAIN };
    const SDL_MessageBoxButtonData buttons[] = {
        {SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT, QUIT, "Quit"},
        {SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT, PLAY_AGAIN, "Play again"},
    };
    char message[64];
    snprintf(message, sizeof message, "Your score is %d.",
             snake_model_score(controller->model, PLAYER_ONE));
    SDL_MessageBoxData dialog = {.window = controller->view->window,
                                 .title = "Game over",
                                 .message = message,
                                 .numbuttons = SDL_arraysize(buttons),
                                 .buttons = buttons};
    int answer = QUIT;
    if (SDL_ShowMessageBox(&dialog, &answer) != 0) {
        fprintf(stderr, "%s Cannot show a dialog: %s\n", message, SDL_GetError());
    }
    return answer == PLAY_AGAIN;
}

/* The model has the timer but no clock. It is told how much time has passed, and plays a frame
 * for each 24th of a second. */
static void play_game(Controller *controller) {
    start_game(controller);
    Uint64 before = SDL_GetTicks64();
    while (snake_model_is_playing(controller->model) && !controller->wants_to_quit) {
        SDL_Delay(5); /* in milliseconds; without a rest this loop would use a whole core */
        handle_events(controller);
        Uint64 now = SDL_GetTicks64();
        if (controller->is_running) {
            int64_t microseconds = (int64_t)(now - before) * 1000;
            snake_model_advance(controller->model, microseconds, NO_TIME_LIMIT);
        }
        before = now;
    }
}

/* ==== Joining the three ======================================================================= */

int main(void) {
    View view;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(RULES.maze.width * CELL_SIZE, RULES.maze.height * CELL_SIZE, 0,
                                    &view.window, &view.renderer) != 0) {
        fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }

    static SnakeModel model; /* static, because it is too large for the stack */
    snake_model_observe(&model, (Observer){view_notify, &view});

    Controller controller = {.model = &model, .view = &view};
    do {
        play_game(&controller);
    } while (!controller.wants_to_quit && ask_to_play_again(&controller));

    SDL_DestroyRenderer(view.renderer);
    SDL_DestroyWindow(view.window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
