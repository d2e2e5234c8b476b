/* A breadth-first search of the board that knows when each snake's body will be out of the way.
 * It reaches portals, but does not look beyond them. */
#ifndef SNAKE_AUTOPILOT_SEARCH_H
#define SNAKE_AUTOPILOT_SEARCH_H

#include "model/snake_model.h"

/* Moves for the snake to make, starting from its head. */
typedef struct {
    int32_t length;
    uint8_t headings[MAX_CELLS];
} Route;

/* A search in progress. Each search has a new `number`. A cell's mark counts only if it has that
 * number, so the marks never need clearing. */
typedef struct {
    const SnakeModel *model;
    const Serpent *snake;
    const Serpent *other; /* the other snake of a round, or NULL */
    bool is_wary;
    uint32_t number;
    int32_t moves_made; /* the length of the route that was given to search_begin */
    int32_t growth;     /* the growth that is owed now, plus any from flies on that route */
    int32_t visited_count;
    int32_t done_count;
    uint16_t queue[MAX_CELLS];
    struct {
        uint32_t visited_in;
        uint32_t crossed_in;
        uint16_t distance;
        uint16_t crossed_at; /* the move of that route that enters the cell */
        uint8_t heading;
        uint8_t meals; /* flies eaten on the way to the cell; each delays the tail */
    } marks[MAX_CELLS];
} Search;

/* Starts a search from where the head will be after `route`, or from the head itself if that is
 * NULL. A wary search avoids the cells that the other snake's head could enter next. */
void search_begin(Search *search, const SnakeModel *model, int player, const Route *route,
                  bool is_wary);

/* Makes the search assume that the snake eats one more fly, which delays its tail. Call it straight
 * after search_begin. */
void search_allow_for_meal(Search *search);

/* Gives the nearest cell not yet given, the start first. Returns false when none is left. */
bool search_next(Search *search, Cell *cell);

/* How many moves it takes to reach a cell that search_next has given. */
int32_t search_distance(const Search *search, Cell cell);

/* Whether the snake covers the cell at the search's start. */
bool search_is_on_body(const Search *search, Cell cell);

/* Whether another snake's head could be on the cell after its next move. */
bool search_is_contested(const Search *search, Cell cell);

/* Sets `route` to the shortest route to a cell that search_next has given. */
void search_route_to(const Search *search, Cell cell, Route *route);

/* The same, but it appends the moves to `route`. */
void search_extend_route(const Search *search, Cell cell, Route *route);

#endif
