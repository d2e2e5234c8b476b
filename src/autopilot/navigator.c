#include "autopilot/navigator.h"

#include <stddef.h>

/* Room is counted in cells. SAFE is more room than any board has. */
enum { SAFE = MAX_CELLS + 1 };

/* The most cells that are searched for one move. The limit keeps the largest board quick. */
enum { EFFORT_PER_MOVE = MAX_CELLS };

/* Searching a large board is slow, so the snake follows an escape route for longer there before it
 * plans again: one extra move for every 500 cells of the board. */
enum { CELLS_PER_MOVE = 500 };

void navigator_begin(Navigator *navigator, const SnakeModel *model, int player) {
    navigator->model = model;
    navigator->player = player;
    navigator->effort_left = EFFORT_PER_MOVE;
}

/* In Portals the body is in pieces, so the snake cannot follow its tail. This much room counts as
 * safe instead. It is never more than half the board. */
static int32_t plenty_among_portals(const Search *search) {
    int32_t plenty = 3 * (search->snake->body.length + search->growth) + 2 * MAX_SIDE;
    int32_t half = search->model->board.reachable_count / 2;
    return plenty < half ? plenty : half;
}

/* Runs the escape search. Returns SAFE if the snake can get back onto its own trail, and otherwise
 * the number of cells that it can reach. A large area is not enough, because a long snake can wall
 * itself into any area. */
static int32_t room_to_escape(Navigator *navigator) {
    Search *search = &navigator->escape;
    bool has_trail = navigator->model->rules.mode != MODE_PORTALS;
    int32_t room = 0;
    for (Cell cell; search_next(search, &cell); room++) {
        navigator->effort_left--;
        if (has_trail ? room > 0 && search_is_on_body(search, cell)
                      : room > plenty_among_portals(search)) {
            navigator->way_out = cell;
            return SAFE;
        }
    }
    return room;
}

static int32_t room_after_route(Navigator *navigator, bool is_wary) {
    search_begin(&navigator->escape, navigator->model, navigator->player, &navigator->route,
                 is_wary);
    return room_to_escape(navigator);
}

/* A fly can still be eaten in the frame in which its time runs out. */
static int32_t moves_left_for(const SnakeModel *model, const Fly *fly) {
    return pace_moves_within(&model->pace, fly->frames_left);
}

/* Whether the fly will be on the cell at the given move, allowing for a hop that it has
 * announced. */
static bool will_be_on(const SnakeModel *model, const Fly *fly, Cell cell, int32_t move) {
    if (fly->hop.stage == HOP_AIMING && move > fly->hop.moves_left) {
        return cell_equals(cell, rules_neighbour(&model->rules, fly->cell, fly->hop.way));
    }
    return cell_equals(cell, fly->cell) || cell_equals(cell, fly_other_end(fly, fly->cell));
}

/* The limits of a hunt. No fly can be caught farther away, or in another column. */
typedef struct {
    int32_t farthest; /* in moves */
    bool columns[MAX_SIDE];
} Range;

static Range range_of(const SnakeModel *model, const Quarry *quarry) {
    Range range = {0};
    for (int32_t i = 0; i < quarry->count; i++) {
        const Fly *fly = quarry->flies[i];
        int32_t moves = moves_left_for(model, fly);
        range.farthest = moves > range.farthest ? moves : range.farthest;
        range.columns[fly->cell.x] = range.columns[fly->twin.x] = true;
        if (fly->hop.stage == HOP_AIMING) {
            range.columns[rules_neighbour(&model->rules, fly->cell, fly->hop.way).x] = true;
        }
    }
    return range;
}

static bool quarry_waits(const SnakeModel *model, const Quarry *quarry, Cell cell, int32_t moves) {
    for (int32_t i = 0; moves > 0 && i < quarry->count; i++) {
        const Fly *fly = quarry->flies[i];
        if (will_be_on(model, fly, cell, moves) && moves <= moves_left_for(model, fly)) {
            return true;
        }
    }
    return false;
}

bool navigator_hunt(Navigator *navigator, const Quarry *quarry) {
    const SnakeModel *model = navigator->model;
    Search *search = &navigator->hunt;
    Range range = range_of(model, quarry);
    search_begin(search, model, navigator->player, NULL, true);
    for (Cell cell; navigator->effort_left-- > 0 && search_next(search, &cell) &&
                    search_distance(search, cell) <= range.farthest;) {
        if (range.columns[cell.x] &&
            quarry_waits(model, quarry, cell, search_distance(search, cell))) {
            search_route_to(search, cell, &navigator->route);
            if (room_after_route(navigator, true) == SAFE) {
                return true;
            }
        }
    }
    return false;
}

/* Scores a step to the cell by the room that it leaves. Room that the other snake could take away
 * counts half. A step that may meet the other's head scores at most the snake's length, so it is
 * chosen only if the other steps lead into too small a space. */
static int32_t worth_of_step(Navigator *navigator, Cell cell) {
    const Search *search = &navigator->hunt;
    search_route_to(search, cell, &navigator->route);
    int32_t room = room_after_route(navigator, true);
    if (search->other == NULL) {
        return room;
    }
    if (room != SAFE) {
        room = (room + room_after_route(navigator, false)) / 2;
    }
    int32_t length = search->snake->body.length;
    return room > length && search_is_contested(search, cell) ? length : room;
}

static void follow_way_out(Navigator *navigator) {
    Route *route = &navigator->route;
    int32_t most = 1 + navigator->model->board.reachable_count / CELLS_PER_MOVE;
    search_extend_route(&navigator->escape, navigator->way_out, route);
    route->length = route->length < most ? route->length : most;
}

/* Starts a search of the cells that the next move may enter, and returns the head's cell. Each call
 * of next_step then gives one of them. */
static Cell begin_steps(Navigator *navigator) {
    Cell head;
    search_begin(&navigator->hunt, navigator->model, navigator->player, NULL, false);
    search_next(&navigator->hunt, &head);
    return head;
}

static bool next_step(Navigator *navigator, Cell *cell) {
    return search_next(&navigator->hunt, cell) && search_distance(&navigator->hunt, *cell) == 1;
}

/* A snake that is close behind its tail dies if a fly lands in the gap, because it must eat the fly
 * and grow. So this looks for an escape route that leaves room for one more meal. */
static bool find_way_out_with_slack(Navigator *navigator) {
    begin_steps(navigator);
    for (Cell cell; navigator->effort_left > 0 && next_step(navigator, &cell);) {
        search_route_to(&navigator->hunt, cell, &navigator->route);
        search_begin(&navigator->escape, navigator->model, navigator->player, &navigator->route,
                     false);
        search_allow_for_meal(&navigator->escape);
        if (room_to_escape(navigator) == SAFE) {
            follow_way_out(navigator);
            return true;
        }
    }
    return false;
}

static void take_best_step(Navigator *navigator) {
    Cell best = begin_steps(navigator);
    int32_t most = 0;
    for (Cell cell; most != SAFE && next_step(navigator, &cell);) {
        int32_t worth = worth_of_step(navigator, cell);
        /* In a tie the later step wins, so the snake prefers to turn. If it went straight while
         * shut in, it would spiral inward along the walls and never meet the gap that its tail
         * leaves. */
        if (worth >= most) {
            most = worth;
            best = cell;
        }
    }
    search_route_to(&navigator->hunt, best, &navigator->route);
    if (most == SAFE) {
        follow_way_out(navigator);
    }
}

void navigator_survive(Navigator *navigator) {
    const SnakeModel *model = navigator->model;
    /* Following the tail is of no use in a round, which ends while the snakes are short, or in
     * Portals, where the body is in pieces. */
    bool may_chase_tail = model->player_count == 1 && model->rules.mode != MODE_PORTALS;
    bool has_route = may_chase_tail && find_way_out_with_slack(navigator);
    if (!has_route) {
        take_best_step(navigator);
    }
}
