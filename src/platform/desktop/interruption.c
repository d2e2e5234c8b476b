#include "platform/desktop/interruption.h"

void interruption_post(const Problem *notice) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .data1 = (void *)notice}});
}

void interruption_handle(const SDL_UserEvent *event, Snake *snake) {
    if (event->data1 != NULL) {
        snake_interrupt(snake);
        snake_notify(snake, event->data1);
    }
}
