/* Finds safe routes for one snake, either to a fly or just out of trouble. A route is safe if, at
 * its end, the snake can still reach a cell that its own body has left. From there it could follow
 * its tail for ever. */
#ifndef SNAKE_AUTOPILOT_NAVIGATOR_H
#define SNAKE_AUTOPILOT_NAVIGATOR_H

#include "autopilot/search.h"

/* The flies that navigator_hunt may go for. Starts as all zeroes. */
typedef struct {
    const Fly *flies[MAX_FLIES];
    int32_t count;
} Quarry;

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    const SnakeModel *model;
    int player;
    Route route;         /* the latest route that it found */
    Cell way_out;        /* where the latest escape search found safety */
    int32_t effort_left; /* how many more cells this move may search before it gives up */
    Search hunt;
    Search escape;
} Navigator;

/* Starts to plan a player's next move. */
void navigator_begin(Navigator *navigator, const SnakeModel *model, int player);

/* Finds a route to the nearest of these flies that the snake can reach safely and in time. Returns
 * false if there is none. */
bool navigator_hunt(Navigator *navigator, const Quarry *quarry);

/* Finds a short route that is safe, or else the move that leaves the most room. The route is empty
 * if every move is fatal. */
void navigator_survive(Navigator *navigator);

#endif
