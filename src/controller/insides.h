/* A look inside the controller, for the tests and the benchmark. No host uses it. */
#ifndef SNAKE_CONTROLLER_INSIDES_H
#define SNAKE_CONTROLLER_INSIDES_H

#include "controller/screens/screen.h"
#include "view/repaint/repainter.h"

typedef struct Snake Snake;

typedef struct {
    Game *own_game;
    const Game *shown_game;
    const Screen *screen; /* the one on top */
    Scene scene;
    const SnakeView *view;
    Repainter *repainter;
} Insides;

/* The controller's parts, as they stand. */
Insides snake_insides(Snake *snake);

#endif
