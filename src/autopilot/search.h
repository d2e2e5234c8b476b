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

/* A search in progress. Marks carry the number of their search, so none needs clearing. */
typedef struct {
    const SnakeModel *model;
    const Serpent *snake;
    const Serpent *other; /* in a round, or NULL */
    bool is_wary;
    uint32_t number;
    int32_t moves_made; /* along the imagined route */
    int32_t growth;     /* owed now, and gained along that route */
    int32_t visited_count;
    int32_t done_count;
    uint16_t queue[MAX_CELLS];
    struct {
        uint32_t visited_in;
        uint32_t crossed_in;
        uint16_t distance;
        uint16_t crossed_at; /* the move of the imagined route that enters it */
        uint8_t heading;
        uint8_t meals; /* on the way there, each of which holds the tail back */
    } marks[MAX_CELLS];
} Search;

/* Starts from where the head will be after `route`, or from the head itself for NULL. A wary
 * search keeps off contested cells. */
void search_begin(Search *search, const SnakeModel *model, int player, const Route *route,
                  bool is_wary);

/* Has a search that has just begun allow for one more meal, which would hold the tail back. */
void search_allow_for_meal(Search *search);

/* Gives the nearest cell not yet given, the start first. Returns false when none is left. */
bool search_next(Search *search, Cell *cell);

/* How many moves away a given cell is. */
int32_t search_distance(const Search *search, Cell cell);

/* Whether the snake covers the cell at the search's start. */
bool search_is_on_body(const Search *search, Cell cell);

/* Whether another snake's head could be on the cell after its next move. */
bool search_is_contested(const Search *search, Cell cell);

/* The shortest way to a given cell. */
void search_route_to(const Search *search, Cell cell, Route *route);

/* Adds that way to the end of a route. */
void search_extend_route(const Search *search, Cell cell, Route *route);

#endif
